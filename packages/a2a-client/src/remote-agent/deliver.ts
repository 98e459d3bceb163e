import type { Message, StreamResponse, Task } from '@ferrule/a2a-protocol';
import {
  childContext,
  defineTool,
  FerruleError,
  type CallContext,
  type Json,
  type Pause,
  type Result,
} from '@ferrule/core';
import { A2AClientError } from '../error.ts';
import { backOff, isPassing, refused, type Link } from './link.ts';
import type { State } from './state.ts';

/** A request that surely never left can safely fail, so it does not wait as long as work that is under way. */
const UNSENT_PATIENCE_MS = 3000;
const ANY_INPUT = {};

/** The agent's first event, which shows that the message arrived, and the stream after it if there is one. */
export type Arrival = { type: 'arrived'; first: StreamResponse; rest?: AsyncIterator<StreamResponse> };

/** The task that holds the message being sent, if the agent lets us find it. */
export async function findTask(
  { client }: Link,
  { taskId, contextId, sending }: State,
  signal: AbortSignal,
): Promise<Task | undefined> {
  try {
    if (!taskId && !contextId) return undefined;
    const tasks = taskId
      ? [await client.getTask(taskId, { signal })]
      : (await client.listTasks({ contextId, historyLength: 100 }, { signal })).tasks;
    return tasks.find(({ history }) => history?.some(({ messageId }) => messageId === sending?.messageId));
  } catch (error) {
    if (error instanceof A2AClientError && !isPassing(error)) return undefined;
    throw error;
  }
}

async function sendOnce({ client }: Link, message: Message, signal: AbortSignal): Promise<Arrival> {
  if (!client.card.capabilities.streaming) {
    return {
      type: 'arrived',
      first: await client.send({ message, configuration: { returnImmediately: true } }, { signal }),
    };
  }
  const rest = client.stream({ message }, { signal })[Symbol.asyncIterator]();
  const { value: first } = (await rest.next()) as { value?: StreamResponse };
  if (!first) throw new FerruleError('outcome-unknown', `${client.card.name} closed the stream without an answer.`);
  return { type: 'arrived', first, rest };
}

/** Tries again only while that cannot repeat anything: the message never left, or the agent de-duplicates. */
async function sendPatiently(
  link: Link,
  message: Message,
  options: { mayHaveArrived: boolean; stop: AbortSignal; wire: AbortSignal },
): Promise<Arrival> {
  let { mayHaveArrived } = options;
  const began = Date.now();
  for (let attempt = 0; ; attempt++) {
    try {
      return await sendOnce(link, message, options.wire);
    } catch (error) {
      if (
        message.contextId &&
        !message.taskId &&
        refused(error, 'INVALID_PARAMS') &&
        /context/i.test((error as Error).message)
      ) {
        // §3.4.1 lets an agent refuse a context that the client chose.
        return sendPatiently(link, { ...message, contextId: undefined }, options);
      }
      if (!isPassing(error)) throw error;
      const unknown = (error as A2AClientError).outcome === 'unknown';
      if (unknown && !link.deduplicates)
        throw new FerruleError('outcome-unknown', (error as Error).message, { cause: error });
      mayHaveArrived ||= unknown;
      const underWay = mayHaveArrived || message.taskId !== undefined;
      if (Date.now() - began >= (underWay ? link.unreachableMs : Math.min(link.unreachableMs, UNSENT_PATIENCE_MS))) {
        throw underWay
          ? error
          : new FerruleError('unavailable', `${link.name} cannot be reached, so the request was not sent.`, {
              cause: error,
              retryable: true,
            });
      }
      await backOff(attempt, options.stop);
    }
  }
}

/**
 * Sends one message under rule 6, as a tool of its own, so that rule 2 asks when its fate is unknown.
 * `wire` alone aborts the request: a stop must not cut off the reply that names the task to cancel.
 */
export async function deliver(
  link: Link,
  delivery: { state: State; message: Message; input: Json; resumed: boolean; wire: AbortSignal },
  context: CallContext,
): Promise<Arrival | Result | Pause> {
  const { state, message, input, resumed, wire } = delivery;
  let arrival: Arrival | undefined;
  const sender = defineTool({
    name: link.name,
    description: '',
    input: ANY_INPUT,
    repeatable: link.deduplicates,
    async run() {
      arrival = await sendPatiently(link, message, {
        mayHaveArrived: resumed && link.deduplicates,
        stop: context.signal,
        wire,
      });
    },
  });
  const wrap = (own: Json): Json => ({ ...state, sending: { ...state.sending, delivery: own } }) as Json;
  const before = state.sending!.delivery;
  const outcome = await sender.call(
    input,
    childContext(context, { state: before, save: (own) => context.save(wrap(own)) }),
  );
  if (arrival) return arrival;
  const askedAlready = outcome.type === 'pause' && JSON.stringify(before)?.includes(outcome.questions[0]!.id);
  // Looking costs less than asking a person, and often settles it.
  const task = askedAlready ? undefined : await findTask(link, state, context.signal).catch(() => undefined);
  context.signal.throwIfAborted();
  if (outcome.type === 'pause' && !task) return { ...outcome, state: wrap(outcome.state) };
  return task && !(outcome.type === 'result' && outcome.isError) ? { type: 'arrived', first: { task } } : outcome;
}
