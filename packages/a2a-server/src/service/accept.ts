// Taking a message in: the checks, then one write that stores it and enqueues its turn.
import {
  A2AError,
  isInterrupted,
  isTerminal,
  type Message,
  type SendMessageRequest,
  type Task,
} from '@ferrule/a2a-protocol';
import type { Call, Core, Destination } from '../core.ts';
import { stamp, taskOf } from '../log.ts';
import type { StoredTask, TaskRecord, TaskWrite } from '../store/contract.ts';
import { captureTrace } from '../trace.ts';
import { statusChange } from '../turn/events.ts';
import type { TurnInput } from '../turn/turn.ts';
import { Feed } from './feed.ts';
import { newId } from './ids.ts';
import { activeExtensions, checkModes, checkRequiredExtensions } from './negotiate.ts';
import { preparePush } from './push-configs.ts';
import { owned, ownerOf } from './scope.ts';

export interface Accepted {
  /** As it was just after the message, or as it is now if the message was a duplicate. */
  task: Task;
  /** The last entry behind `task`, unless the task is new. */
  lastEntry?: string;
  isNew: boolean;
  /** Placed just after `task`. The receiver closes it. */
  feed: Feed | undefined;
}

interface Intake {
  core: Core;
  call: Call;
  params: SendMessageRequest;
  owner: string;
  extensions: string[];
  follows: boolean;
}

export async function accept(core: Core, params: SendMessageRequest, call: Call, follows: boolean): Promise<Accepted> {
  const { message } = params;
  const owner = ownerOf(core, call, params.tenant);
  const requested = message.extensions ? [...(call.extensions ?? []), ...message.extensions] : call.extensions;
  const intake = { core, call, params, owner, follows, extensions: activeExtensions(core.options, requested) };
  checkRequiredExtensions(core.options, intake.extensions);
  checkModes(core.options, params);
  const findFirst = async (): Promise<string | undefined> =>
    core.options.deduplicate === false ? undefined : core.store.findMessage(owner, message.messageId);

  for (;;) {
    // The write finds a duplicate by itself, so only the hook needs a look ahead.
    let outcome: Accepted | string | undefined = core.options.checkMessage && (await findFirst());
    try {
      outcome ??= await tryAccept(intake);
    } catch (error) {
      // A message that was once accepted is never refused, whatever has become of its task.
      outcome = error instanceof A2AError ? await findFirst() : undefined;
      if (outcome === undefined) throw error;
    }
    if (typeof outcome === 'string') return rejoin(intake, outcome);
    if (outcome) return outcome;
  }
}

/** The task that a message goes to. `stored` is undefined for one that the message creates. */
interface Target {
  taskId: string;
  contextId: string;
  stored?: StoredTask & { savedState: string | undefined };
}

function newTarget({ params }: Intake, destination?: Destination): Target {
  return {
    taskId: destination?.taskId ?? newId(),
    contextId: destination?.contextId ?? (params.message.contextId || newId()),
  };
}

async function findTarget(intake: Intake): Promise<Target> {
  const { core, call, params, owner } = intake;
  const destination = await call.findDestination?.();
  const taskId = destination?.taskId ?? params.message.taskId ?? '';
  const found = await core.store.load(taskId);
  if (destination && !found) return newTarget(intake, destination);
  const stored = owned(found, owner, taskId);
  if (!destination) checkContext(stored, params.message);
  checkTakesMessages(stored);
  return { taskId, contextId: stored.contextId, stored };
}

function inputOf({ call, params, extensions }: Intake, message: Message): TurnInput {
  return {
    message,
    caller: call.caller,
    tenant: params.tenant || undefined,
    metadata: params.metadata,
    extensions: extensions.length > 0 ? extensions : undefined,
    acceptedOutputModes: params.configuration?.acceptedOutputModes,
    trace: captureTrace(call.headers),
  };
}

