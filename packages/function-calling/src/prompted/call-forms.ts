import type { Json } from '@ferrule/core';
import { asObject, isObject } from '../json.ts';
import { MALFORMED, type Cursor } from './cursor.ts';

export interface TextCall {
  name: string;
  input: unknown;
}

const DEEPSEEK = { first: '<｜tool▁calls▁begin｜>', call: '<｜tool▁call▁begin｜>', name: '<｜tool▁sep｜>' };

/** What opens a call beyond doubt. */
export const MARKERS: string[] = [
  '<tool_call>',
  '<function=',
  '[TOOL_CALLS]',
  '<|python_tag|>',
  '<|python_start|>',
  '<|tool_call>',
  DEEPSEEK.first,
  DEEPSEEK.call,
];
const CLOSERS = [
  '</tool_call>',
  '<|python_end|>',
  '<|eom_id|>',
  '<|eot_id|>',
  '</s>',
  '<tool_call|>',
  '<｜tool▁call▁end｜>',
  '<｜tool▁calls▁end｜>',
  '<｜end▁of▁sentence｜>',
];
/** What opens a call's result, which is not the model's to write. */
export const RESULT_MARKERS: string[] = [
  '<tool_response>',
  '<|tool_response>',
  '<|observation|>',
  '<｜tool▁outputs▁begin｜>',
  '[TOOL_RESULTS]',
];
const NAME_KEYS = ['name', 'tool', 'tool_name', 'function'];
const INPUT_KEYS = ['arguments', 'parameters', 'params', 'args', 'input', 'tool_input'];
const CALL_KEYS = new Set([...NAME_KEYS, ...INPUT_KEYS, 'type', 'id', 'tool_calls', 'tool_call']);

/** Undefined when the value is something else, such as a tool's definition or data that has a name. */
function callsIn(value: Json | undefined, marked: boolean): TextCall[] | undefined {
  if (Array.isArray(value)) {
    const calls = value.map((item) => callsIn(item, marked));
    return calls.length > 0 && calls.every((found) => found !== undefined) ? calls.flat() : undefined;
  }
  if (!isObject(value) || (!marked && Object.keys(value).some((key) => !CALL_KEYS.has(key)))) return undefined;
  const inner = value.tool_calls ?? value.tool_call ?? value.function;
  if (typeof inner === 'object') return callsIn(inner, marked);
  const nameKey = NAME_KEYS.find((key) => typeof value[key] === 'string');
  const inputKey = INPUT_KEYS.find((key) => key in value);
  if (!nameKey || (!marked && !inputKey && nameKey === 'name')) return undefined;
  const { [nameKey]: name, ...rest } = value;
  return [{ name: name as string, input: inputKey ? value[inputKey] : asObject(marked ? rest : {}) }];
}

function pythonCall(cursor: Cursor, name: string): TextCall {
  cursor.expect('(');
  return { name, input: Object.fromEntries(cursor.list(')', () => cursor.entry('='))) };
}

/** JSON, or Llama's Python list. Other JSON is given up on at its first key, so that it can stream. */
export function readPlain(cursor: Cursor, marked: boolean, offered: (name: string) => boolean): TextCall[] {
  const start = cursor.at;
  const inList = cursor.take('[');
  if (inList && !cursor.sees('{')) {
    const calls = cursor.list(']', () => {
      const name = cursor.word();
      if (!offered(name)) throw MALFORMED;
      return pythonCall(cursor, name);
    });
    if (calls.length === 0) throw MALFORMED;
    return calls;
  }
  if (!cursor.take('{') || (!marked && !CALL_KEYS.has(cursor.key()))) throw MALFORMED;
  cursor.at = start;
  const calls = callsIn(cursor.value(), marked);
  if (!calls) throw MALFORMED;
  return calls;
}

/** A key that runs on into another tag has lost its own end, and would swallow a value. */
function rawKey(cursor: Cursor, end: string): string {
  const key = cursor.until(end).trim();
  if (key.includes('<')) throw MALFORMED;
  return key;
}

/** After `<function=`: Qwen3-Coder's raw parameters, or Llama's JSON. */
function readFunctionTag(cursor: Cursor): TextCall {
  const name = cursor.word();
  cursor.expect('>');
  if (cursor.sees('{')) {
    const input = cursor.value();
    cursor.take('</function>');
    return { name, input };
  }
  const entries: [string, string][] = [];
  while (cursor.take('<parameter=')) {
    const key = rawKey(cursor, '>');
    const value = cursor.until('</parameter>');
    if (value.includes('\n<parameter=')) throw MALFORMED;
    entries.push([key, value.replace(/^\r?\n|\r?\n$/g, '')]);
  }
  // Only a closing tag shows that no parameter is missing.
  if (!cursor.sees('</tool_call>')) cursor.expect('</function>');
  return { name, input: Object.fromEntries(entries) };
}

