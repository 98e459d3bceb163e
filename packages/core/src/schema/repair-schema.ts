// Keywords that real servers write with the wrong type. Each has one clear reading, and would otherwise cost the tool.
import { isObject } from '../data/json.ts';

type Fields = Record<string, unknown>;

const MAPS_OF_SCHEMAS = ['properties', 'patternProperties', '$defs', 'definitions', 'dependentSchemas'];
const SINGLE_SCHEMAS = ['items', 'additionalProperties', 'not', 'if', 'then', 'else'];
const LISTS_OF_SCHEMAS = ['prefixItems', 'anyOf', 'oneOf', 'allOf'];
const BOUNDS = { exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum' };
const NUMBERS = [
  ...Object.entries(BOUNDS).flat(),
  ...['Length', 'Items', 'Properties'].flatMap((counted) => [`min${counted}`, `max${counted}`]),
  'multipleOf',
];
const FLAGS = ['additionalProperties', 'uniqueItems', 'nullable', 'required', ...Object.keys(BOUNDS)];
const OTHER_RULES = ['type', 'enum', 'format', 'pattern', '$ref'];
/** Serializers write null for a keyword that is not set. */
const NEVER_NULL = [...MAPS_OF_SCHEMAS, ...SINGLE_SCHEMAS, ...LISTS_OF_SCHEMAS, ...NUMBERS, ...FLAGS, ...OTHER_RULES];
const MAX_DEPTH = 64;

/** JSON Schema's types, by the names that they have in it and in programming languages. */
const TYPES = new Map(
  Object.entries({
    string: ['str'],
    integer: ['int', 'long'],
    number: ['float', 'double'],
    boolean: ['bool'],
    array: ['list'],
    object: ['dict', 'map'],
    null: ['none'],
  }).flatMap(([type, aliases]) => [type, ...aliases].map((name) => [name, type] as const)),
);

const typeNamed = (name: unknown): string | undefined =>
  typeof name === 'string' ? TYPES.get(name.toLowerCase()) : undefined;

/** PHP writes an empty object as an empty list. */
const isEmptyList = (value: unknown): boolean => Array.isArray(value) && value.length === 0;

/** PHP writes a list with a gap in it as an object, and people leave the brackets off a list of one. */
function asList(value: unknown): unknown[] {
  const isNumbered = isObject(value) && Object.keys(value).every((key) => /^\d+$/.test(key));
  return isNumbered ? Object.values(value) : [value].flat();
}

/** An object that was encoded twice. */
function decoded(value: unknown): unknown {
  try {
    return typeof value === 'string' && value.startsWith('{') ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

function repairScalars(schema: Fields): void {
  for (const keyword of NEVER_NULL) if (schema[keyword] === null) delete schema[keyword];
  for (const keyword of NUMBERS) {
    const value = schema[keyword];
    if (typeof value === 'string' && /^-?\d+(\.\d+)?$/.test(value)) schema[keyword] = Number(value);
  }
  for (const keyword of FLAGS)
    if (schema[keyword] === 'true' || schema[keyword] === 'false') schema[keyword] = schema[keyword] === 'true';
  if ('enum' in schema && !Array.isArray(schema.enum)) schema.enum = asList(schema.enum);
}

function repairType(schema: Fields): void {
  const { type } = schema;
  if (type === 'any') delete schema.type;
  else if (Array.isArray(type)) schema.type = type.map((name: unknown) => typeNamed(name ?? 'null') ?? name);
  else if (type !== undefined) schema.type = typeNamed(type) ?? type;
}

/** Draft 4 has a flag beside the bound. */
function repairBounds(schema: Fields): void {
  for (const [exclusive, inclusive] of Object.entries(BOUNDS)) {
    if (typeof schema[exclusive] !== 'boolean') continue;
    const bound = schema[exclusive] ? schema[inclusive] : undefined;
    delete schema[exclusive];
    if (bound === undefined) continue;
    schema[exclusive] = bound;
    delete schema[inclusive];
  }
}

/** Some servers list their parameters, each with its name. */
function asMap(given: unknown): unknown {
  const map = decoded(given);
  if (!Array.isArray(map) || !map.every((field) => isObject(field) && typeof field.name === 'string')) return map;
  return Object.fromEntries((map as Fields[]).map(({ name, ...field }) => [name, field]));
}

function repairRequired(schema: Fields): void {
  const { required, properties } = schema;
  const given = asList(required).filter((name) => typeof name === 'string');
  // Draft 3 marks each property instead.
  const marked = Object.entries(isObject(properties) ? properties : {}).flatMap(([name, field]) =>
    isObject(field) && field.required === true ? [name] : [],
  );
  if (Array.isArray(required) || given.length + marked.length > 0)
    schema.required = [...new Set([...given, ...marked])];
  else delete schema.required;
}

function repairSubschemas(schema: Fields, depth: number): void {
  function inner(value: unknown): unknown {
    if (value === null || isEmptyList(value)) return {};
    const type = typeNamed(value);
    return type ? { type } : repairSchema(value, depth + 1);
  }
  for (const keyword of MAPS_OF_SCHEMAS) {
    const map = schema[keyword];
    if (isObject(map))
      schema[keyword] = Object.fromEntries(Object.entries(map).map(([name, field]) => [name, inner(field)]));
  }
  for (const keyword of SINGLE_SCHEMAS) if (keyword in schema) schema[keyword] = inner(schema[keyword]);
  for (const keyword of LISTS_OF_SCHEMAS) {
    if (isEmptyList(schema[keyword])) delete schema[keyword];
    if (keyword in schema) schema[keyword] = [schema[keyword]].flat().map(inner);
  }
}

/** OpenAPI's `nullable` is valid only beside a type, but is also written beside references and unions. */
function withValidNullable(schema: Fields): Fields {
  if (!('nullable' in schema) || 'type' in schema) return schema;
  const { nullable, ...rest } = schema;
  const refusesNull = ['$ref', 'enum', ...LISTS_OF_SCHEMAS].some((keyword) => keyword in rest);
  return nullable === true && refusesNull ? { anyOf: [rest, { type: 'null' }] } : rest;
}

/** A mended copy. Whatever is right already stays as it is, in its place. @internal */
export function repairSchema(given: unknown, depth = 0): unknown {
  if (depth > MAX_DEPTH) return given;
  if (Array.isArray(given)) return given.map((each) => repairSchema(each, depth + 1));
  const written = decoded(given);
  if (!isObject(written)) return given;
  const schema: Fields = { ...written };
  repairScalars(schema);
  repairType(schema);
  repairBounds(schema);
  for (const keyword of [...MAPS_OF_SCHEMAS, 'dependencies'])
    if (keyword in schema) schema[keyword] = asMap(schema[keyword]);
  repairRequired(schema);
  repairSubschemas(schema, depth);
  return withValidNullable(schema);
}
