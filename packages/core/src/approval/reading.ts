// An approval shows the input as the tool will use it, which is not always what the caller sent.
import { isObject, sameJson, type Json } from '../data/json.ts';
import type { Checked } from '../schema/schema.ts';

/** `value` is what the tool's function gets, and `shown` the same as JSON. */
export type Reading = { value: unknown; shown: Json };

export type ReadInput = (input: Json) => Promise<Checked<Reading>>;

/** Long enough for a default that reads the clock to give another value. */
const CLOCK_TICK_MS = 2;

/** Whether JSON would hide what this holds, as it does for a `Map`. */
function isOpaque(value: unknown): boolean {
  if (typeof value === 'bigint' || typeof value === 'function') return true;
  return isObject(value) && Object.getPrototypeOf(value) !== Object.prototype && Object.keys(value).length === 0;
}

/** A parsed input as JSON. A part with no JSON form is shown as it was sent. */
export function shownOf(parsed: unknown, sent: Json | undefined): Json {
  const value = (parsed as { toJSON?: () => unknown } | null | undefined)?.toJSON?.() ?? parsed;
  if (value === undefined) return null;
  if (isOpaque(value)) return sent ?? (typeof value === 'bigint' ? value.toString() : null);
  const partOf = (key: string | number): Json | undefined => (sent as Record<string, Json> | null | undefined)?.[key];
  if (Array.isArray(value)) return value.map((item, index) => shownOf(item, partOf(index)));
  if (!isObject(value)) return value as Json;
  const fields = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(fields.map(([key, item]) => [key, shownOf(item, partOf(key))]));
}

/** Whether the tool, given `input`, would use exactly `shown`. */
export async function readsAs(read: ReadInput, input: Json, shown: Json): Promise<boolean> {
  const reading = await read(input);
  return reading.ok && sameJson(reading.value.shown, shown);
}

/** Whether each reading differs from the last, as with a default that is a fresh id or the time. */
export async function isVolatile(read: ReadInput, input: Json, last: Json): Promise<boolean> {
  await new Promise((resolve) => setTimeout(resolve, CLOCK_TICK_MS));
  return !(await readsAs(read, input, last));
}
