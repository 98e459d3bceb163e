// The events that bring a client's messages up to date, within one run.
import type { CallItem, Item, Placed, TextItem } from '../items.ts';
import type { Transcript } from '../transcript.ts';
import { toInterrupt } from './interrupts.ts';
import { agentAbove, messagesFor, type AgUiMessage } from './messages.ts';

export type AgUiEvent = { type: string; [field: string]: unknown };

function openingOf({ id: messageId, type }: Placed<TextItem>): AgUiEvent[] {
  if (type === 'text') return [{ type: 'TEXT_MESSAGE_START', messageId, role: 'assistant' }];
  return [
    { type: 'REASONING_START', messageId },
    { type: 'REASONING_MESSAGE_START', messageId, role: 'reasoning' },
  ];
}

function closingOf({ id: messageId, type, citations }: Placed<TextItem>): AgUiEvent[] {
  if (type === 'text') return [{ type: 'TEXT_MESSAGE_END', messageId, metadata: citations && { citations } }];
  return [
    { type: 'REASONING_MESSAGE_END', messageId },
    { type: 'REASONING_END', messageId },
  ];
}

export class EventWriter {
  readonly #transcript: Transcript;
  /** What the client has: the text of each message, its calls, and the calls that have a result. */
  #texts = new Map<string, string>();
  #calls = new Set<string>();
  #results = new Set<string>();
  readonly #streaming = new Set<Placed<TextItem>>();
  /** Outermost first. */
  readonly #openAgents = new Set<Placed<CallItem>>();
  readonly #startedAgents = new Set<Placed<CallItem>>();

  /** `posted` are the messages as the client has them. They only decide what it is not sent again. */
  constructor(transcript: Transcript, posted: AgUiMessage[]) {
    this.#transcript = transcript;
    this.#remember(posted);
  }

