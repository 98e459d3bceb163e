import * as about from '../descriptions.ts';
import type { Order } from '../shop.ts';

/** Words to say, or a tool to call. */
export type Move = string | { tool: string; input: object };
/** By the name of the tool. */
export type Results = Map<string, { text: string; isError: boolean }>;

const ABILITIES =
  'I am a rule-based stand-in for a model. I can list your orders, track one, refund or return one, and quote our policy.';
const WISHES = [
  ['return', /\b(return|send\b.*\bback)\b/i],
  ['refund', /\b(refund|money back)\b/i],
  ['track', /\b(where|track|arrive)\b/i],
] as const;
const ASKS_ABOUT_RULES = /^\W*(how|what|when|why|who|is|are|do|does|will|should)\b|\bpolicy\b/i;
const NEGATION = /\b(don['’]?t|do not|no|not|never|cancel|stop)( \w+){0,3} (refund|return)/i;
const DOLLARS = /\$\s?(\d[\d,]*(?:\.\d+)?)|(\d[\d,]*(?:\.\d+)?)\s*(?:dollars|usd|\$)/i;

export function shippingMove(said: string, results: Results): Move {
  const code = /PX-\d+/i.exec(said)?.[0] ?? '';
  return results.get(about.track.name)?.text ?? { tool: about.track.name, input: { code } };
}

function quotePolicy(said: string, results: Results): Move {
  const found = results.get(about.policy.name);
  if (!found) return { tool: about.policy.name, input: { query: said } };
  const [, source, passage] = /<passage source="([^"]*)".*>\n([^]*?)\n<\/passage>/.exec(found.text) ?? [];
  return passage ? `From ${source!.split(/[\\/]/).at(-1)}:\n\n> ${passage.replaceAll('\n', ' ')}` : ABILITIES;
}

function orderTable(orders: Order[]): string {
  const rows = orders.map(({ id, item, price, refunded }) => `| ${id} | ${item} | $${price} | $${refunded} |`);
  return ['| Order | Item | Price | Refunded |', '| --- | --- | --- | --- |', ...rows].join('\n');
}

/** A tool's result is written for a model, so the parts that concern the customer are picked out. */
function forCustomer(result: string): string {
  const reason = /Their reason: "(.*)"/s.exec(result)?.[1];
  const paid = /We have paid back .*?\d\.(?!\d)/.exec(result)?.[0];
  if (paid) return result.includes('changed this call') ? `A manager changed the amount. ${paid}` : paid;
  if (result.includes('The user declined')) return 'All right, I have not started that.';
  if (result.includes(' declined ')) return `I am sorry, a manager declined the refund${reason ? `: ${reason}` : '.'}`;
  if (result.includes('confirms that it took effect')) return 'Our staff confirm that the refund was paid.';
  if (result.includes('gave it up')) return 'The refund was interrupted. Our staff will look into it.';
  return result;
}

function callFor(wish: (typeof WISHES)[number][0], order: Order, said: string): Exclude<Move, string> {
  if (wish === 'return') return { tool: about.returns.name, input: { order: order.id } };
  if (wish === 'track') return { tool: about.shipping.name, input: { message: `Where is ${order.trackingCode}?` } };
  const [, before, after] = DOLLARS.exec(said) ?? [];
  const asked = (before ?? after)?.replaceAll(',', '');
  const left = Math.round((order.price - order.refunded) * 100) / 100;
  const amount = asked === undefined ? left || order.price : Number(asked);
  return { tool: about.refund.name, input: { order: order.id, amount, reason: said.slice(0, 500) } };
}

export function deskMove(said: string, results: Results): Move {
  if (NEGATION.test(said)) return 'All right, I will do nothing.';
  const wish = WISHES.find(([, pattern]) => pattern.test(said))?.[0];
  const wantsList = !wish && /\b(my|show|list)\b.*\borders?\b/i.test(said);
  const asksAboutRules = wish === undefined || (wish !== 'track' && ASKS_ABOUT_RULES.test(said));
  if (!wantsList && asksAboutRules) return quotePolicy(said, results);

  const listed = results.get(about.orders.name);
  if (!listed) return { tool: about.orders.name, input: {} };
  if (listed.isError) return listed.text;
  const orders = JSON.parse(listed.text) as Order[];
  if (orders.length === 0) return 'You have no orders.';
  if (!wish) return orderTable(orders);
  const named = orders.filter(({ id, item }) => new RegExp(`\\b(${id}|${item})\\b`, 'i').test(said));
  if (named.length !== 1) return `Please ask again, and name one of these orders.\n\n${orderTable(orders)}`;

  const call = callFor(wish, named[0]!, said);
  const result = results.get(call.tool);
  return result ? forCustomer(result.text) : call;
}
