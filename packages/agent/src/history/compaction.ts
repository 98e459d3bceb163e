import { textOf, type Message, type ToolResult } from '@ferrule/core';
import { cutResult, tokensOf } from './size.ts';
import {
  callsOf,
  filesGivenIn,
  filesProducedIn,
  messagesOf,
  resultsOf,
  withoutSignedReasoning,
  type AgentState,
} from '../state.ts';

/** Messages that stay or go together, so that a call is never parted from its result. */
type Unit = Message[];

export interface Compaction {
  /** The size to shrink the history to. */
  tokens: number;
  byRelevance: boolean;
  /** Words that stand for the removed messages and the summary before them, in about `maxChars`. */
  summarize(removed: Message[], previous: string | undefined, maxChars: number): string | Promise<string>;
}

const SUMMARY_SHARE = 0.2;
const CHARS_PER_TOKEN = 3;
const MIN_RESULT_CHARS = 200;

function split(messages: Message[], opener: Message['role']): Unit[] {
  const units: Unit[] = [];
  for (const message of messages) {
    if (message.role === opener || units.length === 0) units.push([message]);
    else units.at(-1)!.push(message);
  }
  return units;
}

export function transcript(messages: Message[]): string {
  const lines = messages.flatMap((message) => {
    if (message.role === 'tool')
      return message.content.map(({ name, content }) => `result of ${name}: ${textOf(content)}`);
    const text = textOf(message.content);
    const calls = callsOf(message).map(
      (call) => `call of ${call.name}: ${'input' in call ? JSON.stringify(call.input) : ''}`,
    );
    return text ? [`${message.role}: ${text}`, ...calls] : calls;
  });
  return lines.join('\n');
}

/** Words, and single characters of the scripts that are written without spaces. */
function termsOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{N}]{2,}/gu));
}

/** Orders units by the terms that they share with the focus; a rare term counts for more. Ties keep the oldest first. */
function leastRelevantFirst(units: Unit[], focus: string): Unit[] {
  const wanted = termsOf(focus);
  const shared = units.map((unit) => [...termsOf(transcript(unit))].filter((term) => wanted.has(term)));
  const spread = new Map<string, number>();
  for (const term of shared.flat()) spread.set(term, (spread.get(term) ?? 0) + 1);
  const scores = shared.map((terms) =>
    terms.reduce((sum, term) => sum + Math.log(units.length / spread.get(term)!), 0),
  );
  return [...units.keys()].sort((a, b) => scores[a]! - scores[b]!).map((index) => units[index]!);
}

/** Without a model's summary, the removed calls are still listed, so that the model does not make them again. */
export function listRemovedCalls(removed: Message[], previous: string | undefined, maxChars: number): string {
  const heading =
    'Older messages were removed to save space, with any calls listed here. Those calls were made already.';
  const calls = removed.flatMap(callsOf).filter((call) => call.type === 'tool-call');
  const lines = [
    ...(previous?.split('\n').slice(1) ?? []),
    ...calls.map(({ name, input }) => `${name} ${JSON.stringify(input)}`.slice(0, 120).toWellFormed()),
  ];
  let room = maxChars - heading.length;
  const firstKept = lines.findLastIndex((line) => (room -= line.length + 1) < 0) + 1;
  return [heading, ...lines.slice(firstKept)].join('\n');
}

/** The last resort: shortens the results that are left, by as much as the history is over. */
function cutResults(steps: Message[], excessTokens: number): Message[] {
  const results = resultsOf(steps).filter(({ pinned }) => !pinned);
  const size = tokensOf([{ role: 'tool', content: results }]);
  const maxChars = Math.max(MIN_RESULT_CHARS, Math.floor(((size - excessTokens) * CHARS_PER_TOKEN) / results.length));
  const cut = (result: ToolResult): ToolResult => cutResult(result, maxChars);
  return steps.map((message) =>
    message.role === 'tool' ? { ...message, content: message.content.map(cut) } : message,
  );
}

/** Shrinks the history. The request, the latest step and pinned results stay. Returns undefined if nothing can go. */
export async function compact(state: AgentState, how: Compaction): Promise<Partial<AgentState> | undefined> {
  const earlier = split(state.earlier, 'user');
  const steps = split(state.steps, 'assistant');
  let candidates = [...earlier, ...steps.slice(0, -1)].filter((unit) => !resultsOf(unit).some(({ pinned }) => pinned));
  if (how.byRelevance)
    candidates = leastRelevantFirst(
      candidates,
      `${textOf(state.request)}\n${transcript(steps.at(-1)?.slice(0, 1) ?? [])}`,
    );

  let size = tokensOf(messagesOf({ ...state, summary: undefined }));
  const removed = new Set<Unit>();
  for (const unit of candidates) {
    if (size <= how.tokens * (1 - SUMMARY_SHARE)) break;
    removed.add(unit);
    size -= tokensOf(unit);
  }
  const kept = (units: Unit[]): Message[] => units.filter((unit) => !removed.has(unit)).flat();
  const gone = (units: Unit[]): Message[] => units.filter((unit) => removed.has(unit)).flat();
  const keptSteps = size > how.tokens ? cutResults(kept(steps), size - how.tokens) : kept(steps);
  if (removed.size === 0 && tokensOf(keptSteps) >= tokensOf(state.steps)) return undefined;

  const maxChars = Math.max(MIN_RESULT_CHARS, Math.floor(how.tokens * SUMMARY_SHARE * CHARS_PER_TOKEN));
  return {
    earlier: withoutSignedReasoning(kept(earlier)),
    steps: withoutSignedReasoning(keptSteps),
    files: [...(state.files ?? []), ...filesProducedIn(gone(steps))],
    givenFiles: [...(state.givenFiles ?? []), ...filesGivenIn(gone(steps))],
    summary:
      removed.size > 0 ? await how.summarize(gone([...earlier, ...steps]), state.summary, maxChars) : state.summary,
  };
}