/** GLM's raw values. Only the closing tag shows that none is missing. */
function readPairs(cursor: Cursor): Json {
  const entries: [string, string][] = [];
  while (cursor.take('<arg_key>')) {
    const key = rawKey(cursor, '</arg_key>');
    cursor.expect('<arg_value>');
    const value = cursor.until('</arg_value>');
    if (value.includes('<arg_key>')) throw MALFORMED;
    entries.push([key, value]);
  }
  const end = cursor.at;
  cursor.expect('</tool_call>');
  cursor.at = end;
  return Object.fromEntries(entries);
}

/** DeepSeek V3 puts the word "function" before its separator, and V3.1 the name. */
function readAfterSeparator(cursor: Cursor, before: string): TextCall {
  const name = before === 'function' && !cursor.sees('{') ? cursor.word() : before;
  if (!cursor.sees('{')) {
    cursor.expect('```');
    cursor.run(/\w*/y);
  }
  const input = cursor.value();
  cursor.take('```');
  return { name, input };
}

/** After a marker, a name comes first in a Python call and in the forms of Mistral, GLM, DeepSeek and Gemma. */
function readNamed(cursor: Cursor): TextCall {
  const name = cursor.word();
  if (name === 'call' && cursor.take(':')) return { name: cursor.word(), input: cursor.value() };
  if (cursor.take(DEEPSEEK.name)) return readAfterSeparator(cursor, name);
  if (cursor.sees('<') && !cursor.sees('<|')) return { name, input: readPairs(cursor) };
  if (cursor.sees('(')) return pythonCall(cursor, name);
  if (cursor.take('[CALL_ID]')) cursor.word();
  cursor.take('[ARGS]');
  return { name, input: cursor.value() };
}

export function skipClosers(cursor: Cursor): void {
  let end = cursor.at;
  while (CLOSERS.some((closer) => cursor.take(closer))) end = cursor.at;
  cursor.at = end;
}

/** Reads from one of the markers to the end of its calls. */
export function readMarked(cursor: Cursor, offered: (name: string) => boolean): TextCall[] {
  if (!cursor.sees('<function=')) MARKERS.some((marker) => cursor.take(marker));
  cursor.take(DEEPSEEK.call);
  const fenced = cursor.take('```');
  if (fenced) cursor.run(/\w*/y);
  const calls: TextCall[] = [];
  let end: number;
  do {
    if (cursor.take('<function=')) calls.push(readFunctionTag(cursor));
    else if (cursor.sees('{') || cursor.sees('[')) calls.push(...readPlain(cursor, true, offered));
    else calls.push(readNamed(cursor));
    end = cursor.at;
    // Llama parts its calls with semicolons.
    if (!cursor.take(';')) cursor.take(',');
  } while (cursor.sees('{'));
  cursor.at = end;
  // A spare brace is harmless only if the call ends there. Before more fields, it would have cut the arguments short.
  if (cursor.sees(',')) throw MALFORMED;
  while (cursor.take('}') || (fenced && cursor.take('```'))) end = cursor.at;
  cursor.at = end;
  skipClosers(cursor);
  return calls;
}

const NAMED_IN_JSON =
  /["'“]?\b(name|tool|tool_name|function)["'”]?\s*:\s*["'“]([^"'”\n]+)["'”](\s*,\s*["'“]?(?:arg|param|input))?/;
const NAMED_FIRST =
  /^(?:<tool_call>\s*<function=|<function=|<tool_call>|\[TOOL_CALLS\]|<\|python_\w+\|>\s*\[?|<\|tool_call>\s*call:|(?:<｜tool▁calls?▁begin｜>\s*)+(?:function<｜tool▁sep｜>)?)\s*([\w.-]+)|^(?:```\w*\s*)?\[([\w.-]+)\(/;

/** The tool that an unreadable call seems to be for. */
export function attemptedName(text: string, marked: boolean): string | undefined {
  const first = NAMED_FIRST.exec(text);
  if (first) return first[1] ?? first[2];
  const found = NAMED_IN_JSON.exec(text);
  if (marked || !found) return found?.[2];
  const leads = /^(```\w*)?[\s[]*(<tool_call>\s*)?\{[^{}]*$/.test(text.slice(0, found.index));
  return leads && (found[1] !== 'name' || found[3]) ? found[2] : undefined;
}
