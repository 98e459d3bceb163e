import {
  errorResult,
  repairInput,
  type InvalidToolCall,
  type ToolCall,
  type Pause,
  type Result,
  type ToolResult,
} from '@ferrule/core';
import { immutable, type Child } from '@ferrule/core/internal';
import { cutResult } from '../history/size.ts';
import type { Entry } from '../loop/entry.ts';
import { callsOf, messagesOf, type CallState } from '../state.ts';
import { Lookup } from './lookup.ts';
import { markRepeats } from './repeats.ts';
import type { Offer, Toolbox } from './toolbox.ts';

function toToolResult({ id, name }: { id: string; name: string }, result: Result, maxChars: number): ToolResult {
  const { content, isError, pinned, note } = result;
  // A list of our own, since the tool may go on changing the one that it returned.
  const whole: ToolResult = { type: 'tool-result', id, name, content: [...content] };
  if (isError) whole.isError = isError;
  if (pinned) whole.pinned = pinned;
  const cut = cutResult(whole, maxChars);
  if (note) cut.content.push({ type: 'text', text: note });
  return cut;
}

/** The history keeps the model's own words, and the call gets them repaired, before any middleware or approval. */
export function newCall(call: ToolCall | InvalidToolCall, offer: Offer): CallState {
  const id = crypto.randomUUID();
  const schema = offer.byName.get(call.name)?.inputSchema;
  if (call.type !== 'tool-call' || !schema) return { id };
  const repaired = repairInput(call.input, schema);
  return repaired === call.input ? { id } : { id, editedInput: repaired };
}

/** Starts the calls of the model's latest reply that have no result yet. */
function startCalls(entry: Entry, toolbox: Toolbox, offer: Offer | undefined): void {
  const { settings, scope, state, scheduler } = entry;
  const parts = callsOf(state.steps.at(-1));
  const lookup = new Lookup(toolbox, scope, offer);
  const attachments = entry.attachments();
  const middleware = settings.middleware?.flatMap(({ tool }) => tool ?? []);
  const approves: Child['approves'] = (call) => toolbox.approves(call, messagesOf({ ...state, earlier: [] }), scope);

  function record(index: number, call: CallState): void {
    // A store passes over what is `immutable`. A lone call differs in every save, so it would gain nothing.
    state.calls = state.calls!.with(index, parts.length > 1 ? immutable(call) : call);
  }

  state.calls!.forEach((stored, index) => {
    if (stored.result) return;
    const part = parts[index]!;
    scheduler.start({
      attachments,
      middleware,
      approves,
      name: part.name,
      input: part.type === 'tool-call' ? part.input : null,
      stored,
      find: () =>
        part.type === 'tool-call' ? lookup.find(part.name) : errorResult(`This call did not run. ${part.error}`),
      onChange: (call) => record(index, call),
      onEnd({ result, owed }) {
        if (owed) state.owed = [...(state.owed ?? []), owed];
        record(index, { id: stored.id, result: toToolResult(part, result, settings.limits.resultChars) });
      },
    });
  });
}

/** Runs the open calls of the latest reply. Returns a pause, or nothing once their results are in the history. */
export async function runCalls(entry: Entry, toolbox: Toolbox, offer: Offer | undefined): Promise<Pause | undefined> {
  const { scheduler, state } = entry;
  startCalls(entry, toolbox, offer);
  await scheduler.ended();
  if (scheduler.hasSuspended) return scheduler.pause();

  const results = state.calls!.map(({ result }) => result!);
  const marked = markRepeats(state.steps, results);
  entry.append({ role: 'tool', content: marked.results });
  if (state.unseenFiles) entry.append({ role: 'user', content: state.unseenFiles });
  if (marked.repeats > 0) state.repeats = (state.repeats ?? 0) + marked.repeats;
  state.calls = undefined;
  state.unseenFiles = undefined;
  // The last result shares this save, so it is stored once, in the history.
  await scheduler.save();
  return undefined;
}
