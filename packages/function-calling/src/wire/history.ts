import type { AssistantContent, FileContent, Json, Message, ToolResult } from '@ferrule/core';
import { asObject, digest, isObject, type JsonObject } from '../json.ts';
import type { Names } from '../tools/names.ts';
import { WRAPPER_KEY } from '../tools/object-root.ts';
import { fitContent, type Accepts, type Part } from './media.ts';

/** `data` is this adapter's own share of the part's `providerData`. */
export type WireText = {
  /** What only the provider can read, such as the work of its own tools, counts as reasoning. */
  type: 'text' | 'reasoning';
  text: string;
  data?: JsonObject;
  /** A file that this provider made. */
  file?: FileContent;
};
export type WireCall = { type: 'call'; id: string; name: string; input: JsonObject; data?: JsonObject };
export type WirePart = WireText | WireCall;

export interface WireResult {
  call: WireCall;
  /** Never empty. */
  content: Part[];
  /** Set when the result is one JSON value. */
  value?: Json;
  isError: boolean;
}

export type WireUserMessage = { role: 'user'; results: WireResult[]; content: Part[] };
export type WireAssistantMessage = { role: 'assistant'; content: WirePart[] };
export type WireMessage = WireUserMessage | WireAssistantMessage;

export interface HistoryRules {
  /** The adapter's key in `providerData`. */
  provider: string;
  accepts: Accepts;
  /** Other ids are replaced by nine letters and digits, which suit every provider. */
  callId: RegExp;
  /** The user must speak first. */
  userFirst?: boolean;
}

const NO_RESULT = 'The call did not finish, and has no result.';

/** Providers refuse a message that holds only thoughts. A file, or the work of their own tools, is more than that. */
function isThought(part: WirePart): boolean {
  return part.type === 'reasoning' && !part.file && !part.data?.serverTool;
}

function toResult(call: WireCall, result: ToolResult | undefined, accepts: Accepts): WireResult {
  if (!result) return { call, content: [{ type: 'text', text: NO_RESULT }], isError: true };
  const content = fitContent(result.content, accepts);
  const [only] = result.content;
  return {
    call,
    content: content.length > 0 ? content : [{ type: 'text', text: '(no output)' }],
    value: result.content.length === 1 && only?.type === 'json' ? only.value : undefined,
    isError: result.isError === true,
  };
}

/**
 * Messages that alternate and are never empty, in which each call has a legal id of its own and one result, in call order.
 * Appending messages never changes earlier ones, as prompt caches and signed reasoning demand.
 */
export function toWireMessages(messages: Message[], rules: HistoryRules, names: Names): WireMessage[] {
  const history: WireMessage[] = [];
  const usedIds = new Set<string>();
  let open: { id: string; call: WireCall; result?: ToolResult }[] = [];
  let userParts: Part[] = [];

  function wireId(id: string): string {
    let wire = rules.callId.test(id) ? id : digest(id, 9);
    while (usedIds.has(wire)) wire = digest(`${wire} ${usedIds.size}`, 9);
    usedIds.add(wire);
    return wire;
  }

  function toWireParts(part: AssistantContent): WirePart[] {
    const data = part.providerData?.[rules.provider] as JsonObject | undefined;
    if (part.type === 'tool-call' || part.type === 'invalid-tool-call') {
      const given = data?.input ?? (part.type === 'tool-call' ? part.input : {});
      const input = isObject(given) ? given : { [WRAPPER_KEY]: given };
      return [{ type: 'call', id: wireId(part.id), name: names.toWire(part.name), input, data }];
    }
    if (part.type === 'reasoning') return data ? [{ type: 'reasoning', text: part.text, data }] : [];
    if (part.type === 'file' && data) return [{ type: 'reasoning', text: '', data, file: part }];
    if (part.type === 'text' && data) return [{ type: 'text', text: part.text, data }];
    return fitContent([part], () => false).map((text) => ({ type: 'text', text: asObject(text).text as string }));
  }

  function closeUserMessage(): void {
    const results = open.map(({ call, result }) => toResult(call, result, rules.accepts));
    if (results.length + userParts.length > 0) history.push({ role: 'user', results, content: userParts });
    open = [];
    userParts = [];
  }

  for (const message of messages) {
    if (message.role === 'user') userParts.push(...fitContent(message.content, rules.accepts));
    else if (message.role === 'tool') {
      for (const result of message.content) {
        const waiting = open.find((entry) => entry.id === result.id && !entry.result);
        if (waiting) waiting.result = result;
        else
          userParts.push(
            ...fitContent([{ type: 'text', text: `Result of ${result.name}:` }, ...result.content], rules.accepts),
          );
      }
    } else {
      const said = message.content.map(toWireParts);
      const content = said.flat();
      if (content.every(isThought)) continue;
      closeUserMessage();
      message.content.forEach((part, index) => {
        const call = said[index]?.[0];
        if ('id' in part && call?.type === 'call') open.push({ id: part.id, call });
      });
      const last = history.at(-1);
      if (last?.role === 'assistant') last.content.push(...content);
      else history.push({ role: 'assistant', content });
    }
  }
  closeUserMessage();
  const filler = (): WireUserMessage => ({
    role: 'user',
    results: [],
    content: [{ type: 'text', text: '(no message)' }],
  });
  if (history.at(-1)?.role !== 'user' && messages.at(-1)?.role !== 'assistant') history.push(filler());
  if (rules.userFirst && history[0]?.role !== 'user') history.unshift(filler());
  return history;
}

/** For providers with no error flag on a result. */
export function markError(result: WireResult, text: string): string {
  return result.isError && !/^error\b/i.test(text) ? `Error: ${text}` : text;
}

/** For providers whose results hold only text: the files, to be shown in a user message after the results. */
export function filesOf(results: WireResult[]): Part[] {
  return results.flatMap(({ call, content }): Part[] => {
    const files = content.filter((part) => part.type === 'file');
    return files.length > 0 ? [{ type: 'text', text: `Files from the call of ${call.name}:` }, ...files] : [];
  });
}

export function resultText(result: WireResult): string {
  const lines = result.content.map((part) =>
    part.type === 'text' ? part.text : `[The ${part.mediaType} file follows]`,
  );
  return markError(result, lines.join('\n'));
}
