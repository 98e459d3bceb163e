// One task of the memory store, and what a write does to it.
import type { TaskState } from '@ferrule/a2a-protocol';
import type { JournalEntry, PushTarget, StoredTask, TaskRecord, TaskWrite } from '../contract.ts';

interface StoredTurn {
  input: string;
  attempt: number;
  releases: number;
  /** Set while the turn sleeps. */
  wakeAtMs?: number;
  sleptIn?: TaskState;
}

export interface MemoryTask extends StoredTask {
  savedState: string | undefined;
  journal: JournalEntry[] | undefined;
  messageIds: string[];
  size: number;
  /** Whether it is in the queue of tasks that may expire. */
  retired: boolean;
  turn: StoredTurn | undefined;
  /** The inputs that wait behind the turn. */
  queue: string[] | undefined;
  mail: string[] | undefined;
  cancel: { input: string; attempt: number } | undefined;
  push: Map<string, PushTarget> | undefined;
}

export function newTask({ taskId: id, owner, create }: TaskWrite, ordinal: number): MemoryTask {
  return {
    id,
    owner,
    contextId: create?.contextId ?? '',
    ordinal,
    state: 'TASK_STATE_SUBMITTED',
    statusTimeMs: 0,
    seq: 0,
    fence: 0,
    events: [],
    savedState: undefined,
    journal: undefined,
    messageIds: [],
    size: 0,
    retired: false,
    turn: undefined,
    queue: undefined,
    mail: undefined,
    cancel: undefined,
    push: undefined,
  };
}

export function recordOf({ id, owner, contextId, ordinal, state, statusTimeMs, seq, fence }: MemoryTask): TaskRecord {
  return { id, owner, contextId, ordinal, state, statusTimeMs, seq, fence };
}

export function storedOf(task: MemoryTask): StoredTask {
  return { ...recordOf(task), events: [...task.events] };
}

/** The push targets that lack some of the task's events. */
export function lagging({ push, seq }: MemoryTask): PushTarget[] {
  return push ? [...push.values()].filter((each) => each.seq < seq) : [];
}

/** False if the write conflicts with the task as it is. */
export function isAllowed(
  task: MemoryTask | undefined,
  { create, fence, turn, ifNoneQueued, ifSaved, ifMailCount = Infinity }: TaskWrite,
): boolean {
  if (create) return !task;
  if (task?.fence !== fence) return false;
  if ((task.mail?.length ?? 0) > ifMailCount) return false;
  const hasQueued = !!task.queue?.length;
  if (ifNoneQueued && hasQueued) return false;
  if (turn?.type === 'end' && turn.next && !hasQueued) return false;
  return !ifSaved || hasSaved(task, ifSaved);
}

function hasSaved(
  task: MemoryTask,
  { savedState, journalNumber = Infinity }: NonNullable<TaskWrite['ifSaved']>,
): boolean {
  return savedState === task.savedState && (task.journal?.at(-1)?.number ?? 0) <= journalNumber;
}

export function applyContent(
  task: MemoryTask,
  { events, status, state, journal, cancel, enqueue, mail }: TaskWrite,
): void {
  for (const event of events) {
    task.seq = task.events.push(event);
    task.size += event.length;
  }
  if (status) {
    task.state = status.state;
    task.statusTimeMs = status.timeMs;
  }
  if (state !== undefined) task.savedState = state;
  if (journal?.isSnapshot) task.journal = [];
  if (journal) (task.journal ??= []).push(journal);
  if (cancel !== undefined) task.cancel = { input: cancel, attempt: 0 };
  if (mail !== undefined) (task.mail ??= []).push(mail);
  if (enqueue !== undefined) (task.queue ??= []).push(enqueue);
}

const newTurn = (input: string): StoredTurn => ({ input, attempt: 0, releases: 0 });

export function applyTurn(task: MemoryTask, change: NonNullable<TaskWrite['turn']>): void {
  const { turn } = task;
  task.fence++;
  if (change.type === 'start') task.turn = newTurn(change.input);
  else if (change.type === 'release') task.turn = turn && { ...turn, releases: turn.releases + 1 };
  else if (change.next) task.turn = newTurn(task.queue?.shift() as string);
  else {
    const { wakeAtMs } = change;
    task.queue = undefined;
    task.turn = turn && wakeAtMs !== undefined ? { ...newTurn(turn.input), wakeAtMs, sleptIn: task.state } : undefined;
  }
}
