import { isTerminal, toContent } from '@ferrule/a2a-protocol';
import {
  answersTo,
  checkValue,
  createQuestion,
  errorResult,
  readState,
  stopReason,
  type CallContext,
  type Json,
  type Pause,
  type Question,
  type Result,
} from '@ferrule/core';
import { A2AClientError } from '../error.ts';
import { cancelRemote } from './cancel.ts';
import { deliver, type Arrival } from './deliver.ts';
import { follow } from './follow.ts';
import { isPassing, refused, type Link } from './link.ts';
import { answerToSend, outgoing, sharedContextId, withNewFiles } from './messages.ts';
import { outcomeOf } from './outcome.ts';
import { FORMAT, type State } from './state.ts';

type Outcome = Result | Pause;

function pause(state: State, questions: Question[]): Pause {
  return { type: 'pause', questions, state: state as Json };
}

/** An error result would let a model send the request again while the first still runs. So a person decides. */
function askAboutUnreachable({ name }: Link, state: State, why = 'cannot be reached'): Pause {
  const unreachable = createQuestion({
    kind: 'input',
    message: `${name} ${why}, and may still be working on the request. Try again, or give up?`,
    path: [name],
    schema: {
      type: 'object',
      properties: { choice: { type: 'string', enum: ['try-again', 'give-up'], default: 'give-up' } },
      required: ['choice'],
    },
  });
  return pause({ ...state, unreachable }, [unreachable]);
}

async function giveUp(link: Link, state: State, context: CallContext, why: string): Promise<Result> {
  const cancelled = await cancelRemote(link, state, context.signal).then(
    () => true,
    () => false,
  );
  context.signal.throwIfAborted();
  const result = errorResult(
    `${why} ${cancelled ? 'Its task is cancelled.' : 'Its task could not be cancelled, and may still take effect.'} Do not send the request again.`,
  );
  return cancelled ? result : { ...result, cancelPending: true };
}

/** A 0.1 agent does not refuse an answer for a task that has ended: it takes it for a new request. */
async function isTooLate({ client }: Link, { taskId }: State, { signal }: CallContext): Promise<boolean> {
  if (client.version !== '0.1' || !taskId) return false;
  const task = await client.getTask(taskId, { signal }).catch(() => undefined);
  return task !== undefined && isTerminal(task.status.state);
}

/** Sends what is to be sent, then follows the task. `resumed` says that an earlier entry may have sent it already. */
async function exchange(
  link: Link,
  start: State,
  entry: { input: Json; resumed: boolean },
  context: CallContext,
): Promise<Outcome> {
  const wire = new AbortController();
  let state = start;
  let arrival: Arrival | undefined;
  try {
    if (state.sending && (await isTooLate(link, state, context))) state = { ...state, sending: undefined };
    if (state.sending) {
      if (!entry.resumed) await context.save(state as Json);
      const message = await outgoing(link, state, entry.input, context);
      const delivered = await deliver(link, { ...entry, state, message, wire: wire.signal }, context).catch(
        (error: unknown) => {
          // Someone else answered or cancelled first. The task itself tells what came of that.
          if (!state.taskId || !refused(error, 'INVALID_PARAMS', 'UNSUPPORTED_OPERATION')) throw error;
          state = { ...state, askedIn: undefined };
        },
      );
      if (delivered?.type === 'pause') return delivered;
      if (delivered?.type === 'result' && delivered.isError)
        return await giveUp(link, state, context, `The user gave up the request to ${link.name}.`);
      if (delivered?.type === 'result' && !state.taskId) return delivered;
      if (delivered?.type === 'arrived') arrival = delivered;
      const { task, message: reply, statusUpdate, artifactUpdate } = arrival?.first ?? {};
      if (reply) return { type: 'result', content: reply.parts.map(toContent) };
      state = {
        ...state,
        sending: undefined,
        taskId: task?.id ?? (statusUpdate ?? artifactUpdate)?.taskId ?? state.taskId,
      };
    }
    await context.save(state as Json, { waiting: true });
    context.signal.throwIfAborted();
    context.signal.addEventListener('abort', () => wire.abort(context.signal.reason), {
      once: true,
      signal: wire.signal,
    });
    const task = await follow(
      link,
      { taskId: state.taskId!, arrival, answered: state.askedIn, signal: wire.signal },
      context,
    );
    return outcomeOf(link, task, state, context);
  } catch (error) {
    // A cancel rejects the save of a task id that arrived after it, so nobody else will ever know that id.
    if (stopReason(context.signal) === 'cancel' && arrival && !start.taskId)
      await cancelRemote(link, state, wire.signal).catch(() => {});
    context.signal.throwIfAborted();
    if (isPassing(error)) return askAboutUnreachable(link, state);
    if (refused(error, 'TASK_NOT_FOUND'))
      return errorResult(`${link.name} no longer knows this task. It may or may not have been carried out.`);
    if (!state.taskId || !(error instanceof A2AClientError)) throw error;
    if (error.code === 'limit') return giveUp(link, state, context, `${link.name} failed: ${error.message}`);
    // An expired token, say. The task lives on all the same.
    return askAboutUnreachable(link, state, `refuses to tell of its task (${error.message})`);
  } finally {
    wire.abort();
  }
}

async function begin(link: Link, input: Json, context: CallContext): Promise<Outcome> {
  const checked = await checkValue(link.inputSchema, input);
  if (!checked.ok)
    return errorResult(`Invalid arguments for ${link.name}: ${checked.problem}. Correct them and call it again.`);
  const requestId = crypto.randomUUID();
  const contextId =
    link.keepContext && context.conversationId !== undefined ? await sharedContextId(context) : crypto.randomUUID();
  return exchange(
    link,
    await withNewFiles(link, { ...FORMAT, requestId, contextId, sending: { messageId: requestId } }, context),
    { input, resumed: false },
    context,
  );
}

export async function callRemote(link: Link, input: Json, context: CallContext): Promise<Outcome> {
  const saved = readState<State>(context.state, FORMAT);
  if (!saved) return begin(link, input, context);
  const { unreachable, questions, ...state } = saved;
  const open = unreachable ? [unreachable] : questions;
  if (!open) return exchange(link, state, { input, resumed: true }, context);

  const answers = await answersTo(open, context.answers);
  const [answer] = Object.values(answers);
  if (!answer) return pause(saved, open);
  if (unreachable) {
    const again = answer.action === 'accept' && (answer.value as { choice: string }).choice === 'try-again';
    return again
      ? exchange(link, state, { input, resumed: true }, context)
      : giveUp(link, state, context, `${link.name} could not be reached, and the user gave up.`);
  }
  // Plain A2A has no way to decline, and any text could be taken for the answer.
  if (state.plain && answer.action !== 'accept')
    return giveUp(link, state, context, `The user chose not to answer ${link.name}.`);
  const answering = { ...state, sending: answerToSend(state, open, answers) };
  const accepts = Object.values(answers).some(({ action }) => action === 'accept');
  return exchange(
    link,
    accepts ? await withNewFiles(link, answering, context) : answering,
    { input, resumed: false },
    context,
  );
}
