import { checkValue, type Checked, type Json, type JsonSchema, type Schema } from '@ferrule/core';
import { parseExactJson } from '@ferrule/core/internal';

export function outputInstructions(schema: JsonSchema): string {
  return `When the work is done, reply with nothing but one JSON value that fits this JSON Schema:\n${JSON.stringify(schema)}`;
}

export function retryRequest(problem: string): string {
  return `That reply cannot be used: ${problem}. Reply again with nothing but the corrected JSON.`;
}

/** Models wrap JSON in a fence or a sentence even when told not to. */
function readJson(text: string): Checked<Json> {
  const fenced = /```(?:json)?\s*\n([^]*?)```/i.exec(text)?.[1];
  const braced = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  let problem = '';
  for (const candidate of [text, fenced, braced]) {
    if (!candidate) continue;
    try {
      return { ok: true, value: parseExactJson(candidate) };
    } catch (error) {
      problem = ` (${(error as Error).message})`;
    }
  }
  return { ok: false, problem: `it is not JSON${problem}` };
}

export async function readOutput(text: string, schema: Schema): Promise<Checked<Json>> {
  const read = readJson(text);
  return read.ok ? (checkValue(schema, read.value) as Promise<Checked<Json>>) : read;
}
