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
import { A2AClientError, isRefusal, isTemporary } from '../error.ts';
import { sleep } from '../sleep.ts';
import { whileInReach, withDeadline } from './reach.ts';
import type { Remote } from './remote.ts';
import { pause, type State } from './state.ts';

/** How long a program waits that makes a new call itself. It has nothing to lose, and can try again. */
const UNSENT_PATIENCE_MS = 3000;
const FIRST_RETRY_MS = 50;
const SLOWEST_RETRY_MS = 2000;
const ANY_INPUT = {};

/** The agent's first event, which shows that the message arrived, and the stream after it if there is one. */
export type Arrival = { type: 'arrived'; first: StreamResponse; rest?: AsyncIterableIterator<StreamResponse> };

/** No try of this entry reached the agent. */
export class NotSentError extends FerruleError {
  constructor({ name }: Remote, cause: unknown) {
    super('unavailable', `${name} cannot be reached, so the request was not sent.`, { cause });
  }
}

/** Absent is not gone: a call of an agent or a workflow, or one that a person has approved, waits and then asks. */
export function waitsForAgent({ depthLeft, answers }: CallContext): boolean {
  return depthLeft !== undefined || Object.keys(answers).length > 0;
}

/** The task that holds the message being sent, if the agent lets us find it. */
export async function findTask(
  { client }: Remote,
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
    if (error instanceof A2AClientError && !isTemporary(error)) return undefined;
    throw error;
  }
}

async function sendOnce({ client }: Remote, message: Message, signal: AbortSignal): Promise<Arrival> {
  // The history is never needed, and would make each answer cost as much as all those before it.
  const configuration = { historyLength: 0 };
  if (!client.card.capabilities.streaming) {
    const params = { message, configuration: { ...configuration, returnImmediately: true } };
    return { type: 'arrived', first: await client.send(params, { signal }) };
  }
  const rest = client.stream({ message, configuration }, { signal });
  const { value: first } = await rest.next();
  if (!first) throw new FerruleError('outcome-unknown', `${client.card.name} closed the stream without an answer.`);
  return { type: 'arrived', first, rest };
}

/** Some agents answer only when the work is done. Meanwhile even a refusal to show a task proves that they are alive. */
function sendWatched(remote: Remote, message: Message, signal: AbortSignal): Promise<Arrival> {
  const query = { id: message.taskId ?? message.messageId, historyLength: 0 };
  return whileInReach(remote, {
    work: () => sendOnce(remote, message, signal),
    async probe(deadline) {
      await remote.client.getTask(query, { signal: deadline }).catch((error: unknown) => {
        const isUnanswered = isTemporary(error) && (error as A2AClientError).reason === undefined;
        if (isUnanswered || deadline.aborted) throw error;
      });
      return undefined;
    },
  });
}

/** §3.4.1 lets an agent refuse a context that the client chose. It has no code of its own for that. */
function refusesOurContext({ contextId, taskId }: Message, error: unknown): boolean {
  if (!contextId || taskId) return false;
  return isRefusal(error, 'INVALID_PARAMS') && /context/i.test((error as Error).message);
}

/** Tries again only while that cannot repeat anything: the message never left, or the agent de-duplicates durably. */
async function sendPatiently(
  remote: Remote,
  message: Message,
  options: { mayHaveArrived: boolean; unsentPatienceMs: number; stop: AbortSignal; wire: AbortSignal },
): Promise<Arrival> {
  let { mayHaveArrived } = options;
  const began = Date.now();
  for (let attempt = 0; ; attempt++) {
    try {
      return await sendWatched(remote, message, options.wire);
    } catch (cause) {
      if (refusesOurContext(message, cause))
        return sendPatiently(remote, { ...message, contextId: undefined }, options);
      if (!isTemporary(cause)) throw cause;
      if ((cause as A2AClientError).outcome === 'unknown') {
        if (remote.deduplication !== 'durable')
          throw new FerruleError('outcome-unknown', (cause as Error).message, { cause });
        mayHaveArrived = true;
      }
      const waitedMs = Date.now() - began;
      if (mayHaveArrived || message.taskId !== undefined) {
        if (waitedMs >= remote.unreachableMs) throw cause;
      } else if (waitedMs >= Math.min(remote.unreachableMs, options.unsentPatienceMs)) {
        throw new NotSentError(remote, cause);
      }
      await sleep(Math.min(FIRST_RETRY_MS * 1.5 ** attempt, SLOWEST_RETRY_MS), options.stop);
    }
  }
}

/** Sends as a tool of its own, so that "No silent repeat" asks when the message's fate is unknown. */
async function callSender(
  remote: Remote,
  sender: { state: State; input: Json; repeatable: boolean; run(this: void): Promise<void> },
  context: CallContext,
): Promise<Result | Pause> {
  const { state, input, repeatable, run } = sender;
  const sending = state.sending!;
  const tool = defineTool({ name: remote.name, description: '', input: ANY_INPUT, repeatable, run });
  const save: CallContext['save'] = (delivery, how) => {
    // A credential is not stored, so the answer that carries one must not be put off for a sibling's question.
    const waiting = how?.waiting && !sending.redacted;
    return context.save({ ...state, sending: { ...sending, delivery } } as Json, { ...how, waiting });
  };
  const outcome = await tool.call(input, childContext(context, { state: sending.delivery, save }));
  if (outcome.type === 'result') return outcome;
  const { questions, state: delivery } = outcome;
  return pause({ ...state, sending: { ...sending, delivery, doubtId: questions[0]?.id } }, questions);
}

/** Asks whether to send a request again, given the state with which it would start over. */
export function askBeforeResending(
  remote: Remote,
  state: State,
  input: Json,
  context: CallContext,
): Promise<Result | Pause> {
  const run = (): Promise<void> => Promise.reject(new FerruleError('outcome-unknown', 'The task is lost.'));
  return callSender(remote, { state, input, repeatable: false, run }, context);
}

/**
 * Sends one message, and sends it again only as "Private delegation" allows.
 * `wire` alone aborts the request: a stop must not cut off the reply that names the task to cancel.
 */
export async function deliver(
  remote: Remote,
  delivery: { state: State; message: Message; input: Json; resumed: boolean; wire: AbortSignal },
  context: CallContext,
): Promise<Arrival | Result | Pause> {
  const { state, message, input, resumed, wire } = delivery;
  const repeatable = remote.deduplication === 'durable';
  let arrival: Arrival | undefined;
  async function run(): Promise<void> {
    const mayHaveArrived = resumed && repeatable;
    const unsentPatienceMs = waitsForAgent(context) ? Infinity : UNSENT_PATIENCE_MS;
    arrival = await sendPatiently(remote, message, { mayHaveArrived, unsentPatienceMs, stop: context.signal, wire });
  }
  const outcome = await callSender(remote, { state, input, repeatable, run }, context);
  if (arrival) return arrival;

  const isAskedAlready = outcome.type === 'pause' && outcome.questions[0]?.id === state.sending!.doubtId;
  const isGivenUp = outcome.type === 'result' && outcome.isError;
  if (isAskedAlready || isGivenUp) return outcome;
  // Looking costs less than asking a person, and often settles it.
  const deadline = withDeadline(context.signal, remote.unreachableMs);
  const task = await findTask(remote, state, deadline).catch(() => undefined);
  context.signal.throwIfAborted();
  return task ? { type: 'arrived', first: { task } } : outcome;
}
