// An ended A2A task never changes, so a retry is a new task that begins with the failed one's state.
import { setTimeout as sleep } from 'node:timers/promises';
import { A2AError, type Message } from '@ferrule/a2a-protocol';
import type { A2AService, Caller, Inbox, Overview, TaskDetails } from '@ferrule/a2a-server';
import { hasBegun } from '@ferrule/core/internal';
import { retryMessageId } from '../message/retry.ts';
import { readPrivateState, type PrivateState } from '../turn/private-state.ts';

const CANCEL_HOOK_WAIT_MS = 10_000;
const POLL_MS = 50;

export interface Backend {
  overview: Overview;
  inbox: Inbox | undefined;
  service: A2AService;
  /** The extensions that the card requires of every message. */
  extensions: string[];
}

export async function detailsOf({ overview }: Pick<Backend, 'overview'>, id: string): Promise<TaskDetails> {
  if (typeof id !== 'string') throw new A2AError('INVALID_PARAMS', "A task's id is needed.");
  const details = await overview.get(id);
  if (details) return details;
  throw new A2AError('TASK_NOT_FOUND', 'Task not found.', { metadata: { taskId: id } });
}

/** The task's owner, with the claims that they had when its last turn began. */
export function ownerOf({ callerId, savedState }: TaskDetails): Caller | undefined {
  if (callerId === undefined) return undefined;
  const { claims } = (savedState ?? {}) as Pick<PrivateState, 'claims'>;
  return { id: callerId, ...(claims !== undefined && { claims }) };
}

/** False if the task's cancel hook has still not succeeded after a while. */
export async function waitForCancelHook(backend: Pick<Backend, 'overview'>, id: string): Promise<boolean> {
  const deadline = Date.now() + CANCEL_HOOK_WAIT_MS;
  for (let waitMs = POLL_MS; (await backend.overview.get(id))?.isCanceling; waitMs *= 1.5) {
    if (Date.now() >= deadline) return false;
    await sleep(waitMs);
  }
  return true;
}

/** Its questions are asked anew, since their postings closed with the failed task. */
function retriedPrivateState(id: string, privateState: PrivateState): PrivateState {
  const {
    error: _error,
    addressed: _addressed,
    setAside: _setAside,
    unnotified: _unnotified,
    mailRead: _mailRead,
    awaiting: _awaiting,
    ...kept
  } = privateState;
  // A call that got no further than its approval starts over, as that question was refused or has expired.
  const run = hasBegun(privateState.run) ? privateState.run : undefined;
  return {
    ...kept,
    run,
    questions: [],
    runId: privateState.runId ?? id,
    retryOf: id,
    retries: (privateState.retries ?? 0) + 1,
  };
}

/** Gives the new task's id. The message's id is derived from the failed task's, so that repeating this gives the same task. */
export async function retryTask(backend: Backend, id: string, force: boolean): Promise<string> {
  const failed = await detailsOf(backend, id);
  const refuse = (problem: string): A2AError =>
    new A2AError('UNSUPPORTED_OPERATION', problem, { metadata: { taskId: id } });
  if (failed.state !== 'TASK_STATE_FAILED') throw refuse('Only a task that has failed can be retried.');
  const messageId = retryMessageId(id);
  const earlier = await backend.overview.findMessage(id, messageId);
  if (earlier !== undefined) return earlier;
  if (!(await waitForCancelHook(backend, id)))
    throw refuse('The work that this task left behind is still being cancelled. Try again later.');
  if (!force && !(await backend.overview.isLatest(id))) {
    const rival = await backend.overview.findMessage(id, messageId);
    if (rival !== undefined) return rival;
    throw refuse(
      'Its conversation has moved on, so the request may have been carried out since. Force the retry to go on all the same.',
    );
  }

  const privateState = readPrivateState(failed.savedState);
  const { taskId: _taskId, ...request } = failed.task.history![0] as Message;
  const { task } = await backend.service.sendMessage(
    {
      tenant: failed.tenant,
      message: { ...request, messageId },
      configuration: { returnImmediately: true, historyLength: 0 },
    },
    {
      caller: ownerOf(failed),
      extensions: backend.extensions,
      firstState: privateState && retriedPrivateState(id, privateState),
    },
  );
  return task!.id;
}
