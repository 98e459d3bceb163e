import { randomUUID } from 'node:crypto';
import { checkValue, FerruleError, repairInput } from '@ferrule/core';
import type {
  AssistantContent,
  Citation,
  FileContent,
  InvalidToolCall,
  Json,
  ModelReply,
  ToolCall,
  Usage,
} from '@ferrule/core';
import { asObject, holdsLongInteger, isObject, parseJson, withoutUndefined, type JsonObject } from '../json.ts';
import type { WireTool } from '../tools/fit-tools.ts';
import { WRAPPER_KEY } from '../tools/object-root.ts';
import { restoreInput } from '../tools/restore-input.ts';
import type { WireText } from './history.ts';
import type { Plan } from './plan.ts';
import { covers, withoutResends } from './repeats.ts';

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

export type RawText = Omit<WireText, 'file'> & { citations?: Citation[] };

export type RawPart = RawText | RawCall | (FileContent & { data?: JsonObject });

/** A reply in the provider's names, with its calls not yet checked. */
export interface RawReply {
  parts: RawPart[];
  /** A `paused` reply goes on in another request. */
  finish: 'stop' | 'length' | 'paused' | 'other';
  /** Body fields that make the same request go on. Without them, a paused reply is sent back as history. */
  resume?: JsonObject;
  /** Those that belong to the whole text, and to no one part. */
  citations?: Citation[];
  usage?: Usage;
}

export const CUT_OFF =
  'The call was cut off before its arguments ended, so it was not run. Send it again, shorter if you can.';
const NOT_JSON =
  'The arguments were cut off or are not valid JSON, so the call was not run. Send it again with one complete JSON object.';

const LONG_INTEGER = '. An integer past 2^53 keeps its digits only in a field that takes a string. Do not round it.';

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
export function appendText(parts: RawPart[], type: RawText['type'], text: string): RawText {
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
  if (sent === undefined) sent = parseJson(withoutResends(text!));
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
  const hasLongInteger = holdsLongInteger(input);
  if (fit.lost.length === 0 && !hasLongInteger) return undefined;
  const { inputSchema } = original;
  // What the agent is about to repair is no reason to refuse the call.
  const repaired = repairInput(input, inputSchema);
  // A schema that does not compile can enforce nothing here. The tool has the last word.
  const checked = await checkValue(inputSchema, repaired).catch(() => undefined);
  if (checked?.ok !== false) return undefined;
  return `The arguments are not valid, so the call was not run: ${checked.problem}${hasLongInteger ? LONG_INTEGER : ''}`;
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

/** Calls with one id and name are one call, unless their arguments differ: some servers give all calls the same id. */
function withoutRepeats(parts: RawPart[]): RawPart[] {
  const kept: RawPart[] = [];
  const byId = new Map<string, RawCall[]>();
  for (const part of parts) {
    if (part.type !== 'call' || !part.id) {
      kept.push(part);
      continue;
    }
    const namesakes = byId.get(part.id) ?? [];
    const same = namesakes.find((call) => call.name === part.name && (covers(part, call) || covers(call, part)));
    if (!same) {
      byId.set(part.id, [...namesakes, part]);
      kept.push(part);
    } else if (covers(part, same)) {
      Object.assign(same, { text: part.text, input: part.input, error: part.error, data: same.data ?? part.data });
    }
  }
  return kept;
}

/** Without empty fields or repeats. */
function tidy(citations: Citation[]): Citation[] {
  const filled = citations.map((citation) => Object.fromEntries(Object.entries(citation).filter(([, value]) => value)));
  return [...new Map(filled.map((citation) => [JSON.stringify(citation), citation])).values()].filter(
    (citation) => Object.keys(citation).length > 0,
  );
}

function withCitations(parts: RawPart[], citations: Citation[] = []): RawPart[] {
  if (citations.length === 0) return parts;
  const last = parts.findLast((part): part is RawText => part.type === 'text');
  if (!last) return [{ type: 'text', text: '', citations }, ...parts];
  return parts.map((part) =>
    part === last ? { ...last, citations: [...(last.citations ?? []), ...citations] } : part,
  );
}

function toContent(part: Exclude<RawPart, RawCall>, provider: string): AssistantContent[] {
  const { data, citations: given = [], ...plain } = part as typeof part & { citations?: Citation[] };
  const citations = tidy(given);
  if (plain.type !== 'file' && plain.text === '' && !data && citations.length === 0) return [];
  const extras = { ...(citations.length > 0 && { citations }), ...(data && { providerData: { [provider]: data } }) };
  return [{ ...plain, ...extras } as AssistantContent];
}

function finishReasonOf(finish: RawReply['finish'], hasCalls: boolean): ModelReply['finishReason'] {
  if (hasCalls && finish !== 'length') return 'tool-calls';
  return finish === 'paused' ? 'other' : finish;
}

export async function finishReply(
  { parts: given, finish, usage, citations }: RawReply,
  plan: Plan,
): Promise<ModelReply> {
  const parts = withCitations(withoutRepeats(given), citations);
  const content: AssistantContent[] = [];
  const ids = new Set<string>();
  for (const part of parts) {
    if (part.type !== 'call') content.push(...toContent(part, plan.provider));
    else if (ids.size === 0 || plan.request.parallelToolCalls !== false) {
      const id = part.id && !ids.has(part.id) ? part.id : newCallId();
      ids.add(id);
      content.push(await toCall(part, id, finish === 'length' && part === parts.at(-1) && !part.whole, plan));
    }
  }
  return {
    message: { role: 'assistant', content },
    finishReason: finishReasonOf(finish, ids.size > 0),
    ...(usage && { usage: withoutUndefined(usage) }),
  };
}
