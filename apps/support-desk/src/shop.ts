// The shop's own records and its payments, all sample data. It knows nothing of agents.
import { DatabaseSync } from 'node:sqlite';
import { setTimeout as delay } from 'node:timers/promises';

const FORMAT_VERSION = 1;

const ORDERS = [
  { id: 'A-1001', customer: 'customer-1', item: 'Tent', price: 480, trackingCode: 'PX-48213' },
  { id: 'A-1002', customer: 'customer-1', item: 'Headlamp', price: 35, trackingCode: 'PX-50977' },
  { id: 'A-1003', customer: 'customer-1', item: 'Backpack', price: 140, trackingCode: 'PX-61408' },
  { id: 'B-2001', customer: 'customer-2', item: 'Stove', price: 120, trackingCode: 'PX-73350' },
];

const TABLES = `
  CREATE TABLE IF NOT EXISTS claims (key TEXT PRIMARY KEY, order_id TEXT NOT NULL, cents INTEGER NOT NULL);
  CREATE TABLE IF NOT EXISTS payments (id INTEGER PRIMARY KEY, order_id TEXT NOT NULL, cents INTEGER NOT NULL, at TEXT NOT NULL);
  PRAGMA user_version = ${FORMAT_VERSION};`;

export type Order = { id: string; item: string; price: number; refunded: number; trackingCode: string };
export type Claim = { order: string; amount: number };
export type Payment = { id: number; order: string; amount: number; at: string };

export interface ShopOptions {
  /** How long the bank takes to confirm a payment that it has made. */
  paymentMs: number;
  /** How long a returned parcel is on its way. */
  transitMs: number;
}

const centsOf = (dollars: number): number => Math.round(dollars * 100);
const priceText = (dollars: number): string => `$${Number.isInteger(dollars) ? dollars : dollars.toFixed(2)}`;

export class Shop {
  readonly transitMs: number;
  readonly #paymentMs: number;
  readonly #database: DatabaseSync;

  constructor(file: string, { paymentMs, transitMs }: ShopOptions) {
    this.transitMs = transitMs;
    this.#paymentMs = paymentMs;
    this.#database = new DatabaseSync(file);
    const version = this.#database.prepare('PRAGMA user_version').get()!.user_version as number;
    if (version > FORMAT_VERSION) throw new Error(`${file} was written by a newer support desk.`);
    this.#database.exec(TABLES);
  }

  ordersOf(customer: string): Order[] {
    return ORDERS.filter((order) => order.customer === customer).map(({ id, item, price, trackingCode }) => ({
      id,
      item,
      price,
      refunded: this.#total('payments', id),
      trackingCode,
    }));
  }

  /** What is left to refund of an order. It throws for someone else's order, and if nothing is left. */
  refundable(customer: string, orderId: string): number {
    const order = this.ordersOf(customer).find(({ id }) => id === orderId);
    if (!order) throw new Error(`You have no order ${orderId}.`);
    const left = (centsOf(order.price) - centsOf(order.refunded)) / 100;
    if (left <= 0) throw new Error(`Order ${orderId} is already refunded in full.`);
    return left;
  }

  /**
   * Notes a claim, once for each key, and gives the sum of all claims on its order.
   * A limit on that sum cannot be passed by asking for a large refund in small parts.
   */
  addClaim(customer: string, claim: Claim, key: string): number {
    if (!this.#database.prepare('SELECT 1 FROM claims WHERE key = ?').get(key)) this.#check(customer, claim);
    this.#database.prepare('REPLACE INTO claims VALUES (?, ?, ?)').run(key, claim.order, centsOf(claim.amount));
    return this.#total('claims', claim.order);
  }

  /** Like many banks, this one takes no idempotency key: a second call pays a second time. */
  async refund(customer: string, { order, amount }: Claim, claimKey: string): Promise<string> {
    const claimed = this.#database.prepare('SELECT cents FROM claims WHERE key = ?').get(claimKey)!.cents as number;
    if (centsOf(amount) > claimed)
      throw new Error(
        `Nothing was paid: a refund cannot be raised above the ${priceText(claimed / 100)} that was asked for.`,
      );
    this.#check(customer, { order, amount });
    const insert = this.#database.prepare('INSERT INTO payments (order_id, cents, at) VALUES (?, ?, ?)');
    insert.run(order, centsOf(amount), new Date().toISOString());
    await delay(this.#paymentMs);
    return `We have paid back ${priceText(amount)} for order ${order}.`;
  }

  /** The bank's statement, latest first. */
  payments(): Payment[] {
    const select =
      'SELECT id, order_id AS "order", cents / 100.0 AS amount, at FROM payments ORDER BY id DESC LIMIT 100';
    return this.#database.prepare(select).all() as Payment[];
  }

  close(): void {
    this.#database.close();
  }

  #check(customer: string, { order, amount }: Claim): void {
    const left = this.refundable(customer, order);
    if (centsOf(amount) > centsOf(left))
      throw new Error(`At most ${priceText(left)} of order ${order} can be refunded.`);
  }

  #total(table: 'claims' | 'payments', orderId: string): number {
    const sum = this.#database.prepare(`SELECT total(cents) / 100 AS dollars FROM ${table} WHERE order_id = ?`);
    return sum.get(orderId)!.dollars as number;
  }
}
