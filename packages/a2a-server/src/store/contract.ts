// The contract between the server and a store. Events, states and inputs are JSON text that a store keeps as it is.
import type { TaskState } from '@ferrule/a2a-protocol';
import type { Logger } from '../logger.ts';

export interface TaskStore {
  /** Each server opens one connection, and closes it when it closes. `agentName` is that of its card. */
  open(context: { logger?: Logger; agentName?: string }): Promise<StoreConnection>;
}

/** The small indexed row beside a task's event log. */
export interface TaskRecord {
  id: string;
  /** Stands for the caller and the tenant together. May be empty. */
  owner: string;
  contextId: string;
  /** Grows in the order in which tasks are created. */
  ordinal: number;
  state: TaskState;
  statusTimeMs: number;
  /** How many events the log holds. The first event is number 1. */
  seq: number;
  /** The fencing number. It grows with each write that has `turn`, and each time a turn is handed out. */
  fence: number;
}

export interface StoredTask extends TaskRecord {
  /** Exactly `seq` of them. */
  events: string[];
}

/** A task without its log. */
export interface TaskProgress extends TaskRecord {
  savedState: string | undefined;
  /** If the task's turn was woken and has been handed out, the state in which the task slept. */
  sleptIn?: TaskState;
  /** How many inputs wait behind the task's turn. */
  queued?: number;
  /** Set while the task's turn sleeps. */
  wakeAtMs?: number;
  /** Whether its cancel hook has yet to succeed. */
  hasCancel?: boolean;
}

/**
 * What a store does beyond the basic contract. The server uses the fields of a write that belong to an ability only if
 * the store lists it.
 *
 * - `wake-ups` needs `peek`. It adds `turn.wakeAtMs`, `turn.next`, `enqueue` and `ifNoneQueued` to a write.
 * - `journal` needs `readJournal`. It adds `journal` and `ifSaved`.
 * - `blobs` needs `readBlobs`. It adds `blobs`.
 * - `mail` needs `wake-ups`, `readMail`, `getPosting` and `listPostings`. It adds `mail`, `ifMailCount`, `post`,
 *   `withdraw` and `closes`.
 * - `overview` needs `peek`, `listAll`, `takeCensus` and `deleteTask`.
 */
export type StoreAbility = 'wake-ups' | 'journal' | 'blobs' | 'mail' | 'overview';

/** A request of a task to people other than its caller, which they find by its topic. */
export interface PostingWrite {
  /** Its own among all tasks. Posting it again replaces the earlier one. */
  id: string;
  topic: string;
  text: string;
  postedMs: number;
}

export interface StoredPosting extends PostingWrite {
  taskId: string;
  /** Grows in the order of posting. */
  place: number;
  /** False once it is closed or withdrawn, or its task has ended. */
  isOpen: boolean;
  /** The mail of the write that closed it. */
  reply: string | undefined;
}

export interface OverviewQuery {
  state?: TaskState;
  ownerPrefix?: string;
  /** Only tasks whose status is older. */
  beforeMs?: number;
  /** Only tasks with a lower id. */
  beforeId?: string;
  limit: number;
}

export interface Census {
  /** For each state that is not terminal and has tasks. */
  open: { state: TaskState; count: number; oldestMs: number }[];
  oldestPostingMs: number | undefined;
}

/** A large private state is kept as a snapshot and the changes since. `savedState` then only refers to them. */
export interface JournalEntry {
  /** One more than that of the entry before it. */
  number: number;
  text: string;
  /** A snapshot deletes all other entries of the task, and ends the task's use of the blobs that only they held. */
  isSnapshot: boolean;
}

/** A large string that events, inputs or journal entries refer to. It is kept once, until no task uses it. */
export interface StoredBlob {
  /** A digest of the owner and the text. */
  key: string;
  text: string;
  /** Only this write's journal entry refers to it. */
  isInJournal: boolean;
}

export interface TurnEnd {
  type: 'end';
  /** Hands out a turn with the same input at this time, counting its attempts anew. Any later `turn` replaces it. */
  wakeAtMs?: number;
  /** Starts a turn with the oldest queued input, and conflicts if there is none. Any other ending empties the queue. */
  next?: true;
}

