// The limits on a request's JSON. A parsed value takes up to a hundred times the memory of its text.
import { A2AError } from '@ferrule/a2a-protocol';
import type { Limits } from './limits.ts';

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, OPEN_OBJECT, CLOSE_LIST, CLOSE_OBJECT, SPACE] = Buffer.from('"\\,[{]} ');

function tooManyValues({ jsonValues }: Limits): A2AError {
  return new A2AError('REQUEST_TOO_LARGE', `The request holds more than the limit of ${jsonValues} JSON values.`);
}

/** The place of the quote that closes the string which opens at `start`. */
function endOfString(bytes: Buffer, start: number): number {
  for (let quote = bytes.indexOf(QUOTE!, start + 1); quote >= 0; quote = bytes.indexOf(QUOTE!, quote + 1)) {
    let backslashes = 0;
    while (bytes[quote - backslashes - 1] === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return quote;
  }
  return bytes.length;
}

/** Counts the values of JSON text before it is parsed. A key is not a value. */
export function checkJsonText(limits: Limits, text: Uint8Array): number {
  const bytes = Buffer.from(text.buffer, text.byteOffset, text.length);
  let values = 1;
  let hasJustOpened = false;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index] as number;
    if (byte <= SPACE!) continue;
    // Each value but the outermost either follows a comma or is the first in its list or object.
    const isFirstMember = hasJustOpened && byte !== CLOSE_LIST && byte !== CLOSE_OBJECT;
    if ((isFirstMember || byte === COMMA) && ++values > limits.jsonValues) throw tooManyValues(limits);
    hasJustOpened = byte === OPEN_LIST || byte === OPEN_OBJECT;
    if (byte === QUOTE) index = endOfString(bytes, index);
  }
  return values;
}

/** Gives how many more values there is room for. */
function visit(limits: Limits, value: unknown, depth: number, room: number): number {
  if (room < 1) throw tooManyValues(limits);
  let left = room - 1;
  if (typeof value !== 'object' || value === null) return left;
  if (depth >= limits.nesting)
    throw new A2AError('INVALID_PARAMS', `The request is nested more than ${limits.nesting} levels deep.`);
  for (const member of Array.isArray(value) ? value : Object.values(value))
    left = visit(limits, member, depth + 1, left);
  return left;
}

/** Checks the nesting and the number of values, whichever binding has parsed them. */
export function checkJsonValue(limits: Limits, value: unknown): void {
  visit(limits, value, 0, limits.jsonValues);
}
