// Keywords that real servers write with the wrong type. Each has one clear reading, and would otherwise cost the tool.
import { isObject } from '../data/json.ts';

type Fields = Record<string, unknown>;

const MAPS_OF_SCHEMAS = ['properties', 'patternProperties', '$defs', 'definitions', 'dependentSchemas'];
const SUBSCHEMAS = [
  'items',
  'prefixItems',
  'additionalProperties',
  'anyOf',
  'oneOf',
  'allOf',
  'not',
  'if',
  'then',
  'else',
];
const BOUNDS = { exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum' };
const COUNTS = ['minimum', 'maximum', 'multipleOf', 'minLength', 'maxLength', 'minItems', 'maxItems'];
const MAX_DEPTH = 64;

/** PHP writes an empty object as an empty list. */
const isEmptyList = (value: unknown): boolean => Array.isArray(value) && value.length === 0;

function repairRequired(schema: Fields): void {
  const { required, properties } = schema;
  const given = [required].flat().filter((name) => typeof name === 'string');
  // Draft 3 marks each property instead.
  const marked = Object.entries(isObject(properties) ? properties : {}).flatMap(([name, field]) =>
    isObject(field) && field.required === true ? [name] : [],
  );
  if (Array.isArray(required) || given.length + marked.length > 0)
    schema.required = [...new Set([...given, ...marked])];
  else delete schema.required;
}

function repairBounds(schema: Fields): void {
  for (const keyword of COUNTS) {
    const value = schema[keyword];
    if (value === null) delete schema[keyword];
    if (typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value)) schema[keyword] = Number(value);
  }
  // Draft 4 has a flag beside the bound.
  for (const [exclusive, inclusive] of Object.entries(BOUNDS)) {
    if (typeof schema[exclusive] !== 'boolean') continue;
    const bound = schema[exclusive] ? schema[inclusive] : undefined;
    delete schema[exclusive];
    if (bound === undefined) continue;
    schema[exclusive] = bound;
    delete schema[inclusive];
  }
}

/** A mended copy. Whatever is right already stays as it is, in its place. */
export function repairSchema(given: unknown, depth = 0): unknown {
  if (depth > MAX_DEPTH) return given;
  if (Array.isArray(given)) return given.map((each) => repairSchema(each, depth + 1));
  if (!isObject(given)) return given;
  const schema = { ...given };
  const inner = (value: unknown): unknown => repairSchema(value, depth + 1);
  repairRequired(schema);
  repairBounds(schema);
  for (const keyword of MAPS_OF_SCHEMAS) {
    const map = schema[keyword];
    if (map === null) delete schema[keyword];
    if (isEmptyList(map)) schema[keyword] = {};
    if (isObject(map)) {
      const entries = Object.entries(map).map(([name, field]) => [name, isEmptyList(field) ? {} : inner(field)]);
      schema[keyword] = Object.fromEntries(entries);
    }
  }
  if (schema.enum === null) delete schema.enum;
  for (const keyword of SUBSCHEMAS) if (keyword in schema) schema[keyword] = inner(schema[keyword]);
  for (const keyword of ['items', 'additionalProperties']) if (isEmptyList(schema[keyword])) schema[keyword] = {};
  return schema;
}
