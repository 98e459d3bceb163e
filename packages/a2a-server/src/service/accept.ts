// Taking a message in: the checks, then one write that stores it and enqueues its turn.
import { A2AError, TaskFold, type Message, type SendMessageRequest, type Task } from '@ferrule/a2a-protocol';
import { parseParts } from '@ferrule/a2a-protocol/wire';
import type { RequestContext, Core } from '../core.ts';
import { applyEntry, limitHistory, readEntry, stamp, taskOf } from '../log.ts';
import { capture, handOut } from '../state/capture.ts';
import type { TaskProgress, TaskWrite } from '../store/contract.ts';
import type { MessageCheck } from '../options.ts';
import { captureTrace } from '../trace.ts';
import { statusChange } from '../turn/events.ts';
import type { Mail, TurnInput } from '../turn/turn.ts';
import { Feed } from './feed.ts';
import { activeExtensions, checkModes, checkRequiredExtensions } from './negotiate.ts';
import { preparePush } from './push-configs.ts';
import { readTask, type TaskSnapshot } from './read-task.ts';
import { owned, ownerOf } from './scope.ts';
import { findTarget, isWokenFromPause, newTarget, type Target } from './target.ts';

export interface Accepted {
  /** As it was just after the message, or as it is now if the message was a duplicate. */
  task: Task;
  /** The last entry behind `task`, if the message was a duplicate. */
  lastEntry?: string;
  isNew: boolean;
  /** Placed just after `task`. The receiver closes it. */
  feed: Feed | undefined;
}

interface Intake {
  core: Core;
  context: RequestContext;
  params: SendMessageRequest;
  owner: string;
  extensions: string[];
  follows: boolean;
}

/** The write that stores a message, and the task as that write leaves it. */
interface Plan extends TaskSnapshot {
  write: TaskWrite;
}

/** An id stands for a task that holds the message and has yet to be read. Undefined means that the task changed meanwhile. */
type Outcome = Accepted | string | undefined;

