import { asArray, asObject, isObject } from '../json.ts';

const HEARTBEAT_TYPE = /^(ping|keep[-_]?alive|heartbeat)$/;

function isEmptyChoice(choice: unknown): boolean {
  const { delta, finish_reason } = asObject(choice);
  const isEmpty = ([field, value]: [string, unknown]): boolean => field === 'role' || !value;
  return !finish_reason && Object.entries(asObject(delta)).every(isEmpty);
}

/** Whether an event only keeps the connection open. A gateway goes on sending these after its model has hung. */
export function isHeartbeat(event: unknown): boolean {
  if (!isObject(event)) return false;
  if (Object.keys(event).length === 0) return true;
  if (typeof event.type === 'string') return HEARTBEAT_TYPE.test(event.type);
  return 'choices' in event && !event.usage && asArray(event.choices).every(isEmptyChoice);
}
