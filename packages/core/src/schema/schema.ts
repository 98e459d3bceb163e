import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import { FerruleError } from '../error.ts';
import { jsonSchemaProblems } from './json-schema.ts';
import type { Json, JsonSchema } from '../data/json.ts';

/** JSON Schema, or a Standard Schema such as zod's. */
export type Schema = StandardSchemaV1 | JsonSchema;

/** The type of a value that has passed the schema. */
export type Infer<S extends Schema> = S extends StandardSchemaV1
  ? StandardSchemaV1.InferOutput<S>
  : Record<string, Json>;

/** `problem` is in words that a model or a person can act on. */
export type Checked<T> = { ok: true; value: T } | { ok: false; problem: string };

const MAX_PROBLEMS = 10;
const MAX_NESTING = 128;
/** A larger value is checked only up to its first problem, since a list of them all could fill the heap. */
const MAX_SIZE_FOR_ALL_PROBLEMS = 10_000;
/** A Standard Schema always lists every problem, so a value larger than this must first fit its JSON form. */
const MAX_SIZE_FOR_STANDARD_SCHEMA = 100_000;

function isStandard(schema: Schema): schema is StandardSchemaV1 {
  return '~standard' in schema;
}

/** How many values this one is made of, or `Infinity` if they nest deeper than `levels`. */
function sizeOf(value: unknown, levels: number): number {
  if (typeof value !== 'object' || value === null) return 1;
  if (levels === 0) return Infinity;
  let size = 1;
  for (const item of Array.isArray(value) ? value : Object.values(value)) {
    size += sizeOf(item, levels - 1);
    if (size === Infinity) break;
  }
  return size;
}

function failed(problems: string[]): Checked<never> {
  const distinct = [...new Set(problems)];
  const more = distinct.length > MAX_PROBLEMS ? `; and ${distinct.length - MAX_PROBLEMS} more` : '';
  return { ok: false, problem: distinct.slice(0, MAX_PROBLEMS).join('; ') + more };
}

function describe({ path, message }: StandardSchemaV1.Issue): string {
  const keys = path?.map((step) => String(typeof step === 'object' ? step.key : step));
  return keys?.length ? `${keys.join('.')}: ${message}` : message;
}

function convert(
  schema: StandardSchemaV1,
  side: 'input' | 'output',
  libraryOptions?: Record<string, unknown>,
): JsonSchema | undefined {
  const converter = (schema['~standard'] as Partial<StandardJSONSchemaV1.Props>).jsonSchema;
  return converter?.[side]({ target: 'draft-2020-12', ...(libraryOptions && { libraryOptions }) });
}

async function problemsInJsonForm(schema: StandardSchemaV1, value: unknown): Promise<string[]> {
  try {
    return await jsonSchemaProblems(convert(schema, 'input') ?? {}, value, 'first');
  } catch {
    // A schema with no JSON form can only speak for itself.
    return [];
  }
}

/** Checks a value. A Standard Schema may also transform it. */
export async function checkValue<S extends Schema>(schema: S, value: unknown): Promise<Checked<Infer<S>>> {
  const size = sizeOf(value, MAX_NESTING);
  if (size === Infinity) return failed([`the value is nested deeper than ${MAX_NESTING} levels`]);
  if (!isStandard(schema)) {
    const problems = await jsonSchemaProblems(schema, value, size > MAX_SIZE_FOR_ALL_PROBLEMS ? 'first' : 'all');
    return problems.length > 0 ? failed(problems) : { ok: true, value: value as Infer<S> };
  }
  if (size > MAX_SIZE_FOR_STANDARD_SCHEMA) {
    const problems = await problemsInJsonForm(schema, value);
    if (problems.length > 0) return failed(problems);
  }
  const outcome = await schema['~standard'].validate(value);
  return outcome.issues ? failed(outcome.issues.map(describe)) : { ok: true, value: outcome.value as Infer<S> };
}

/** The JSON Schema of what a schema takes or gives. A Standard Schema with no such form reads as any object. */
export function toJsonSchema(schema: Schema, side: 'input' | 'output' = 'input'): JsonSchema {
  if (!isStandard(schema)) return schema;
  try {
    const { $schema: _draft, ...converted } = convert(schema, side) ?? { type: 'object' };
    return converted;
  } catch (cause) {
    throw new FerruleError('invalid-schema', `The ${side} schema has no JSON form: ${(cause as Error).message}`, {
      cause,
    });
  }
}

type ZodNode = { _zod?: { def: { type: string; checks?: ZodNode[]; check?: string; out?: ZodNode } } };

function isRuleInCode({ _zod: zod }: ZodNode): boolean {
  const { type, checks = [], out } = zod?.def ?? {};
  const pipesIntoRules = type === 'pipe' && out?._zod?.def.type !== 'transform';
  return pipesIntoRules || checks.some((check) => check._zod?.def.check === 'custom');
}

/**
 * Whether a schema may refuse a value that its JSON form takes. Zod leaves refinements out of that form in silence, so
 * its nodes are looked at; other libraries throw on them, or have no such form at all.
 */
export function hasRulesInCode(schema: Schema): boolean {
  if (!isStandard(schema)) return false;
  let found = false;
  const override = ({ zodSchema }: { zodSchema: ZodNode }): void => void (found ||= isRuleInCode(zodSchema));
  try {
    return !convert(schema, 'input', schema['~standard'].vendor === 'zod' ? { override } : undefined) || found;
  } catch {
    return true;
  }
}
