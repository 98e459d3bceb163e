import { randomUUID } from 'node:crypto';
import { checkValue, FerruleError } from '@ferrule/core';
import type { AssistantContent, FileContent, InvalidToolCall, Json, ModelReply, ToolCall, Usage } from '@ferrule/core';
import { asObject, isObject, parseJson, withoutUndefined, type JsonObject } from '../json.ts';
import type { WireTool } from '../tools/fit-tools.ts';
import { WRAPPER_KEY } from '../tools/object-root.ts';
import { restoreInput } from '../tools/restore-input.ts';
import type { WireText } from './history.ts';
import type { Plan } from './plan.ts';

export interface RawCall {
  type: 'call';
  id?: string;
  name: string;
  /** The arguments as JSON text. Where it is blank, `input` counts. */
  text?: string;
  input?: unknown;
  /** Read from prose, where a number or list often comes as a string. */
  loose?: boolean;
  /** Known to be complete, even if the reply then met its token limit. */
  whole?: boolean;
  error?: string;
  data?: JsonObject;
}

export type RawPart = WireText | RawCall | (FileContent & { data?: JsonObject });

/** A reply in the provider's names, with its calls not yet checked. */
export interface RawReply {
  parts: RawPart[];
  finish: 'stop' | 'length' | 'other';
  usage?: Usage;
}

export const CUT_OFF =
  'The call was cut off before its arguments ended, so it was not run. Send it again, shorter if you can.';
const NOT_JSON =
  'The arguments were cut off or are not valid JSON, so the call was not run. Send it again with one complete JSON object.';

export function newCallId(): string {
  return `call_${randomUUID().replaceAll('-', '').slice(0, 24)}`;
}

export function brokenStream(why = 'The reply ended before it was complete.'): FerruleError {
  return new FerruleError('broken-stream', why, { retryable: true });
}

export function refusal(why: string | null | undefined): FerruleError {
  return new FerruleError(
    'refusal',
    `The model refused${why ? `: ${why.replace(/\p{Cc}+/gu, ' ').slice(0, 500)}` : '.'}`,
  );
}

export function malformedCall(reason: string): FerruleError {
  return new FerruleError('invalid-output', `The provider could not read the model's output (${reason}).`, {
    retryable: true,
  });
}

/** Appends text to the part before it, if that is of the same kind and not yet signed. */
export function appendText(parts: RawPart[], type: WireText['type'], text: string): WireText {
  const last = parts.at(-1);
  if (last?.type === type && !last.data) return Object.assign(last, { text: last.text + text });
  const part = { type, text };
  parts.push(part);
  return part;
}

function readArguments(
  { text, input, error }: RawCall,
  lastBeforeLimit: boolean,
): { sent?: JsonObject; error?: string } {
  const blank = !text?.trim();
  // Only text that closes itself proves that a call at the token limit is whole.
  if (blank && lastBeforeLimit) return { error: CUT_OFF };
  let sent = blank ? (input ?? {}) : parseJson(text!);
  if (typeof sent === 'string') sent = parseJson(sent);
  if (sent === null) sent = {};
  if (isObject(sent)) return { sent: sent as JsonObject, error };
  if (sent === undefined) return { error: error ?? (lastBeforeLimit ? CUT_OFF : NOT_JSON) };
  return { error: error ?? 'The arguments must be a JSON object, so the call was not run.' };
}

/** A call's arguments as the tool takes them. */
export function restore(sent: JsonObject, { fit, strict, original }: WireTool, loose = false): Json {
  const input = fit.wrapped ? (sent[WRAPPER_KEY] ?? null) : sent;
  if (!fit.renamed && !strict && !loose) return input;
  return restoreInput(input, asObject(original.inputSchema), {
    keys: fit.renamed,
    fillers: strict || loose,
    types: loose,
  });
}

async function brokenRule(input: Json, { fit, original }: WireTool): Promise<string | undefined> {
  if (fit.lost.length === 0) return undefined;
  // A schema that does not compile can enforce nothing here. The tool has the last word.
  const checked = await checkValue(original.inputSchema, input).catch(() => undefined);
  return checked?.ok === false ? `The arguments are not valid, so the call was not run: ${checked.problem}` : undefined;
}

async function toCall(
  call: RawCall,
  id: string,
  lastBeforeLimit: boolean,
  plan: Plan,
): Promise<ToolCall | InvalidToolCall> {
  const name = plan.names.fromWire(call.name);
  const tool = plan.tools.find((offered) => offered.original.name === name);
  const read = readArguments(call, lastBeforeLimit);
  const input = read.sent && tool ? restore(read.sent, tool, call.loose) : (read.sent ?? {});
  const error = read.error ?? (name ? tool && (await brokenRule(input, tool)) : 'The call names no tool.');
  // History shows the model what it sent, not what that became.
  const rewritten = read.sent && (error || (input !== read.sent && !call.loose));
  const data = rewritten ? { ...call.data, input: read.sent! } : call.data;
  const kept = data && { providerData: { [plan.provider]: data } };
  return error
    ? { type: 'invalid-tool-call', id, name, error, ...kept }
    : { type: 'tool-call', id, name, input, ...kept };
}

export async function finishReply({ parts, finish, usage }: RawReply, plan: Plan): Promise<ModelReply> {
  const content: AssistantContent[] = [];
  const ids = new Set<string>();
  for (const part of parts) {
    if (part.type !== 'call') {
      const { data, ...plain } = part;
      if (data) content.push({ ...plain, providerData: { [plan.provider]: data } } as AssistantContent);
      else if (plain.type === 'file' || plain.text !== '') content.push(plain as AssistantContent);
    } else if (ids.size === 0 || plan.request.parallelToolCalls !== false) {
      const id = part.id && !ids.has(part.id) ? part.id : newCallId();
      ids.add(id);
      content.push(await toCall(part, id, finish === 'length' && part === parts.at(-1) && !part.whole, plan));
    }
  }
  return {
    message: { role: 'assistant', content },
    finishReason: ids.size > 0 && finish !== 'length' ? 'tool-calls' : finish,
    ...(usage && { usage: withoutUndefined(usage) }),
  };
}