export async function accept(
  core: Core,
  params: SendMessageRequest,
  context: RequestContext,
  follows: boolean,
): Promise<Accepted> {
  const { message } = params;
  const owner = ownerOf(core, context, params.tenant);
  const requested = message.extensions ? [...(context.extensions ?? []), ...message.extensions] : context.extensions;
  const intake = { core, context, params, owner, follows, extensions: activeExtensions(core, requested) };
  checkRequiredExtensions(core.options, intake.extensions);
  checkModes(core.options, params);
  const findFirst = async (): Promise<string | undefined> =>
    core.options.deduplicate === false ? undefined : core.store.connection.findMessage(owner, message.messageId);

  for (;;) {
    // The write finds a duplicate by itself, so only the hook needs a look ahead.
    let outcome: Outcome = core.options.checkMessage && (await findFirst());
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

async function tryAccept(intake: Intake): Promise<Outcome> {
  const { core, context, params, owner } = intake;
  const namesTask = params.message.taskId || context.findDestination;
  const target = namesTask ? await findTarget(core, context, owner, params.message) : newTarget(params.message);
  const { taskId, contextId, stored } = target;
  const input = inputOf(intake, { ...params.message, taskId, contextId });
  const before = stored && (await readTask(core, stored, needsHistory(intake)));
  const pushConfig = params.configuration?.taskPushNotificationConfig;
  const push = pushConfig && (await preparePush(core, { ...pushConfig, taskId }, context)).target;
  if (core.options.checkMessage || core.options.rewriteMessage) await runHooks(intake, input, target, before?.task);
  checkRoomToRun(core);

  const planFollowUp = target.isMail ? planMail : planResume;
  const plan = stored && before ? planFollowUp(stored, before, input) : planCreation(target, owner, input);
  if (!stored && context.firstState !== undefined)
    Object.assign(plan.write, core.states.plan(undefined, capture(context.firstState)).fields);
  plan.write.messageId = core.options.deduplicate === false ? undefined : input.message.messageId;
  plan.write.push = push;
  return commit(intake, plan);
}

function needsHistory({ core: { options }, params }: Intake): boolean {
  const checkReadsIt = options.checkMessage !== undefined && options.checkHistoryLength !== 0;
  return checkReadsIt || params.configuration?.historyLength !== 0;
}

function inputOf({ context, params, extensions }: Intake, message: Message): TurnInput {
  return {
    message,
    caller: context.caller,
    tenant: params.tenant || undefined,
    metadata: params.metadata,
    extensions: extensions.length > 0 ? extensions : undefined,
    acceptedOutputModes: params.configuration?.acceptedOutputModes,
    trace: captureTrace(context.headers),
  };
}

/** May change the parts of the input's message. */
async function runHooks(
  { core, extensions }: Intake,
  input: TurnInput,
  { stored, isMail }: Target,
  task?: Task,
): Promise<void> {
  const { options, states } = core;
  const { message, caller, tenant } = input;
  const saved = stored && (await states.read(stored.id, stored.savedState));
  let copy: Task | undefined;
  const check: MessageCheck<unknown> = {
    message,
    // A copy, since the answer to the caller is made from `task`. Most hooks never ask for it.
    get task() {
      return task && (copy ??= structuredClone(limitHistory({ ...task }, options.checkHistoryLength)));
    },
    state: saved && handOut(saved.value),
    caller,
    tenant,
    extensions,
    ...(isMail && { isMail }),
  };
  const parts = await options.rewriteMessage?.(check);
  if (parts) message.parts = parseParts(parts);
  await options.checkMessage?.(check);
}

function checkRoomToRun({ running, accepting, limits, closing }: Core): void {
  if (closing) throw new A2AError('UNAVAILABLE', 'The agent is shutting down.');
  if (running.size + accepting < limits.runningTurns) return;
  throw new A2AError('RESOURCE_EXHAUSTED', `This agent has reached its limit of ${limits.runningTurns} running turns.`);
}

function planCreation({ taskId, contextId }: Target, owner: string, input: TurnInput): Plan {
  const { status, row } = stamp('TASK_STATE_SUBMITTED');
  const task = { id: taskId, contextId, status, history: [input.message] };
  const write: TaskWrite = {
    taskId,
    owner,
    fence: 0,
    create: { contextId },
    events: [JSON.stringify({ task })],
    status: row,
    messageId: undefined,
    turn: { type: 'start', input: JSON.stringify(input) },
    push: undefined,
  };
  return { write, task, seq: 1 };
}

function planResume(stored: TaskProgress, before: TaskSnapshot, input: TurnInput): Plan {
  const { id: taskId, owner, fence } = stored;
  const { event, status } = statusChange(stored, 'TASK_STATE_WORKING');
  const events = [JSON.stringify({ message: input.message }), event];
  const work: Partial<TaskWrite> = isWokenFromPause(stored)
    ? { enqueue: JSON.stringify({ ...input, queued: true } satisfies TurnInput), ifNoneQueued: true }
    : { turn: { type: 'start', input: JSON.stringify(input) } };
  const fold = new TaskFold(before.task);
  for (const text of events) applyEntry(fold, readEntry(text));
  return {
    write: { taskId, owner, fence, events, status, ...work },
    task: fold.task as Task,
    seq: before.seq + events.length,
  };
}

/** The task's status stays as it is. A turn that is under way finds the mail, and a task that sleeps finds it when it wakes. */
function planMail({ id: taskId, owner, fence }: TaskProgress, before: TaskSnapshot, { message }: TurnInput): Plan {
  const event = JSON.stringify({ message } satisfies Mail);
  const fold = new TaskFold(before.task);
  applyEntry(fold, readEntry(event));
  return {
    write: { taskId, owner, fence, events: [event], mail: event },
    task: fold.task as Task,
    seq: before.seq + 1,
  };
}

async function commit({ core, context, follows }: Intake, { write, task, seq }: Plan): Promise<Outcome> {
  const feed = follows ? new Feed(core, write.taskId, context) : undefined;
  core.accepting++;
  try {
    const result = await core.store.write(write);
    if (result.type === 'written' && result.seq === seq) {
      if (feed) feed.seq = seq;
      return { task, feed, isNew: write.create !== undefined };
    }
    feed?.close();
    if (result.type === 'conflict') return undefined;
    // If the message was written, a woken turn has added events that `task` lacks.
    return result.type === 'duplicate' ? result.taskId : write.taskId;
  } catch (error) {
    feed?.close();
    throw error;
  } finally {
    core.accepting--;
  }
}

async function rejoin({ core, context, params, owner, follows }: Intake, taskId: string): Promise<Accepted> {
  if (params.message.taskId && params.message.taskId !== taskId) {
    throw new A2AError('INVALID_PARAMS', 'Invalid message.messageId: it was already used for another task.', {
      metadata: { field: 'message.messageId' },
    });
  }
  const feed = follows ? new Feed(core, taskId, context) : undefined;
  try {
    const { events, seq } = owned(await core.store.load(taskId), owner, taskId);
    if (feed) feed.seq = seq;
    return { task: taskOf(events), lastEntry: events.at(-1), feed, isNew: false };
  } catch (error) {
    feed?.close();
    throw error;
  }
}
