// Text that a caller sends may be read as JSON or as a list, after the server has counted it as one value.
import { A2AError } from '@ferrule/a2a-protocol';
import { valueOfText, type Json, type JsonSchema } from '@ferrule/core';

const MAX_VALUES = 1_000_000;
/** Only a schema that wants text keeps this as it is. */
const SAMPLE = '{}';

/** An upper bound, from the commas and opening brackets outside the strings of JSON. */
function valuesIn(text: string): number {
  const mayBeJson = /^\s*[[{]/.test(text);
  let values = 1;
  let isInString = false;
  for (let index = 0; index < text.length; index++) {
    const char = text[index];
    if (char === '"' && mayBeJson) isInString = !isInString;
    else if (isInString) index += char === '\\' ? 1 : 0;
    else if (char === ',' || char === '[' || char === '{') values++;
  }
  return values;
}

/** Like `valueOfText`, but text of too many values is never parsed: it stays text if it may, and is refused otherwise. */
export function valueOfCallersText(text: string, schema: JsonSchema | undefined): Json {
  if (text.length <= MAX_VALUES || valuesIn(text) <= MAX_VALUES) return valueOfText(text, schema);
  const sample = valueOfText(SAMPLE, schema);
  if (sample === SAMPLE) return text;
  const [field, value] = Object.entries(sample ?? {})[0] ?? [];
  if (field !== undefined && !Array.isArray(sample) && value === SAMPLE) return { [field]: text };
  throw new A2AError('REQUEST_TOO_LARGE', `The text would be read as more than the limit of ${MAX_VALUES} values.`);
}
