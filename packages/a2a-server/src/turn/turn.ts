import type { Artifact, Message, Metadata, Part, Task } from '@ferrule/a2a-protocol';
import type { Caller } from '../access/authenticator.ts';
import type { Json } from '../json.ts';
import type { TraceCarrier } from '../trace.ts';

/** What the agent says: text, parts, or parts with the other fields of a message. */
export type TurnContent = string | Part[] | Pick<Message, 'parts' | 'metadata' | 'extensions' | 'referenceTaskIds'>;

export interface EventOptions {
  /** Goes on the event. That of an ending is also merged into the task's metadata. */
  metadata?: Metadata;
}

/** What reaches a task outside its turns: the reply to a posting, or a message that `takesAsMail` let in. */
export interface Mail {
  postingId?: string;
  reply?: Json;
  message?: Message;
}

/** For an ending that leaves the task open. They need a store with mail, and `post` also needs a wake-up, however late. */
export interface MailOptions {
  /** Requests to people other than the caller, who find them in the server's `inbox`. An id is its own among all tasks. */
  post?: { id: string; topic: string; content: Json }[];
  /** The ids of postings that need no reply any more. */
  withdraw?: string[];
  /** How much of its mail the turn has dealt with. If there is more, the task is woken at once. */
  mailSeen?: number;
}

export interface PauseOptions extends EventOptions, MailOptions {
  /** Runs another turn at this time, unless a message or a cancel comes first. It needs a store with wake-ups. */
  wakeAt?: Date;
}

export interface SleepOptions extends EventOptions, MailOptions {
  /** What the status says while the task sleeps. */
  content?: TurnContent;
}

export interface EndOptions<State = never> extends EventOptions {
  /** The task's last state, stored in the same commit as the ending. */
  state?: State;
  /** If the task has more mail than this, it does not end: it keeps its last saved state, and is woken at once. */
  mailSeen?: number;
  /** Also runs `onCancel`, as durably as after a cancel: for work that the task leaves behind. Default false. */
  runOnCancel?: boolean;
}

export interface ArtifactOptions extends EventOptions {
  /** Adds the parts to the artifact with this id, which is created if there is none. By default they replace it. */
  append?: boolean;
  /** Seals the artifact. Only a later turn may replace it. Default false. */
  lastChunk?: boolean;
}

/** The reason of a turn's signal. `shutdown` means that the work is not given up: it goes on elsewhere or later. */
export class TurnAbortError extends Error {
  override readonly name: string = 'AbortError';
  readonly reason: 'cancel' | 'shutdown';

  constructor(reason: 'cancel' | 'shutdown', options?: ErrorOptions) {
    super(reason === 'cancel' ? 'The task was cancelled.' : 'The turn must stop here.', options);
    this.reason = reason;
  }
}

export interface TurnFacts<State> {
  readonly taskId: string;
  readonly contextId: string;
  readonly message: Message;
  /** The message's text parts, one to a line. */
  readonly text: string;
  /** Undefined on a server without `authenticate`. */
  readonly caller: Caller | undefined;
  readonly tenant: string | undefined;
  /** The last state that was saved for this task. Never sent to a client. */
  readonly state: State | undefined;
  /** 1, unless this is a repeat. */
  readonly attempt: number;
  /** Its reason is a `TurnAbortError`. */
  readonly signal: AbortSignal;
  /** The request's `metadata`. */
  readonly metadata: Metadata | undefined;
}

/** What `onCancel` gets. `message` is the caller's latest. */
export interface CanceledTurn<State = Json> extends TurnFacts<State> {
  readonly task: Task;
}

/**
 * The handling of one message. `status` and `artifact` wait only for back-pressure; the other methods wait for the
 * commit. All of them reject once the turn has ended or its task is cancelled.
 */
export interface Turn<State = Json> extends TurnFacts<State> {
  /** The URIs that the caller asked for and the card declares. */
  readonly extensions: string[];
  /** Empty when the caller takes anything. */
  readonly acceptedOutputModes: string[];
  /** True in a turn that a wake-up began. `message` is then the one that an earlier turn has already seen. */
  readonly woken?: boolean;
  /** True if the message came while a woken turn ran. `checkMessage` then saw the state before that turn's end. */
  readonly queued?: boolean;
  /** Aborted as soon as the server begins to close, while `signal` still leaves time to finish an action. */
  readonly closing?: AbortSignal;
  /** Stores the state, with all that was emitted before it. */
  save(this: void, state: State): Promise<void>;
  status(this: void, content?: TurnContent, options?: EventOptions): Promise<void>;
  artifact(
    this: void,
    artifact: Omit<Artifact, 'artifactId'> & { artifactId?: string },
    options?: ArtifactOptions,
  ): Promise<void>;
  /** This caller's earlier tasks in the same context, oldest first: the last 20 by default. */
  earlierTasks(this: void, options?: { limit?: number }): Promise<Task[]>;
  /**
   * Whether a message waits behind this woken turn. To let it go first, end with `sleep`.
   * Undefined if the store has no wake-ups.
   */
  hasQueued?(this: void): Promise<boolean>;
  /** The task's mail after the first `count` pieces, oldest first. Undefined if the store has no mail. */
  readMail?(this: void, count?: number): Promise<Mail[]>;
  /** Like `earlierTasks`, with the last state that each task saved. */
  earlierStates?(this: void, options?: { limit?: number }): Promise<{ task: Task; state: State | undefined }[]>;

  /** Ends the turn in input-required. The question and the state are stored together. */
  ask(this: void, content: TurnContent, state?: State, options?: PauseOptions): Promise<void>;
  /** Like `ask`, in auth-required. */
  requireAuth(this: void, content: TurnContent, state?: State, options?: PauseOptions): Promise<void>;
  /**
   * Ends the turn and runs another at `wakeAt`. The task stays `working` or, in a woken turn that has emitted no status,
   * keeps its question. Undefined if the store has no wake-ups.
   */
  sleep?(this: void, wakeAt: Date, state?: State, options?: SleepOptions): Promise<void>;
  /** Answers with a Message, if the caller has seen nothing of a task. Otherwise like `complete`. */
  reply(this: void, content: TurnContent, options?: EventOptions): Promise<void>;
  complete(this: void, content?: TurnContent, options?: EndOptions<State>): Promise<void>;
  fail(this: void, content: TurnContent, options?: EndOptions<State>): Promise<void>;
  reject(this: void, content: TurnContent, options?: EndOptions<State>): Promise<void>;
}

/** What is stored with a cancel job. */
export interface JobInput {
  caller?: Caller;
  tenant?: string;
  metadata?: Metadata;
  trace?: TraceCarrier;
}

/** What is stored with a turn, so that any process can run it. */
export interface TurnInput extends JobInput {
  message: Message;
  extensions?: string[];
  acceptedOutputModes?: string[];
  /** The message was stored while another turn ran. */
  queued?: true;
}
