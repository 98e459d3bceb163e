import { hash } from 'node:crypto';
import {
  FerruleError,
  textOf,
  type AssistantMessage,
  type Message,
  type ModelReply,
  type ModelRequest,
} from '@ferrule/core';
import { compact, listRemovedCalls, transcript } from '../history/compaction.ts';
import { textTokens, tokensOf } from '../history/size.ts';
import { callsOf, messagesOf, withoutSignedReasoning } from '../state.ts';
import type { Offer } from '../calls/toolbox.ts';
import type { Entry } from './entry.ts';
import { generate } from './generate.ts';

const USABLE_SHARE_OF_WINDOW = 0.8;
/** Shrinking well below the limit keeps the prefix, and with it the provider's cache, for many steps. */
const COMPACTED_SHARE = 0.6;
const MAX_OVERFLOWS = 5;

const SUMMARY_PROMPT =
  'Summarize this part of a conversation for the assistant who will go on with it. Keep facts, names, numbers and decisions, and say which actions were already carried out. Reply with the summary alone.';

type Prompt = Pick<ModelRequest, 'outputSchema'> & { system: string };

function isOverflow(error: unknown): boolean {
  return error instanceof FerruleError && error.code === 'context-overflow';
}

async function shrink(entry: Entry, tokens: number): Promise<boolean> {
  const { strategy, model = entry.settings.model } = entry.settings.compaction ?? {};
  async function summarize(removed: Message[], previous: string | undefined, maxChars: number): Promise<string> {
    // In pieces, since what is removed may itself be larger than the window.
    const text = transcript(removed);
    const pieceChars = maxChars * 4;
    let summary = previous ?? '';
    for (let start = 0; start < text.length; start += pieceChars) {
      const piece = `${summary}\n${text.slice(start, start + pieceChars)}`.trim().toWellFormed();
      const reply = await generate(entry, model, {
        system: `${SUMMARY_PROMPT} Use at most ${maxChars} characters.`,
        messages: [{ role: 'user', content: [{ type: 'text', text: piece }] }],
      });
      summary = textOf(reply.message.content).slice(0, maxChars).toWellFormed();
    }
    return summary;
  }
  const changes = await compact(entry.state, {
    tokens: tokens * COMPACTED_SHARE,
    byRelevance: strategy === 'drop-least-relevant',
    summarize: strategy === 'summarize' ? summarize : listRemovedCalls,
  });
  if (changes) entry.rewrite(changes);
  return changes !== undefined;
}

/** The digest is the same for each step, as long as the prompt and the tools are. */
const lastPrefixes = new WeakMap<Offer, { system: string; prefix: string }>();

function prefixOf(system: string, offer: Offer): string {
  const last = lastPrefixes.get(offer);
  if (last?.system === system) return last.prefix;
  const prefix = hash('sha1', offer.digest + system, 'base64');
  lastPrefixes.set(offer, { system, prefix });
  return prefix;
}

function startNewPrefixIfChanged(entry: Entry, system: string, offer: Offer): void {
  const prefix = prefixOf(system, offer);
  const { earlier, steps } = entry.state;
  if (prefix !== entry.state.prefix)
    entry.rewrite({ prefix, earlier: withoutSignedReasoning(earlier), steps: withoutSignedReasoning(steps) });
}

/** Providers pair results with calls by id, so a missing or repeated one is replaced. */
function withDistinctCallIds(message: AssistantMessage): AssistantMessage {
  const ids = callsOf(message).map(({ id }) => id);
  if (ids.every(Boolean) && (ids.length < 2 || new Set(ids).size === ids.length)) return message;
  const fresh = (): string => `call_${crypto.randomUUID().slice(-12)}`;
  return { ...message, content: message.content.map((part) => ('id' in part ? { ...part, id: fresh() } : part)) };
}

function requestFor(entry: Entry, { system, outputSchema }: Prompt, offer: Offer, messages: Message[]): ModelRequest {
  const { settings, signal } = entry;
  const onDelta: ModelRequest['onDelta'] = (delta) => {
    if (!signal.aborted) entry.emit(delta);
  };
  const request: ModelRequest = { ...settings.modelOptions, messages, onDelta, signal };
  if (system) request.system = system;
  // Several providers cannot constrain the text and call tools in one request.
  if (offer.list.length > 0) request.tools = offer.list;
  else if (outputSchema) request.outputSchema = outputSchema;
  return request;
}

/** Gets the model's next reply, holding the history inside its window. */
export async function think(entry: Entry, prompt: Prompt, offer: Offer): Promise<ModelReply> {
  const { model, compaction } = entry.settings;
  startNewPrefixIfChanged(entry, prompt.system, offer);
  const window = compaction?.maxTokens ?? (model.contextWindow ?? Infinity) * USABLE_SHARE_OF_WINDOW;
  if (window < Infinity || entry.state.maxTokens !== undefined) {
    const room = Math.min(window - textTokens(prompt.system) - tokensOf(offer.list), entry.state.maxTokens ?? Infinity);
    if (tokensOf(messagesOf(entry.state)) > room) await shrink(entry, room);
  }
  for (let overflows = 0; ; overflows++) {
    const messages = messagesOf(entry.state);
    entry.emit({ type: 'reply-start', number: entry.state.replies });
    try {
      const reply = await generate(entry, model, requestFor(entry, prompt, offer, messages));
      const message = withDistinctCallIds(reply.message);
      return message === reply.message ? reply : { ...reply, message };
    } catch (error) {
      if (!isOverflow(error) || overflows === MAX_OVERFLOWS) throw error;
      const maxTokens = Math.floor(tokensOf(messages) * USABLE_SHARE_OF_WINDOW);
      entry.state.maxTokens = maxTokens;
      if (!(await shrink(entry, maxTokens))) throw error;
    }
  }
}
