import { isInterrupted, textOf, type Message, type Metadata, type TaskState } from '@ferrule/a2a-protocol';
import type { Caller } from '../access/authenticator.ts';
import type { Core } from '../core.ts';
import type { Json } from '../json.ts';
import { capture, handOut } from '../state/capture.ts';
import type { TaskRecord, TurnJob } from '../store/contract.ts';
import { earlierStates, earlierTasks } from './earlier.ts';
import { statusChange, type ArtifactLedger, type StatusChange } from './events.ts';
import {
  TurnAbortError,
  type EndOptions,
  type Mail,
  type MailOptions,
  type PauseOptions,
  type SleepOptions,
  type Turn,
  type TurnContent,
  type TurnInput,
} from './turn.ts';
import type { Ending, TurnWriter } from './writer.ts';

/** What the handler's calls need of the run that they belong to. */
export interface TurnControl {
  readonly signal: AbortSignal;
  readonly closing: AbortSignal;
  readonly writer: TurnWriter;
  /** Throws once the turn has ended or lost its fence. */
  assertOpen(): void;
  /** Ends the turn and its task. */
  finish(
    change: StatusChange,
    state: Json | undefined,
    how: Pick<EndOptions, 'runOnCancel' | 'mailSeen'>,
  ): Promise<void>;
  /** Ends the turn alone. */
  end(ending: Ending, state?: Json): Promise<void>;
}

const DONE = Promise.resolve();
/** Later dates have no four-digit year, which stores need. */
const LAST_WAKE_MS = Date.UTC(9999, 0);

const captureIfGiven = (state: unknown): Json | undefined => (state === undefined ? undefined : capture(state));

function wakeMsOf(wakeAt: Date): number {
  const timeMs = wakeAt instanceof Date ? wakeAt.getTime() : NaN;
  if (Number.isNaN(timeMs)) throw new TypeError('`wakeAt` must be a valid Date.');
  return Math.min(Math.max(timeMs, 0), LAST_WAKE_MS);
}

async function readMail({ store }: Core, taskId: string, count: number): Promise<Mail[]> {
  const texts = await store.whole((await store.connection.readMail?.(taskId, count)) ?? []);
  return texts.map((text) => JSON.parse(text) as Mail);
}

type MailFields = Pick<Ending, 'post' | 'withdraw' | 'ifMailCount'>;

function mailFields({ store }: Core, { post, withdraw, mailSeen }: MailOptions = {}): MailFields {
  const hasMail = store.has('mail');
  if (post?.length && !hasMail) throw new TypeError('`post` needs a store with mail, and this one has none.');
  if (!hasMail) return {};
  const postedMs = Date.now();
  const postings = post?.map(({ id, topic, content }) => ({ id, topic, text: JSON.stringify(content), postedMs }));
  return { post: postings, withdraw, ifMailCount: mailSeen };
}

type Method<Name extends keyof Turn> = Turn<unknown>[Name];

/** The handler's view of a run. Its methods are bound, since handlers may take them apart. */
export class HandlerTurn implements Turn<unknown> {
  readonly taskId: string;
  readonly contextId: string;
  readonly message: Message;
  readonly text: string;
  readonly caller: Caller | undefined;
  readonly tenant: string | undefined;
  readonly metadata: Metadata | undefined;
  readonly extensions: string[];
  readonly acceptedOutputModes: string[];
  readonly attempt: number;
  readonly woken: boolean;
  readonly queued: boolean;
  readonly sleep: Method<'sleep'>;
  readonly hasQueued: Method<'hasQueued'>;
  readonly readMail: Method<'readMail'>;
  state: unknown;

  readonly #core: Core;
  readonly #run: TurnControl;
  readonly #task: TaskRecord;
  readonly #artifacts: ArtifactLedger;
  #hasEmitted: boolean;
  /** In a woken turn, the question of the pause stays the task's status until the handler gives another. */
  #showsQuestion: boolean;

  constructor(core: Core, run: TurnControl, job: TurnJob, input: TurnInput, artifacts: ArtifactLedger) {
    const { task } = job;
    this.#core = core;
    this.#run = run;
    this.#task = task;
    this.#artifacts = artifacts;
    this.#hasEmitted = task.seq > 1;
    this.#showsQuestion = isInterrupted(task.state);
    this.taskId = task.id;
    this.contextId = task.contextId;
    this.message = input.message;
    this.text = textOf(input.message.parts);
    this.caller = input.caller;
    this.tenant = input.tenant;
    this.metadata = input.metadata;
    this.extensions = input.extensions ?? [];
    this.acceptedOutputModes = input.acceptedOutputModes ?? [];
    this.attempt = job.attempt;
    this.woken = job.sleptIn !== undefined;
    this.queued = !this.woken && input.queued === true;
    this.state = run.writer.state === undefined ? undefined : handOut(run.writer.state);
    if (core.store.has('mail')) this.readMail = (count = 0) => readMail(core, task.id, count);
    if (core.store.has('wake-ups')) {
      this.sleep = (wakeAt, state, options) => this.#act(() => this.#sleep(wakeAt, state, options));
      this.hasQueued = async () => this.woken && Boolean((await core.store.peek(task.id))?.queued);
    }
  }

