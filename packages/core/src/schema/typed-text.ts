import { parseExactJson } from '../data/exact-json.ts';
import { isObject, type Json, type JsonSchema } from '../data/json.ts';

function fieldsOf(schema: JsonSchema | undefined): Record<string, JsonSchema> {
  return (schema?.properties ?? {}) as Record<string, JsonSchema>;
}

/** The one field that text could be meant for: the only required one, or the only one. */
function soleField(schema: JsonSchema): string | undefined {
  const required = Array.isArray(schema.required) ? (schema.required as string[]) : [];
  const names = required.length > 0 ? required : Object.keys(fieldsOf(schema));
  return names.length === 1 ? names[0] : undefined;
}

function choicesOf(schema: JsonSchema): Json[] {
  return (schema.enum ?? (schema.const === undefined ? [] : [schema.const])) as Json[];
}

function parseJson(text: string): Json | undefined {
  try {
    return parseExactJson(text);
  } catch {
    return undefined;
  }
}

/** The listed value that the text names, in any letter case. */
function choiceNamed(typed: string, schemas: JsonSchema[]): Json | undefined {
  const choices = schemas.flatMap(choicesOf);
  return (
    choices.find((each) => each === typed) ??
    choices.find((each) => typeof each === 'string' && each.toLowerCase() === typed.toLowerCase())
  );
}

/** Text for an object is that object in JSON, or else the value of its one field. */
function objectOfText(text: string, parsed: Json | undefined, schema: JsonSchema): Json {
  const field = soleField(schema);
  if (isObject(parsed) && (field === undefined || field in parsed)) return parsed;
  return field === undefined ? text : { [field]: valueOfText(text, fieldsOf(schema)[field]) };
}

/** What a person's text means under a schema. Text that fits no reading stays text, for the check to explain. */
export function valueOfText(text: string, schema: JsonSchema = { type: 'string' }): Json {
  const typed = text.trim();
  const options = (schema.anyOf ?? schema.oneOf ?? []) as JsonSchema[];
  const choice = choiceNamed(typed, [schema, ...options]);
  if (choice !== undefined) return choice;
  const open = options.filter((option) => option.type !== 'null' && choicesOf(option).length === 0);
  if ([schema, ...open].some(({ type }) => [type].flat().includes('string'))) return text;
  if (open.length === 1 && !schema.type && !schema.properties) return valueOfText(text, open[0]);
  if (schema.type === 'boolean' && /^(yes|y|on|true|no|n|off|false)$/i.test(typed)) return /^(y|on|t)/i.test(typed);
  const parsed = parseJson(typed);
  if (schema.type === 'array' && !Array.isArray(parsed))
    return typed.split(',').map((item) => valueOfText(item.trim(), schema.items as JsonSchema | undefined));
  if (schema.type === 'object' || schema.properties) return objectOfText(text, parsed, schema);
  return parsed ?? text;
}
