// The kinds of field that A2A requests are made of. Each has its own message, as valibot's would quote the caller's value.
import * as v from 'valibot';
import { isFields, MAX_LIST_LENGTH, type Fields } from './wire/loose.ts';

export type Schema = v.GenericSchema;

const MAX_ID_LENGTH = 512;
const MAX_HEADER_LENGTH = 8192;
const TIMESTAMP = /^(\d{4}-\d\d-\d\d)T([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)$/;

/** ProtoJSON lets a writer use the proto's own field names, and null for "absent" (§5.5). */
function fromProtoJson(value: Fields): Fields {
  for (const key in value) if ((value[key] === null && key !== 'data') || key.includes('_')) return respell(value);
  return value;
}

function respell(value: Fields): Fields {
  const isEmptyData = (key: string): boolean => key === 'data' && (value.text ?? value.raw ?? value.url) == null;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key, member]) => member !== null || isEmptyData(key))
      .map(([key, member]) => [key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase()), member]),
  );
}

/** Either alphabet, with or without padding and line breaks. */
function isBase64(text: string): boolean {
  const digits = /^([\w+/-]*)={0,2}$/.exec(text.replace(/[\r\n]+/g, ''))?.[1];
  return digits !== undefined && digits.length % 4 !== 1;
}

/** RFC 3339. `Date` takes 30 February for a day in March, so the day must come back as it was written. */
function isTimestamp(text: string): boolean {
  const day = TIMESTAMP.exec(text)?.[1];
  return day !== undefined && new Date(day).toJSON()?.startsWith(day) === true;
}

const atMost = (length: number): v.GenericValidation<string> =>
  v.maxCodePoints(length, `must be at most ${length} characters long`);

export const fields: v.GenericSchema<Fields> = v.custom<Fields>(isFields, 'expected an object');

/** Leaves out the fields that the shape does not name. */
export function object(shape: Record<string, Schema>): Schema {
  return v.pipe(fields, v.transform(fromProtoJson), v.object(shape, 'is required'));
}

/** The length is checked first, so that no item of an overlong list is read. */
export function list(item: Schema): v.GenericSchema<unknown[]> {
  return v.pipe(
    v.custom<unknown[]>(Array.isArray, 'expected a list'),
    v.maxLength(MAX_LIST_LENGTH, `must hold at most ${MAX_LIST_LENGTH} items`),
    v.array(item),
  );
}

/** Query strings and ProtoJSON both write numbers as text. */
export function integer(min: number, max: number): Schema {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(
    v.unknown(),
    v.transform((given) => (typeof given === 'string' && given ? Number(given) : given)),
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

/** A value of an enum, by its name or its number. Those before `from` are refused. */
export function named(names: readonly string[], from: number): Schema {
  const allowed = names.slice(from);
  return v.pipe(
    v.unknown(),
    v.transform((given) => (typeof given === 'number' ? names[given] : given)),
    v.picklist(allowed, `must be one of ${allowed.join(', ')}`),
  );
}

export const flag: Schema = v.pipe(
  v.unknown(),
  v.transform((given) => (given === 'true' || given === 'false' ? given === 'true' : given)),
  v.boolean('must be true or false'),
);

export const text: v.GenericSchema<string> = v.string('expected a string');
export const filledText: Schema = v.pipe(text, v.nonEmpty('must not be empty'));
export const base64: Schema = v.pipe(text, v.check(isBase64, 'must be base64'));
export const timestamp: Schema = v.pipe(text, v.check(isTimestamp, 'must be a time such as 2030-01-31T09:00:00Z'));

export const idOrEmpty: v.GenericSchema<string> = v.pipe(
  text,
  atMost(MAX_ID_LENGTH),
  v.regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must not hold control characters'),
);
export const id: Schema = v.pipe(idOrEmpty, v.nonEmpty('must not be empty'));

export const headerValue: Schema = v.pipe(
  text,
  atMost(MAX_HEADER_LENGTH),
  v.regex(/^[ -~]*$/, 'must be printable ASCII'),
);

export const httpUrl: Schema = v.pipe(
  text,
  v.trim(),
  v.check((url) => /^https?:\/\//i.test(url) && URL.canParse(url), 'must be an http or https URL'),
  // A URL parser skips these, so the stored text would otherwise not be the address that is dialled.
  v.transform((url) => url.replaceAll(/[\t\n\r]/g, '')),
  atMost(MAX_HEADER_LENGTH),
);
