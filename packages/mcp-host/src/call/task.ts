import type { StandardSchemaV1 } from '@modelcontextprotocol/client';
import type { Connection } from '../connection/connection.ts';
import { Failure, isAbsence, rpcErrorOf, toFailure } from '../failure.ts';
import { isObject, sleep, type Fields } from '../util.ts';
import { queueResponses, receiveRequests } from './inputs.ts';
import { connectionFor, send, type Reply } from './live.ts';
import { pause, saveWaiting, snapshot, type Round } from './state.ts';

export const ANY_RESULT: StandardSchemaV1<Fields> = {
  '~standard': { version: 1, vendor: 'ferrule', validate: (value) => ({ value: value as Fields }) },
};

const DEFAULT_POLL_MS = 1000;
const FASTEST_POLL_MS = 20;
/** A longer wait between polls is a pause, which holds nothing. */
const LONGEST_HELD_POLL_MS = 10_000;
const SLOWEST_POLL_MS = 60_000;

function taskRequest(round: Round, method: string, params: Fields = {}): Promise<Fields> {
  const { signal } = round.context;
  const supervisor = round.supervisor();
  const taskId = round.state.task!.id;
  const options = { signal, timeout: supervisor.limits.callTimeoutMs };
  const request = (connection: Connection): Promise<Fields> =>
    connection.client.request({ method, params: { taskId, ...params, ...connection.meta() } }, ANY_RESULT, options);
  return supervisor.request(request, signal);
}

async function sendResponses(round: Round, inputResponses: Record<string, Fields>): Promise<void> {
  const { state } = round;
  try {
    await taskRequest(round, 'tasks/update', { inputResponses });
    state.task!.answered.push(...Object.keys(inputResponses));
  } catch (error) {
    // They were delivered before a crash, or do not fit. If the task still lists its requests, they are asked again.
    if (!rpcErrorOf(error)) throw error;
  }
  delete state.responses;
  await saveWaiting(round);
}

/** A task outlives its connection, so an outage is sat out for as long as a call may be silent. */
async function poll(round: Round): Promise<Fields> {
  const { state, context } = round;
  const { callTimeoutMs, restartDelayMs } = round.supervisor().limits;
  for (const deadline = Date.now() + callTimeoutMs; ; await sleep(restartDelayMs, context.signal)) {
    try {
      if (state.responses) await sendResponses(round, state.responses);
      return await taskRequest(round, 'tasks/get');
    } catch (error) {
      context.signal.throwIfAborted();
      if (!(error instanceof Failure) || (round.isPatient && isAbsence(error))) throw error;
      const { kind, message, code } = toFailure(error);
      if (kind === 'sign-in') throw error;
      const forgotten = code === 'not-found' || code === 'invalid-input';
      if (forgotten) {
        delete state.task;
        delete state.responses;
        round.canResend = false;
        await context.save(snapshot(state));
      }
      if (forgotten || Date.now() >= deadline)
        throw new Failure('unknown', 'unavailable', `its task was lost: ${message}`);
    }
  }
}

/** Revision 2025-11-25 delivers a task's result, and its questions, in answer to `tasks/result`. */
async function legacyResult(round: Round, taskId: string): Promise<Reply> {
  return send(round, await connectionFor(round), {
    name: 'tasks/result',
    taskId,
    send: ({ client }, options) => client.request({ method: 'tasks/result', params: { taskId } }, ANY_RESULT, options),
  });
}

/** Polls until the task ends or needs a person. Its id is saved first, so that a restart goes on from here. */
export async function followTask(round: Round): Promise<Reply> {
  const { state, context } = round;
  const { id, legacy, answered } = state.task!;
  await saveWaiting(round);
  for (let said: unknown; ;) {
    const { status, statusMessage, result, error, inputRequests, pollIntervalMs, pollInterval } = await poll(round);
    if (typeof statusMessage === 'string' && statusMessage !== said)
      context.emit({ type: 'progress', message: statusMessage });
    said = statusMessage;
    if (status === 'cancelled') throw new Failure('refused', 'server-error', 'its task was cancelled');
    if (legacy && status !== 'working') return legacyResult(round, id);
    if (status === 'completed') return { result: isObject(result) ? result : {} };
    if (status === 'failed') {
      throw new Failure(
        'refused',
        'server-error',
        `its task failed: ${String(isObject(error) ? error.message : statusMessage)}`,
      );
    }
    const fresh = Object.entries(isObject(inputRequests) ? inputRequests : {}).filter(
      ([key]) => !answered.includes(key),
    );
    if (fresh.length > 0) {
      const { questions, responses } = await receiveRequests(round, fresh);
      queueResponses(round, responses);
      if (questions.length > 0) return pause(round, questions);
    } else {
      const delayMs = Math.max(Number(pollIntervalMs ?? pollInterval) || DEFAULT_POLL_MS, FASTEST_POLL_MS);
      if (delayMs > LONGEST_HELD_POLL_MS) return pause(round, [], Math.min(delayMs, SLOWEST_POLL_MS));
      await sleep(delayMs, context.signal);
    }
  }
}

/** A task that has ended, or that the server has forgotten, needs no cancelling. */
export async function cancelTask(round: Round): Promise<void> {
  await taskRequest(round, 'tasks/cancel').catch((error: unknown) => {
    if (!rpcErrorOf(error)) throw error;
  });
}