/** Gives the first task's id for a duplicate, and undefined if the task changed meanwhile. */
async function tryAccept(intake: Intake): Promise<Accepted | string | undefined> {
  const { core, call, params, owner, extensions } = intake;
  const { store, options } = core;
  const namesTask = params.message.taskId || call.findDestination;
  const { taskId, contextId, stored } = namesTask ? await findTarget(intake) : newTarget(intake);
  const message = { ...params.message, taskId, contextId };
  const input = inputOf(intake, message);
  const pushConfig = params.configuration?.taskPushNotificationConfig;
  const push = pushConfig && (await preparePush(core, { ...pushConfig, taskId }, call)).target;
  if (options.checkMessage) {
    const state: unknown = stored?.savedState === undefined ? undefined : JSON.parse(stored.savedState);
    await options.checkMessage({
      message,
      task: stored && taskOf(stored.events),
      state,
      caller: call.caller,
      tenant: input.tenant,
      extensions,
    });
  }
  checkRoomToRun(core);

  const write: TaskWrite = {
    taskId,
    owner,
    fence: stored?.fence ?? 0,
    create: stored ? undefined : { contextId },
    events: [],
    status: undefined,
    messageId: options.deduplicate === false ? undefined : message.messageId,
    turn: { type: 'start', input: JSON.stringify(input) },
    push,
  };
  const task = stored ? resume(stored, input, write) : begin(contextId, input, write);

  const feed = intake.follows ? new Feed(core, taskId, call) : undefined;
  core.accepting++;
  try {
    const result = await store.write(write);
    if (result.type === 'written') {
      if (feed) feed.seq = result.seq;
      return { task, feed, isNew: !stored };
    }
    feed?.close();
    return result.type === 'duplicate' ? result.taskId : undefined;
  } catch (error) {
    feed?.close();
    throw error;
  } finally {
    core.accepting--;
  }
}

function begin(contextId: string, { message }: TurnInput, write: TaskWrite): Task {
  const { status, row } = stamp('TASK_STATE_SUBMITTED');
  const task = { id: write.taskId, contextId, status, history: [message] };
  write.events.push(JSON.stringify({ task }));
  write.status = row;
  return task;
}

function resume(stored: StoredTask, { message }: TurnInput, write: TaskWrite): Task {
  const { event, status } = statusChange(stored, 'TASK_STATE_WORKING');
  write.events.push(JSON.stringify({ message }), event);
  write.status = status;
  return taskOf([...stored.events, ...write.events]);
}

function checkContext(task: TaskRecord, { contextId }: Message): void {
  if (!contextId || contextId === task.contextId) return;
  throw new A2AError('INVALID_PARAMS', 'Invalid message.contextId: the task belongs to another context.', {
    metadata: { field: 'message.contextId' },
  });
}

function checkTakesMessages({ id: taskId, state: taskState }: TaskRecord): void {
  if (isInterrupted(taskState)) return;
  const problem = isTerminal(taskState)
    ? 'The task has ended. Send the message without a taskId to start a new task in its context.'
    : 'The task is still working on an earlier message. Wait until it asks for input, or cancel it.';
  throw new A2AError('UNSUPPORTED_OPERATION', problem, { metadata: { taskId, taskState } });
}

function checkRoomToRun({ running, accepting, limits, closing }: Core): void {
  if (closing) throw new A2AError('UNAVAILABLE', 'The agent is shutting down.');
  if (running.size + accepting < limits.runningTurns) return;
  throw new A2AError('RESOURCE_EXHAUSTED', `This agent has reached its limit of ${limits.runningTurns} running turns.`);
}

async function rejoin({ core, call, params, owner, follows }: Intake, taskId: string): Promise<Accepted> {
  if (params.message.taskId && params.message.taskId !== taskId) {
    throw new A2AError('INVALID_PARAMS', 'Invalid message.messageId: it was already used for another task.', {
      metadata: { field: 'message.messageId' },
    });
  }
  const feed = follows ? new Feed(core, taskId, call) : undefined;
  try {
    const { events, seq } = owned(await core.store.load(taskId), owner, taskId);
    if (feed) feed.seq = seq;
    return { task: taskOf(events), lastEntry: events.at(-1), feed, isNew: false };
  } catch (error) {
    feed?.close();
    throw error;
  }
}
