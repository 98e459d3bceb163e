// Models often send the right value as the wrong type. Where the schema leaves one clear reading, that one is taken.
import { isObject, type Json, type JsonSchema } from '../data/json.ts';

const MAX_DEPTH = 32;
const MAX_FORMS = 64;
const DECIMAL = /^-?(0|[1-9]\d*)(\.\d+)?$/;

function resolve(reference: string, root: JsonSchema): unknown {
  if (!/^#(\/|$)/.test(reference)) return undefined;
  const keys = reference.split('/').slice(1);
  return keys.reduce<unknown>(
    (node, key) => (node as Record<string, unknown> | undefined)?.[key.replaceAll('~1', '/').replaceAll('~0', '~')],
    root,
  );
}

/** The forms that a schema allows, with references followed and unions opened. One with no type allows anything. */
function formsOf(schema: unknown, root: JsonSchema): JsonSchema[] {
  const forms: JsonSchema[] = [];
  const open = [schema];
  for (let seen = 0; open.length > 0; seen++) {
    const next = open.pop();
    if (!isObject(next) || seen > MAX_FORMS) return [{}];
    const { $ref, anyOf, oneOf, allOf } = next;
    const options = anyOf ?? oneOf ?? (Array.isArray(allOf) && allOf.length === 1 ? allOf : undefined);
    if (next.type !== undefined || next.properties !== undefined) forms.push(next);
    else if (typeof $ref === 'string') open.push(resolve($ref, root));
    else if (Array.isArray(options)) open.push(...options);
    else forms.push(next);
  }
  return forms;
}

function typeOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

function hasType(value: Json, type: unknown): boolean {
  return type === typeOf(value) || (type === 'integer' && Number.isInteger(value));
}

function allows(form: JsonSchema, value: Json): boolean {
  if (value === null && form.nullable === true) return true;
  if (typeof form.type === 'string') return hasType(value, form.type);
  const listed = form.const === undefined ? form.enum : [form.const];
  const declared = form.type ?? (Array.isArray(listed) ? listed.map(typeOf) : undefined);
  if (declared === undefined) return true;
  return [declared].flat().some((type) => hasType(value, type));
}

function parseJson(text: string): Json | undefined {
  let isExact = true;
  try {
    const value = JSON.parse(text, (_key, item: unknown) => {
      isExact &&= !Number.isInteger(item) || Number.isSafeInteger(item);
      return item;
    }) as Json;
    return isExact ? value : undefined;
  } catch {
    return undefined;
  }
}

/** What else a value could stand for. Digits that a number cannot hold exactly stay text. */
function otherReading(value: Json): Json | undefined {
  if (typeof value === 'boolean' || Number.isSafeInteger(value)) return JSON.stringify(value);
  if (typeof value !== 'string') return undefined;
  const text = value.trim();
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return DECIMAL.test(text) || /^[[{]/.test(text) ? parseJson(text) : undefined;
}

function repairFields(value: { [key: string]: Json }, form: JsonSchema, root: JsonSchema, depth: number): Json {
  const properties = isObject(form.properties) ? form.properties : {};
  const required: unknown[] = Array.isArray(form.required) ? form.required : [];
  const others = form.patternProperties ? undefined : form.additionalProperties;
  let isChanged = false;
  const fields: [string, Json][] = [];
  for (const name of Object.keys(value)) {
    const item = value[name]!;
    const schema = Object.hasOwn(properties, name) ? properties[name] : others;
    // Null for an optional field that cannot be null means that it was left out, so its default applies.
    const isLeftOut =
      item === null && !required.includes(name) && !formsOf(schema, root).some((each) => allows(each, null));
    const repaired = isLeftOut ? undefined : repair(item, schema, root, depth + 1);
    isChanged ||= repaired !== item;
    if (repaired !== undefined) fields.push([name, repaired]);
  }
  return isChanged ? Object.fromEntries(fields) : value;
}

function repairItems(value: Json[], { prefixItems, items }: JsonSchema, root: JsonSchema, depth: number): Json {
  const tuple: unknown[] = [prefixItems, items].find(Array.isArray) ?? [];
  const repaired = value.map((item, index) => repair(item, tuple[index] ?? items, root, depth + 1));
  return repaired.some((item, index) => item !== value[index]) ? repaired : value;
}

/** In a union of objects, a constant field such as `kind` may leave only one. */
function isRuledOut({ properties }: JsonSchema, value: Json): boolean {
  if (!isObject(value) || !isObject(properties)) return false;
  return Object.entries(properties).some(
    ([name, field]) => isObject(field) && typeof field.const === 'string' && value[name] !== field.const,
  );
}

/** For a value that has the form's type. */
function repairWithin(value: Json, form: JsonSchema, root: JsonSchema, depth: number): Json {
  if (Array.isArray(value)) return repairItems(value, form, root, depth);
  return isObject(value) ? repairFields(value, form, root, depth) : value;
}

function repair(given: Json, schema: unknown, root: JsonSchema, depth: number): Json {
  if (depth > MAX_DEPTH || !isObject(schema)) return given;
  if (hasType(given, schema.type)) return repairWithin(given, schema, root, depth);
  const forms = formsOf(schema, root);
  const value = forms.some((form) => allows(form, given)) ? given : otherReading(given);
  const fitting = value === undefined ? [] : forms.filter((form) => allows(form, value));
  if (value === undefined || fitting.length === 0) return given;
  const [form, ...rivals] = fitting.length > 1 ? fitting.filter((each) => !isRuledOut(each, value)) : fitting;
  return !form || rivals.length > 0 ? value : repairWithin(value, form, root, depth);
}

/**
 * A model's arguments as the schema's types: `"3"` for an integer is 3, and null for an optional field leaves it out.
 * A value of an allowed type is never changed, and input that needs no repair comes back as the same object.
 */
export function repairInput(input: Json, schema: JsonSchema): Json {
  return repair(input, schema, schema, 0);
}