  /** Whether the client holds text that these changes take back, which only a snapshot can remove. */
  needsSnapshot(changed: Item[]): boolean {
    return changed.some((item) => 'reply' in item && !item.text.startsWith(this.#texts.get(item.id) ?? ''));
  }

  snapshot(messages: AgUiMessage[]): AgUiEvent[] {
    const closings = [...this.#streaming].flatMap(closingOf);
    this.#streaming.clear();
    this.#remember(messages);
    return [...closings, { type: 'MESSAGES_SNAPSHOT', messages }];
  }

  write(changed: Item[]): AgUiEvent[] {
    const events: AgUiEvent[] = [];
    for (const item of changed) {
      const isText = item.type === 'text' || item.type === 'reasoning';
      if (isText) events.push(...this.#finishAgents(), ...this.#textEvents(item));
      else if (item.type === 'call' && item.isAgent) events.push(...this.#startAgent(item));
      else events.push(...messagesFor(item, this.#transcript).flatMap((message) => this.#eventsFor(message)));
    }
    return [...events, ...this.#finishAgents()];
  }

  /** Ends the run, once its task has settled. Calls of the page's tools come first, since a run has only one outcome. */
  finish(ids: { threadId: string; runId: string }): AgUiEvent[] {
    const { status, error, steps, items } = this.#transcript;
    if (status === 'failed') return [{ type: 'RUN_ERROR', message: error ?? 'The request failed.' }];
    const suspensions = [...this.#openAgents]
      .reverse()
      .map(({ id }): AgUiEvent => ({ type: 'SUBAGENT_FINISHED', subagentRunId: id, outcome: { type: 'suspended' } }));
    const result = items.all.findLast((item) => item.type === 'data')?.value ?? undefined;
    const pendingToolCallIds = steps.openQuestions.filter(({ isPageTool }) => isPageTool).map(({ id }) => id);
    const interrupts = steps.openQuestions.map((item) => {
      const asker = steps.callOf(item);
      return toInterrupt(item, asker && agentAbove(asker, this.#transcript)?.id);
    });
    let outcome: object = { type: status === 'canceled' ? 'cancelled' : 'success' };
    if (pendingToolCallIds.length > 0) outcome = { type: 'success', pendingToolCallIds };
    else if (interrupts.length > 0) outcome = { type: 'interrupt', interrupts };
    return [...suspensions, { type: 'RUN_FINISHED', ...ids, result, outcome, metadata: error && { error } }];
  }

  #remember(messages: AgUiMessage[]): void {
    this.#texts = new Map(messages.map(({ id, content }) => [id, typeof content === 'string' ? content : '']));
    this.#calls = new Set(messages.flatMap(({ toolCalls }) => toolCalls?.map(({ id }) => id) ?? []));
    this.#results = new Set(messages.flatMap(({ toolCallId }) => toolCallId ?? []));
  }

  #textEvents(item: Placed<TextItem>): AgUiEvent[] {
    const { id: messageId, type, text, state } = item;
    const delta = text.slice(this.#texts.get(messageId)?.length);
    const events: AgUiEvent[] = [];
    if (delta) {
      if (!this.#streaming.has(item)) events.push(...openingOf(item));
      this.#streaming.add(item);
      this.#texts.set(messageId, text);
      events.push({ type: type === 'text' ? 'TEXT_MESSAGE_CONTENT' : 'REASONING_MESSAGE_CONTENT', messageId, delta });
    }
    if (state !== 'writing' && this.#streaming.delete(item)) events.push(...closingOf(item));
    return events;
  }

  #eventsFor({
    id,
    role,
    content,
    toolCalls: [call] = [],
    toolCallId,
    error,
    activityType,
    subagentRunId,
  }: AgUiMessage): AgUiEvent[] {
    if (role === 'activity') return [{ type: 'ACTIVITY_SNAPSHOT', messageId: id, activityType, content }];
    if (call && !this.#calls.has(call.id)) {
      this.#calls.add(call.id);
      const shared = { toolCallId: call.id, subagentRunId };
      return [
        { type: 'TOOL_CALL_START', ...shared, toolCallName: call.function.name, parentMessageId: id },
        { type: 'TOOL_CALL_ARGS', ...shared, delta: call.function.arguments },
        { type: 'TOOL_CALL_END', ...shared },
      ];
    }
    if (toolCallId === undefined || this.#results.has(toolCallId)) return [];
    this.#results.add(toolCallId);
    const metadata = error === undefined ? undefined : { error };
    return [{ type: 'TOOL_CALL_RESULT', messageId: id, toolCallId, content, role, subagentRunId, metadata }];
  }

  /** A sub-agent that an earlier run suspended starts again in this one. Its result waits for the calls beneath it. */
  #startAgent(call: Placed<CallItem>): AgUiEvent[] {
    if (this.#startedAgents.has(call) || this.#results.has(call.id)) return [];
    this.#startedAgents.add(call);
    this.#openAgents.add(call);
    const above = agentAbove(call, this.#transcript);
    const [made] = messagesFor(call, this.#transcript);
    const parentSubagentRunId = above && this.#startedAgents.has(above) ? above.id : undefined;
    const started = { subagentRunId: call.id, name: call.name, parentToolCallId: call.id, parentSubagentRunId };
    return [...this.#eventsFor(made!), { type: 'SUBAGENT_STARTED', ...started }];
  }

  #finishAgents(): AgUiEvent[] {
    return [...this.#openAgents].reverse().flatMap((call) => {
      const { id: subagentRunId, ending } = call;
      if (!ending) return [];
      this.#openAgents.delete(call);
      const finished: AgUiEvent =
        ending.outcome === 'result'
          ? {
              type: 'SUBAGENT_FINISHED',
              subagentRunId,
              result: ending.output ?? undefined,
              outcome: { type: 'success' },
            }
          : { type: 'SUBAGENT_ERROR', subagentRunId, message: ending.error };
      return [finished, ...messagesFor(call, this.#transcript).flatMap((message) => this.#eventsFor(message))];
    });
  }
}