  get signal(): AbortSignal {
    return this.#run.signal;
  }

  get closing(): AbortSignal {
    return this.#run.closing;
  }

  readonly save: Method<'save'> = (state) =>
    this.#act(() => {
      const { writer } = this.#run;
      return writer.save(capture(state, writer.state)).then(() => void (this.state = state));
    });

  readonly status: Method<'status'> = (content, options) =>
    this.#act(() => {
      const change = statusChange(this.#task, 'TASK_STATE_WORKING', content, options);
      this.#hasEmitted = true;
      this.#showsQuestion = false;
      return this.#run.writer.addStatus(change);
    });

  readonly artifact: Method<'artifact'> = (artifact, options) =>
    this.#act(() => {
      this.#hasEmitted = true;
      return this.#run.writer.addArtifact(this.#artifacts.event(artifact, options));
    });

  readonly earlierTasks: Method<'earlierTasks'> = (options) => earlierTasks(this.#core, this.#task, options?.limit);

  readonly earlierStates: Method<'earlierStates'> = (options) => earlierStates(this.#core, this.#task, options?.limit);

  readonly ask: Method<'ask'> = (content, state, options) =>
    this.#act(() => this.#pause('TASK_STATE_INPUT_REQUIRED', content, state, options));

  readonly requireAuth: Method<'requireAuth'> = (content, state, options) =>
    this.#act(() => this.#pause('TASK_STATE_AUTH_REQUIRED', content, state, options));

  readonly reply: Method<'reply'> = (content, options) =>
    this.#finish('TASK_STATE_COMPLETED', content, { ...options, direct: !this.#hasEmitted || undefined });

  readonly complete: Method<'complete'> = (content, options) => this.#finish('TASK_STATE_COMPLETED', content, options);

  readonly fail: Method<'fail'> = (content, options) => this.#finish('TASK_STATE_FAILED', content, options);

  readonly reject: Method<'reject'> = (content, options) => this.#finish('TASK_STATE_REJECTED', content, options);

  /** A call that is not awaited must not bring the process down, so its failure is logged as well as returned. */
  #act(action: () => Promise<void> | undefined): Promise<void> {
    let result: Promise<void> | undefined;
    try {
      this.#run.assertOpen();
      result = action();
    } catch (err) {
      if (!(err instanceof TurnAbortError))
        this.#core.options.logger?.warn({ err, taskId: this.#task.id }, 'A turn refused a call');
      result = Promise.reject(err);
    }
    result?.catch(() => {});
    return result ?? DONE;
  }

  #finish(
    taskState: TaskState,
    content?: TurnContent,
    options?: EndOptions<unknown> & { direct?: true },
  ): Promise<void> {
    return this.#act(() => {
      const change = statusChange(this.#task, taskState, content, options);
      const mailSeen = this.#core.store.has('mail') ? options?.mailSeen : undefined;
      return this.#run.finish(change, captureIfGiven(options?.state), { runOnCancel: options?.runOnCancel, mailSeen });
    });
  }

  #pause(taskState: TaskState, content: TurnContent, state: unknown, options?: PauseOptions): Promise<void> {
    const change = statusChange(this.#task, taskState, content, options);
    const wakeAtMs = options?.wakeAt === undefined ? undefined : wakeMsOf(options.wakeAt);
    const mail = mailFields(this.#core, options);
    if (mail.post?.length && wakeAtMs === undefined)
      throw new TypeError('`post` needs `wakeAt`, which a reply brings forward.');
    if (!this.#core.store.has('wake-ups')) {
      if (wakeAtMs !== undefined) throw new TypeError('`wakeAt` needs a store with wake-ups, and this one has none.');
      return this.#run.end({ turn: { type: 'end' }, change }, captureIfGiven(state));
    }
    // With a message queued the task goes on working, so the question is told as progress.
    const ifQueued = (): StatusChange => statusChange(this.#task, 'TASK_STATE_WORKING', content, options);
    return this.#run.end({ turn: { type: 'end', wakeAtMs }, change, ifQueued, ...mail }, captureIfGiven(state));
  }

  #sleep(wakeAt: Date, state: unknown, { content, metadata, ...mail }: SleepOptions = {}): Promise<void> {
    const isSilent = this.#showsQuestion || (content === undefined && metadata === undefined);
    const change = isSilent ? undefined : statusChange(this.#task, 'TASK_STATE_WORKING', content, { metadata });
    const ending: Ending = { turn: { type: 'end', wakeAtMs: wakeMsOf(wakeAt) }, change, ifQueued: () => change };
    return this.#run.end({ ...ending, ...mailFields(this.#core, mail) }, captureIfGiven(state));
  }
}
