import type { JsonSchema } from '@ferrule/core';
import { asArray, asObject, isObject } from '../json.ts';

const TYPES = new Set(['string', 'number', 'integer', 'boolean', 'object', 'array', 'null']);

/** The valid types that a schema names or, naming none, implies. */
export function typesOf(schema: JsonSchema): string[] {
  const named = [schema.type].flat().map((type) => (typeof type === 'string' ? type.toLowerCase() : ''));
  const types = named.filter((type) => TYPES.has(type));
  if (types.length === 0 && isObject(schema.properties)) types.push('object');
  if (types.length === 0 && isObject(schema.items)) types.push('array');
  if (types.length > 0 && schema.nullable === true) types.push('null');
  return [...new Set(types)];
}

export function requiredOf(schema: JsonSchema): string[] {
  return [...new Set(asArray(schema.required).filter((key) => typeof key === 'string'))];
}

export function branchesOf(schema: JsonSchema): unknown[] {
  return asArray(schema.anyOf ?? schema.oneOf);
}

/** Follows a local JSON Pointer. Anything else is undefined: nothing is ever fetched. */
export function resolve(root: JsonSchema, reference: unknown): JsonSchema | undefined {
  if (typeof reference !== 'string' || !/^#(\/|$)/.test(reference)) return undefined;
  let node: unknown = root;
  for (const step of reference.split('/').slice(1)) {
    const key = unescape(step).replaceAll('~1', '/').replaceAll('~0', '~');
    if (typeof node !== 'object' || node === null || !Object.hasOwn(node, key)) return undefined;
    node = (node as JsonSchema)[key];
  }
  return isObject(node) ? node : undefined;
}

/** One schema in place of two that both apply. Where they set the same keyword, the first wins. */
export function combine(first: JsonSchema, second: JsonSchema): JsonSchema {
  const both = { ...second, ...first };
  if (isObject(first.properties) && isObject(second.properties)) {
    const properties = new Map(Object.entries(first.properties));
    for (const [key, schema] of Object.entries(second.properties)) {
      properties.set(key, properties.has(key) ? { allOf: [properties.get(key), schema] } : schema);
    }
    both.properties = Object.fromEntries(properties);
  }
  if (first.required && second.required) both.required = [...requiredOf(first), ...requiredOf(second)];
  return both;
}

/** Folds `$ref` and `allOf` into the schema itself. `followed` collects the references, and each is followed once. */
export function flatten(
  root: JsonSchema,
  schema: JsonSchema,
  followed: Set<unknown> = new Set(),
  depth = 0,
): JsonSchema {
  if ((schema.$ref === undefined && schema.allOf === undefined) || depth > 32) return schema;
  const { $ref, allOf, ...own } = schema;
  const parts = asArray(allOf).map(asObject);
  const target = resolve(root, $ref);
  if (!target && $ref !== undefined) own.$ref = $ref;
  if (target && !followed.has($ref)) {
    followed.add($ref);
    parts.unshift(target);
  }
  return parts.reduce((all, part) => combine(all, flatten(root, part, followed, depth + 1)), own);
}