/** All of it is applied or none of it. Each push target of the task gets a job when there are events. */
export interface TaskWrite {
  taskId: string;
  owner: string;
  /** The task's fence as the writer saw it. Ignored with `create`. */
  fence: number;
  /** Makes the task, and conflicts if it exists. `status` is then given too. */
  create?: { contextId: string };
  events: string[];
  /** `events` without their bulk. A listing that asks for outlines may give these in their place. */
  outline?: string[];
  status?: { state: TaskState; timeMs: number };
  /** Replaces the handler's private state. */
  state?: string;
  /** Claimed for this task, once per owner. A taken one makes the write a `duplicate`, even if it also conflicts. */
  messageId?: string;
  /** `start` enqueues a turn, `end` removes it, and `release` enqueues it again without counting a crash. */
  turn?: { type: 'start'; input: string } | TurnEnd | { type: 'release' };
  /** Enqueues the cancel hook with this input. */
  cancel?: string;
  /** Adds or replaces a push target first, so that it gets this write's events. */
  push?: { id: string; config: string };
  /** Queues an input behind the task's turn. Without `turn`, the fence stays, so that turn goes on. */
  enqueue?: string;
  /** The write conflicts if an input is queued. */
  ifNoneQueued?: true;
  journal?: JournalEntry;
  /** The write conflicts unless the task has this `savedState` and, if it is given, no journal entry after this one. */
  ifSaved?: { savedState: string | undefined; journalNumber?: number };
  blobs?: StoredBlob[];
  /** Appended to the task's mail, which only its turns read. Without `turn` the fence stays, so a turn goes on. */
  mail?: string;
  /** The write conflicts if the task has more mail than this. */
  ifMailCount?: number;
  post?: PostingWrite[];
  /** Closes these postings of the task with no reply. A terminal `status` closes them all. */
  withdraw?: string[];
  /** Closes this posting, with `mail` as its reply. The write conflicts unless it is an open posting of the task. */
  closes?: string;
}

export type WriteResult =
  | { type: 'written'; seq: number }
  /** The fence has moved, or the task is absent, or it exists in spite of `create`. */
  | { type: 'conflict' }
  | { type: 'duplicate'; taskId: string };

export interface TaskQuery {
  owner: string;
  contextId?: string;
  state?: TaskState;
  /** Inclusive. */
  sinceMs?: number;
  /** Only tasks that sort after this place. The task that was there may have moved or gone. */
  after?: { statusTimeMs: number; ordinal: number };
  limit: number;
  /** The outlines of writes will do. */
  outlines?: boolean;
}

export type ListedTask = Pick<StoredTask, 'id' | 'ordinal' | 'statusTimeMs' | 'events'>;

export interface PushProgress {
  /** Events up to this one are dealt with. */
  seq: number;
  /** Failed deliveries of the next event. */
  failures: number;
  /** No delivery before this time. */
  dueMs: number;
}

export interface PushTarget extends PushProgress {
  id: string;
  config: string;
}

/** A task just after a write or a hand-out. `events` are the last of its log, if the store has them at hand. */
export interface TaskNotice extends Pick<TaskRecord, 'seq' | 'fence' | 'state'> {
  events?: string[];
}

export interface TurnJob {
  /** With the fence that this hand-out set. */
  task: TaskRecord;
  input: string;
  state: string | undefined;
  /** Hand-outs of this turn, this one included. */
  attempt: number;
  /** How many of them ended in a `release`. The others were crashes. */
  releases: number;
  /** If a wake-up began this turn, the state in which the task slept. */
  sleptIn?: TaskState;
}

export interface CancelJob {
  taskId: string;
  input: string;
  attempt: number;
}

/** Undefined when the job is done. */
export type JobResult = { retryAfterMs: number } | undefined;

/**
 * The server's side. A store runs each job at least once, on any started connection, and again if that one dies.
 * A task's turns and its cancel hook run one after another, never together; so do the jobs of one push target.
 * These functions do not reject.
 */
