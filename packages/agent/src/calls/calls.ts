import {
  errorResult,
  repairInput,
  type InvalidToolCall,
  type ToolCall,
  type Message,
  type Pause,
  type Result,
  type ToolResult,
} from '@ferrule/core';
import { immutable, type Child } from '@ferrule/core/internal';
import { cutResult } from '../history/size.ts';
import type { Entry } from '../loop/entry.ts';
import { attachmentsOf, callsOf, messagesOf, type CallState } from '../state.ts';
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

/** The calls of the model's latest reply that have no result yet, as the scheduler takes them. */
function childrenOf(entry: Entry, toolbox: Toolbox, lookup: Lookup): Child[] {
  const { settings, scope } = entry;
  const parts = callsOf(entry.state.steps.at(-1));
  const attachments = attachmentsOf(entry.state);
  const middleware = settings.middleware?.flatMap(({ tool }) => tool ?? []);
  const approves: Child['approves'] = (call) =>
    toolbox.approves(call, messagesOf({ ...entry.state, earlier: [] }), scope);

  const children = entry.state.calls!.map((stored, index): Child | undefined => {
    if (stored.result) return undefined;
    const part = parts[index]!;
    const record = (call: CallState): void => entry.update({ calls: entry.state.calls!.with(index, call) });
    return {
      attachments,
      middleware,
      approves,
      name: part.name,
      input: part.type === 'tool-call' ? part.input : null,
      stored,
      find: () =>
        part.type === 'tool-call' ? lookup.find(part.name) : errorResult(`This call did not run. ${part.error}`),
      onChange: record,
      onEnd({ result, owed }) {
        if (owed) entry.update({ owed: [...(entry.state.owed ?? []), owed] });
        const ended = { id: stored.id, result: toToolResult(part, result, settings.limits.resultChars) };
        // A lone call's result goes into the history before any save.
        record(parts.length > 1 ? immutable(ended) : ended);
      },
    };
  });
  return children.filter((child) => child !== undefined);
}

/** Runs the open calls of the latest reply. Returns a pause, or nothing once their results are in the history. */
export async function runCalls(entry: Entry, toolbox: Toolbox, offer: Offer | undefined): Promise<Pause | undefined> {
  const { scheduler } = entry;
  for (const child of childrenOf(entry, toolbox, new Lookup(toolbox, entry.scope, offer))) scheduler.start(child);
  await scheduler.ended();
  if (scheduler.hasSuspended) return scheduler.pause();

  const { calls, steps, unseenFiles, repeats = 0 } = entry.state;
  const marked = markRepeats(
    steps,
    calls!.map(({ result }) => result!),
  );
  const files: Message[] = unseenFiles ? [{ role: 'user', content: unseenFiles }] : [];
  entry.append({ role: 'tool', content: marked.results }, ...files);
  entry.update({ calls: undefined, unseenFiles: undefined });
  if (marked.repeats > 0) entry.update({ repeats: repeats + marked.repeats });
  // The last result shares this save, so it is stored once, in the history.
  await scheduler.save();
  return undefined;
}
