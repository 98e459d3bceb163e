import { Ajv, type ErrorObject, type FuncKeywordDefinition, type Options, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { fullFormats } from 'ajv-formats/dist/formats.js';
import { sortedJson, type JsonSchema } from '../data/json.ts';
import { FerruleError, messageOf } from '../error.ts';
import { loadPatternEngine } from './pattern.ts';
import { repairSchema } from './repair-schema.ts';

const OPTIONS: Options = {
  strict: false,
  meta: false,
  validateSchema: false,
  logger: false,
  ownProperties: true,
  formats: fullFormats,
};

/** Ajv's own compares each object with every other. */
const UNIQUE_ITEMS: FuncKeywordDefinition = {
  keyword: 'uniqueItems',
  type: 'array',
  errors: false,
  error: { message: 'must NOT have duplicate items' },
  validate: (isUnique: unknown, items: unknown[]) => !isUnique || new Set(items.map(sortedJson)).size === items.length,
};

/** Whether a validator collects all problems, or stops at the first. */
export type Thoroughness = 'all' | 'first';

const validators = {
  all: new WeakMap<JsonSchema, ValidateFunction>(),
  first: new WeakMap<JsonSchema, ValidateFunction>(),
};

async function compile(schema: JsonSchema, thoroughness: Thoroughness): Promise<ValidateFunction> {
  // `id` is draft 4's name for `$id`, and `$async` would turn every verdict into a truthy promise.
  const { $schema, id: _id, $async: _async, ...rest } = schema;
  const options = { ...OPTIONS, allErrors: thoroughness === 'all' };
  if (JSON.stringify(rest).includes('"pattern'))
    options.code = { regExp: Object.assign(await loadPatternEngine(), { code: 'new RegExp' }) };
  // An instance for each schema: a shared one holds on to all it compiled, and refuses a repeated `$id`.
  const compileWith = (Draft: typeof Ajv | typeof Ajv2020): ValidateFunction =>
    new Draft(options).removeKeyword('uniqueItems').addKeyword(UNIQUE_ITEMS).compile(rest);
  if (typeof $schema === 'string' && /draft-0\d/.test($schema)) return compileWith(Ajv);
  try {
    return compileWith(Ajv2020);
  } catch (error) {
    // Tuples written as `items: [...]` often come with no `$schema`.
    if ($schema === undefined) return compileWith(Ajv);
    throw error;
  }
}

function describe({ instancePath, keyword, params, message }: ErrorObject): string {
  const at = (...keys: string[]): string => [...instancePath.split('/').slice(1), ...keys].join('.') || 'the value';
  if (keyword === 'required') return `${at(params.missingProperty)} is required`;
  if (keyword === 'additionalProperties') return `${at(params.additionalProperty)} is not a known field`;
  if (keyword === 'const') return `${at()} must be ${JSON.stringify(params.allowedValue)}`;
  if (keyword === 'enum') return `${at()} must be one of ${JSON.stringify(params.allowedValues)}`;
  return `${at()} ${message}`;
}

/** Compiles the schema on first use. Remote references are never fetched. */
export async function jsonSchemaProblems(
  schema: JsonSchema,
  value: unknown,
  thoroughness: Thoroughness,
): Promise<string[]> {
  let validate = validators[thoroughness].get(schema);
  if (!validate) {
    validate = await compile(schema, thoroughness)
      .catch(() => compile(repairSchema(schema) as JsonSchema, thoroughness))
      .catch((cause: unknown) => {
        throw new FerruleError('invalid-schema', `The JSON Schema is not valid: ${messageOf(cause)}`, { cause });
      });
    validators[thoroughness].set(schema, validate);
  }
  try {
    return validate(value) ? [] : (validate.errors ?? []).map(describe);
  } catch (error) {
    // A pattern ran out of time, or references lead in a circle.
    if (error instanceof RangeError) return [error.message];
    throw error;
  }
}
