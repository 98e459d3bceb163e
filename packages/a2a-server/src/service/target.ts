// Which task a message goes to, and whether that task takes it.
import { A2AError, isInterrupted, isTerminal, type Message } from '@ferrule/a2a-protocol';
import type { RequestContext, Core, Destination } from '../core.ts';
import { readEntry } from '../log.ts';
import { handOut } from '../state/capture.ts';
import type { TaskProgress, TaskRecord } from '../store/contract.ts';
import { newId } from './ids.ts';
import { owned } from './scope.ts';

export interface Target {
  taskId: string;
  contextId: string;
  /** Undefined for a task that the message creates. */
  stored?: TaskProgress;
  /** The message goes to the task's mail. */
  isMail?: boolean;
}

export function newTarget(message: Message, destination?: Destination): Target {
  return {
    taskId: destination?.taskId ?? newId(),
    contextId: destination?.contextId ?? (message.contextId || newId()),
  };
}

/** A wake-up runs a turn while the caller still holds a question. The answer must wait for that turn, not cut it off. */
export function isWokenFromPause({ sleptIn, state }: TaskProgress): boolean {
  return sleptIn !== undefined && isInterrupted(sleptIn) && !isTerminal(state);
}

function checkContext(task: TaskRecord, { contextId }: Message): void {
  if (!contextId || contextId === task.contextId) return;
  throw new A2AError('INVALID_PARAMS', 'Invalid message.contextId: the task belongs to another context.', {
    metadata: { field: 'message.contextId' },
  });
}

function checkTakesMessage(task: TaskProgress): void {
  const { id: taskId, state: taskState } = task;
  if (isWokenFromPause(task) ? !task.queued : isInterrupted(taskState)) return;
  const problem = isTerminal(taskState)
    ? 'The task has ended. Send the message without a taskId to start a new task in its context.'
    : 'The task is still working on an earlier message. Wait until it asks for input, or cancel it.';
  throw new A2AError('UNSUPPORTED_OPERATION', problem, { metadata: { taskId, taskState } });
}

async function takesAsMail({ options, store, states }: Core, task: TaskProgress, message: Message): Promise<boolean> {
  if (!options.takesAsMail || !store.has('mail') || isTerminal(task.state)) return false;
  const saved = await states.read(task.id, task.savedState);
  const [opening] = saved ? [] : await store.events(task.id, 0);
  const request = opening === undefined ? undefined : readEntry(opening).task?.history?.[0];
  return options.takesAsMail({ message, state: saved && handOut(saved.value), taskState: task.state, request });
}

/** For a message that names a task, itself or through `context.findDestination`. */
export async function findTarget(
  core: Core,
  context: RequestContext,
  owner: string,
  message: Message,
): Promise<Target> {
  const destination = await context.findDestination?.();
  const taskId = destination?.taskId ?? message.taskId ?? '';
  const found = await core.store.peek(taskId);
  if (destination && !found) {
    // A deleted task may have had this id.
    core.summaries.forget(taskId);
    return newTarget(message, destination);
  }
  const stored = owned(found, owner, taskId);
  if (!destination) checkContext(stored, message);
  const isMail = await takesAsMail(core, stored, message);
  if (!isMail) checkTakesMessage(stored);
  return { taskId, contextId: stored.contextId, stored, isMail };
}
