// Planning pg-boss's statements takes longer than running them, so each connection keeps their plans for a while.
import type { ClientBase, QueryResult } from 'pg';

/** Runs statements within one transaction. */
export interface Session {
  query(text: string, values?: unknown[]): Promise<QueryResult>;
}

/** pg-boss writes some numbers into its statements, and each form takes memory on each connection. */
const MAX_PREPARED = 64;
/**
 * A plan that was made for an empty queue is many times too slow for a full one, and a burst fills it long before the
 * database looks at its size again. So plans last only for this many transactions and writes together.
 */
const PLAN_LIFE = 100;

export class PreparedStatements {
  readonly #names = new Map<string, string>();
  readonly #plannedAt = new WeakMap<ClientBase, number>();
  #workDone = 0;

  /** For a transaction that is about to make this many writes. */
  async sessionOn(client: ClientBase, writes: number): Promise<Session> {
    this.#workDone += 1 + writes;
    if (this.#workDone - (this.#plannedAt.get(client) ?? -Infinity) > PLAN_LIFE) {
      await client.query('DISCARD PLANS');
      this.#plannedAt.set(client, this.#workDone);
    }
    return { query: (text, values) => client.query({ name: this.#nameOf(text), text, values }) };
  }

  #nameOf(text: string): string | undefined {
    if (!this.#names.has(text) && this.#names.size < MAX_PREPARED) this.#names.set(text, `ferrule_${this.#names.size}`);
    return this.#names.get(text);
  }
}
