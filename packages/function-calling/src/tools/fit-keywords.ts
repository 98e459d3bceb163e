import type { JsonSchema } from '@ferrule/core';
import type { SchemaRules } from './rules.ts';

/** Where a keyword goes: on the wire, into the description as a rule or as a hint, or nowhere. */
export type Fate = 'wire' | 'rule' | 'hint' | 'dropped';

const COUNTS = /^(min|max)(Length|Items|Properties)$/;
const NUMBERS = /^(minimum|maximum|exclusiveMinimum|exclusiveMaximum|multipleOf)$/;
const OTHER_RULES =
  /^(pattern|not|if|then|else|dependen(cies|tRequired|tSchemas)|patternProperties|propertyNames|(min|max)?[cC]ontains|unevaluated(Items|Properties))$/;

// Servers that compile a schema into a grammar unroll counts, and give up on large ones.
const MAX_COUNT = 1000;
const MAX_NUMBER = 2 ** 31 - 1;

function fateOfCount(value: unknown, taken: boolean, rules: SchemaRules): Fate {
  if (typeof value !== 'number' || !Number.isInteger(value) || value < 0) return 'dropped';
  const largest = rules.strict === 'optional' ? 1 : MAX_COUNT;
  return taken && value <= largest ? 'wire' : 'rule';
}

function fateOfBound(keyword: string, value: unknown, taken: boolean): Fate {
  if (keyword === 'multipleOf' && !(Number(value) > 0)) return 'dropped';
  // Zod bounds every integer by the safe range, which tells a model nothing.
  if (typeof value !== 'number' || Math.abs(value) >= Number.MAX_SAFE_INTEGER) return 'dropped';
  return taken && Math.abs(value) <= MAX_NUMBER ? 'wire' : 'rule';
}

function fateOfFormat(value: unknown, taken: boolean, rules: SchemaRules): Fate {
  if (typeof value !== 'string') return 'dropped';
  const isKnown = rules.formats?.has(value) ?? true;
  return taken && isKnown ? 'wire' : 'rule';
}

/** For the keywords that do not give a schema its structure. */
export function fateOf(keyword: string, value: unknown, rules: SchemaRules): Fate {
  const taken = rules.keywords.has(keyword);
  if (COUNTS.test(keyword)) return fateOfCount(value, taken, rules);
  if (NUMBERS.test(keyword)) return fateOfBound(keyword, value, taken);
  switch (keyword) {
    case 'format':
      return fateOfFormat(value, taken, rules);
    case 'uniqueItems':
      if (value !== true) return 'dropped';
      return taken ? 'wire' : 'rule';
    case 'title':
      return taken && typeof value === 'string' ? 'wire' : 'dropped';
    case 'default':
      if (taken) return 'wire';
      return value === null ? 'dropped' : 'hint';
    case 'examples':
      return taken && Array.isArray(value) ? 'wire' : 'hint';
    default:
      return OTHER_RULES.test(keyword) ? 'rule' : 'dropped';
  }
}

/** Rewrites the tuples and exclusive bounds of older drafts as draft 2020-12 has them. */
export function modernize(schema: JsonSchema): JsonSchema {
  const modern = { ...schema };
  if (Array.isArray(schema.items)) {
    modern.prefixItems = schema.items;
    modern.items = schema.additionalItems;
  }
  for (const [flag, bound] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (schema[flag] !== true) continue;
    modern[flag] = schema[bound];
    delete modern[bound];
  }
  return modern;
}
