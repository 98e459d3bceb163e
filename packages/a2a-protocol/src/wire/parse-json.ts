/** The bounds of a JSON Schema must stay numbers, and are often those of a 64-bit integer. */
const BOUND = /^(minimum|maximum|exclusiveM(in|ax)imum)$/;

function keepDigits(key: string, value: unknown, context?: { source?: string }): unknown {
  const digits = context?.source ?? '';
  const isRounded = /^-?\d{16,}$/.test(digits) && String(value) !== digits;
  return isRounded && !BOUND.test(key) ? digits : value;
}

/** `JSON.parse`, but an integer that a number would round becomes a string of its digits, as in ProtoJSON. */
export function parseWireJson(text: string): unknown {
  return JSON.parse(text, /[:,[]\s*-?\d{16}/.test(text) ? keepDigits : undefined);
}
