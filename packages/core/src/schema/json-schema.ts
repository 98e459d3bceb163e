import { Ajv, type ErrorObject, type Options, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { fullFormats } from 'ajv-formats/dist/formats.js';
import { FerruleError } from '../error.ts';
import type { JsonSchema } from '../data/json.ts';

// Real schemas hold patterns, such as `\-`, that only compile without the Unicode flag.
function lenientRegExp(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}

const OPTIONS: Options = {
  strict: false,
  allErrors: true,
  meta: false,
  validateSchema: false,
  logger: false,
  ownProperties: true,
  formats: fullFormats,
  code: { regExp: Object.assign(lenientRegExp, { code: 'new RegExp' }) },
};

const validators = new WeakMap<JsonSchema, ValidateFunction>();

function compile(schema: JsonSchema): ValidateFunction {
  // `id` is draft 4's name for `$id`, and `$async` would turn every verdict into a truthy promise.
  const { $schema, id: _id, $async: _async, ...rest } = schema;
  // An instance for each schema: a shared one holds on to all it compiled, and refuses a repeated `$id`.
  const compileWith = (Draft: typeof Ajv | typeof Ajv2020): ValidateFunction => new Draft(OPTIONS).compile(rest);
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
export function jsonSchemaProblems(schema: JsonSchema, value: unknown): string[] {
  let validate = validators.get(schema);
  if (!validate) {
    try {
      validate = compile(schema);
    } catch (cause) {
      throw new FerruleError('invalid-schema', `The JSON Schema is not valid: ${(cause as Error).message}`, { cause });
    }
    validators.set(schema, validate);
  }
  return validate(value) ? [] : (validate.errors ?? []).map(describe);
}
