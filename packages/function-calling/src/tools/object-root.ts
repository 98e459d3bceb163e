import type { JsonSchema } from '@ferrule/core';
import { sortedJson } from '@ferrule/core/internal';
import { asObject, isObject } from '../json.ts';
import { branchesOf, flatten, requiredOf, typesOf } from './schema-parts.ts';

/** The property that holds the whole input of a tool that takes no object. */
export const WRAPPER_KEY = 'input';

export interface ObjectRoot {
  schema: JsonSchema;
  wrapped?: boolean;
  /** The union that was merged away, in words. */
  rule?: string;
  change?: string;
}

const HOLDS_SCHEMAS = /^(\$.*|properties|patternProperties|additionalProperties|definitions|items|not|if|then|else)$/;

// Some catalogues give the map of properties where the schema should be.
function isPropertyMap(schema: JsonSchema): boolean {
  const entries = Object.entries(schema);
  return entries.length > 0 && entries.every(([key, value]) => isObject(value) && !HOLDS_SCHEMAS.test(key));
}

function takesObjects(schema: JsonSchema): boolean {
  const types = typesOf(schema);
  return types.length === 0 || types.includes('object');
}

function describeBranch(branch: JsonSchema): string {
  const properties = asObject(branch.properties);
  const required = requiredOf(branch);
  const fields = [...new Set([...required, ...Object.keys(properties)])].map((key) => {
    const { const: fixed, enum: listed } = asObject(properties[key]);
    const value = fixed ?? (Array.isArray(listed) && listed.length === 1 ? listed[0] : undefined);
    return (
      key + (value === undefined ? '' : ` = ${JSON.stringify(value)}`) + (required.includes(key) ? '' : ' (optional)')
    );
  });
  return `{${fields.join(', ')}}`;
}

function mergeUnion(schema: JsonSchema, branches: JsonSchema[]): ObjectRoot {
  const { anyOf, oneOf, ...own } = schema;
  const forms = new Map<string, Map<string, unknown>>();
  for (const branch of branches) {
    for (const [key, form] of Object.entries(asObject(branch.properties))) {
      forms.set(key, (forms.get(key) ?? new Map()).set(sortedJson(form), form));
    }
  }
  const properties = new Map(Object.entries(asObject(own.properties)));
  for (const [key, distinct] of forms) {
    const all = [...distinct.values()];
    if (!properties.has(key)) properties.set(key, all.length === 1 ? all[0] : { anyOf: all });
  }
  const needed = branches.map(requiredOf);
  for (const key of needed.flat()) if (!properties.has(key)) properties.set(key, {});
  const required = [...requiredOf(own), ...needed.reduce((all, keys) => all.filter((key) => keys.includes(key)))];
  const count = anyOf ? 'at least' : 'exactly';
  const alsoOneOf = anyOf && oneOf ? ` They must also satisfy ${JSON.stringify({ oneOf })}.` : '';
  return {
    schema: {
      ...own,
      type: 'object',
      properties: Object.fromEntries(properties),
      ...(required.length > 0 && { required }),
    },
    rule: `The arguments must fit ${count} one of these forms: ${branches.map(describeBranch).join(' or ')}.${alsoOneOf}`,
  };
}

/** Every provider wants one plain object at the root of a tool's schema. */
export function objectRoot(original: JsonSchema, followed: Set<unknown>): ObjectRoot {
  if (isPropertyMap(original)) {
    return { schema: { type: 'object', properties: original }, change: 'The root was read as a map of properties.' };
  }
  const schema = flatten(original, original, followed);
  const branches = branchesOf(schema).map((branch) => flatten(original, asObject(branch)));
  const objects = branches.filter(takesObjects);
  if (!takesObjects(schema) || (branches.length > 0 && objects.length === 0)) {
    return {
      schema: { type: 'object', properties: { [WRAPPER_KEY]: schema }, required: [WRAPPER_KEY] },
      wrapped: true,
      change: `The input is no object, so it travels in a property named "${WRAPPER_KEY}".`,
    };
  }
  if (objects.length > 0) return mergeUnion(schema, objects);
  const change = schema.type === 'object' ? undefined : 'The root was given the type "object".';
  return { schema: { ...schema, type: 'object', nullable: undefined }, change };
}
