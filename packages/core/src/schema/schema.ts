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

function isStandard(schema: Schema): schema is StandardSchemaV1 {
  return '~standard' in schema;
}

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((item) => nestsDeeper(item, levels - 1));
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

/** Checks a value. A Standard Schema may also transform it. */
export async function checkValue<S extends Schema>(schema: S, value: unknown): Promise<Checked<Infer<S>>> {
  if (nestsDeeper(value, MAX_NESTING)) return failed([`the value is nested deeper than ${MAX_NESTING} levels`]);
  if (isStandard(schema)) {
    const outcome = await schema['~standard'].validate(value);
    return outcome.issues ? failed(outcome.issues.map(describe)) : { ok: true, value: outcome.value as Infer<S> };
  }
  const problems = jsonSchemaProblems(schema, value);
  return problems.length > 0 ? failed(problems) : { ok: true, value: value as Infer<S> };
}

/** The JSON Schema of what a schema takes or gives. A Standard Schema with no such form reads as any object. */
export function toJsonSchema(schema: Schema, side: 'input' | 'output' = 'input'): JsonSchema {
  if (!isStandard(schema)) return schema;
  const convert = (schema['~standard'] as Partial<StandardJSONSchemaV1.Props>).jsonSchema?.[side];
  try {
    const { $schema: _draft, ...converted } = convert?.({ target: 'draft-2020-12' }) ?? { type: 'object' };
    return converted;
  } catch (cause) {
    throw new FerruleError('invalid-schema', `The ${side} schema has no JSON form: ${(cause as Error).message}`, {
      cause,
    });
  }
}