export interface StoreWorker {
  /** The attempt and the fence are stored before this call. Only a write with `turn: end` removes the turn. */
  runTurn(job: TurnJob): Promise<JobResult>;
  runCancel(job: CancelJob): Promise<JobResult>;
  /** Delivers all that the target lacks, so jobs may be merged, as long as one starts after the last write. */
  runPush(job: { taskId: string; targetId: string }): Promise<JobResult>;
}

/** A change resolves once it is durable, and no read shows it earlier. */
export interface StoreConnection {
  /** False if the tasks end with the process. The card then says that de-duplication is not durable. */
  readonly durable?: boolean;
  /**
   * In Ferrule's stores this is not enumerable. A wrapper that spreads the connection may know only the basic contract,
   * so it gets the newer kinds of write only if it passes this on by name.
   */
  readonly abilities?: readonly StoreAbility[];

  /** Begins to hand out work, including what earlier processes left. */
  start(worker: StoreWorker): Promise<void>;
  /** Hands out no more work, and resolves when the jobs in progress have returned. Reads and writes go on. */
  stop(): Promise<void>;
  close(): Promise<void>;

  write(write: TaskWrite): Promise<WriteResult>;
  get(taskId: string): Promise<TaskRecord | undefined>;
  /** One consistent view of the record, the log and the private state. */
  load(taskId: string): Promise<(StoredTask & { savedState: string | undefined }) | undefined>;
  /** Like `load`, without the cost of the log. */
  peek?(taskId: string): Promise<TaskProgress | undefined>;
  /** One consistent view of the entries that follow `afterNumber`, in order. */
  readJournal?(taskId: string, afterNumber: number): Promise<JournalEntry[]>;
  /** The text for each key, or undefined for one that is gone. */
  readBlobs?(keys: string[]): Promise<(string | undefined)[]>;
  /** The task's mail after the first `count` pieces, in order. */
  readMail?(taskId: string, count: number): Promise<string[]>;
  getPosting?(id: string): Promise<StoredPosting | undefined>;
  /** The open ones, in order of place. */
  listPostings?(topic: string, afterPlace: number, limit: number): Promise<StoredPosting[]>;
  /** Tasks of any owner, highest id first. */
  listAll?(query: OverviewQuery): Promise<TaskRecord[]>;
  takeCensus?(): Promise<Census>;
  /** Deletes an ended task with all that it holds. False if it is absent or open, or its cancel hook is still to run. */
  deleteTask?(taskId: string): Promise<boolean>;
  /** Rejects if a write of some size cannot be stored now. `/health` calls it after a write has failed. */
  probe?(): Promise<void>;
  /** The events that follow `afterSeq`: a page of bounded size, and empty only when there are none. */
  events(taskId: string, afterSeq: number): Promise<string[]>;
  /** Latest status first, then highest ordinal. `total` ignores `after` and `limit`. */
  list(query: TaskQuery): Promise<{ tasks: ListedTask[]; total: number }>;
  /** The last `limit` tasks of the same owner and context that were created before this one, oldest first. */
  earlier(task: TaskRecord, limit: number): Promise<StoredTask[]>;
  /** The task that claimed this message id. */
  findMessage(owner: string, messageId: string): Promise<string | undefined>;
  /**
   * Tells of every commit from now on, on any connection, also for a task that does not exist yet. Notices may be
   * merged or late, and a commit that only saves a state needs none. A store that may have missed some calls the
   * listener with none. Returns the way to stop.
   */
  watch(taskId: string, listener: (notice?: TaskNotice) => void): () => void;

  /** A new target starts at the task's present `seq`. A replaced one keeps its `seq` and forgets its failures. */
  putPush(taskId: string, target: { id: string; config: string }): Promise<void>;
  deletePush(taskId: string, targetId: string): Promise<void>;
  /** In order of id, by code unit. */
  pushTargets(taskId: string): Promise<PushTarget[]>;
  /** Does nothing if the target is gone, or is already past `progress.seq`. */
  advancePush(taskId: string, targetId: string, progress: PushProgress): Promise<void>;
}
