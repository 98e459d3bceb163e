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

export interface Entry extends StoredTask {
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

export function newEntry({ taskId: id, owner, create }: TaskWrite, ordinal: number): Entry {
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

export function recordOf({ id, owner, contextId, ordinal, state, statusTimeMs, seq, fence }: Entry): TaskRecord {
  return { id, owner, contextId, ordinal, state, statusTimeMs, seq, fence };
}

export function storedOf(entry: Entry): StoredTask {
  return { ...recordOf(entry), events: [...entry.events] };
}

/** The push targets that lack some of the task's events. */
export function lagging({ push, seq }: Entry): PushTarget[] {
  return push ? [...push.values()].filter((each) => each.seq < seq) : [];
}

/** False if the write conflicts with the task as it is. */
export function isAllowed(
  entry: Entry | undefined,
  { create, fence, turn, ifNoneQueued, ifSaved, ifMailCount = Infinity }: TaskWrite,
): boolean {
  if (create) return !entry;
  if (entry?.fence !== fence) return false;
  if ((entry.mail?.length ?? 0) > ifMailCount) return false;
  const hasQueued = !!entry.queue?.length;
  if (ifNoneQueued && hasQueued) return false;
  if (turn?.type === 'end' && turn.next && !hasQueued) return false;
  return !ifSaved || hasSaved(entry, ifSaved);
}

function hasSaved(entry: Entry, { savedState, journalNumber = Infinity }: NonNullable<TaskWrite['ifSaved']>): boolean {
  return savedState === entry.savedState && (entry.journal?.at(-1)?.number ?? 0) <= journalNumber;
}

export function applyContent(entry: Entry, { events, status, state, journal, cancel, enqueue, mail }: TaskWrite): void {
  for (const event of events) {
    entry.seq = entry.events.push(event);
    entry.size += event.length;
  }
  if (status) {
    entry.state = status.state;
    entry.statusTimeMs = status.timeMs;
  }
  if (state !== undefined) entry.savedState = state;
  if (journal?.isSnapshot) entry.journal = [];
  if (journal) (entry.journal ??= []).push(journal);
  if (cancel !== undefined) entry.cancel = { input: cancel, attempt: 0 };
  if (mail !== undefined) (entry.mail ??= []).push(mail);
  if (enqueue !== undefined) (entry.queue ??= []).push(enqueue);
}

const newTurn = (input: string): StoredTurn => ({ input, attempt: 0, releases: 0 });

export function applyTurn(entry: Entry, change: NonNullable<TaskWrite['turn']>): void {
  const { turn } = entry;
  entry.fence++;
  if (change.type === 'start') entry.turn = newTurn(change.input);
  else if (change.type === 'release') entry.turn = turn && { ...turn, releases: turn.releases + 1 };
  else if (change.next) entry.turn = newTurn(entry.queue?.shift() as string);
  else {
    const { wakeAtMs } = change;
    entry.queue = undefined;
    entry.turn =
      turn && wakeAtMs !== undefined ? { ...newTurn(turn.input), wakeAtMs, sleptIn: entry.state } : undefined;
  }
}
