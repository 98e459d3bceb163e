import { isInterrupted, textOf, type TaskState } from '@ferrule/a2a-protocol';
import type { Core } from '../core.ts';
import type { Json } from '../json.ts';
import { capture, handOut } from '../state/capture.ts';
import type { TurnJob } from '../store/contract.ts';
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

/** The getters are on a prototype: in an object literal they would be made anew, in the old heap, for each turn. */
class WithSignals {
  readonly #run: TurnControl;

  constructor(run: TurnControl) {
    this.#run = run;
  }

  get signal(): AbortSignal {
    return this.#run.signal;
  }

  get closing(): AbortSignal {
    return this.#run.closing;
  }
}

type Members = Omit<Turn<unknown>, 'signal' | 'closing' | 'state'> & { state: unknown };

/** The handler's view of a run. */
export function createTurn(
  core: Core,
  run: TurnControl,
  job: TurnJob,
  input: TurnInput,
  artifacts: ArtifactLedger,
): Turn<unknown> {
  const { task } = job;
  const { writer } = run;
  const hasWakeUps = core.store.has('wake-ups');
  const hasMail = core.store.has('mail');
  let hasEmitted = task.seq > 1;
  /** In a woken turn, the question of the pause stays the task's status until the handler gives another. */
  let showsQuestion = isInterrupted(task.state);

  /** A call that is not awaited must not bring the process down, so its failure is logged as well as returned. */
  function act(action: () => Promise<void> | undefined): Promise<void> {
    let result: Promise<void> | undefined;
    try {
      run.assertOpen();
      result = action();
    } catch (err) {
      if (!(err instanceof TurnAbortError))
        core.options.logger?.warn({ err, taskId: task.id }, 'A turn refused a call');
      result = Promise.reject(err);
    }
    result?.catch(() => {});
    return result ?? DONE;
  }

  function finish(
    taskState: TaskState,
    content?: TurnContent,
    options?: EndOptions<unknown> & { direct?: true },
  ): Promise<void> {
    return run.finish(statusChange(task, taskState, content, options), captureIfGiven(options?.state), {
      runOnCancel: options?.runOnCancel,
      mailSeen: hasMail ? options?.mailSeen : undefined,
    });
  }

  function mailFields({ post, withdraw, mailSeen }: MailOptions = {}): Pick<
    Ending,
    'post' | 'withdraw' | 'ifMailCount'
  > {
    if (post?.length && !hasMail) throw new TypeError('`post` needs a store with mail, and this one has none.');
    if (!hasMail) return {};
    const postedMs = Date.now();
    const postings = post?.map(({ id, topic, content }) => ({ id, topic, text: JSON.stringify(content), postedMs }));
    return { post: postings, withdraw, ifMailCount: mailSeen };
  }

  function pause(taskState: TaskState, content: TurnContent, state: unknown, options?: PauseOptions): Promise<void> {
    const change = statusChange(task, taskState, content, options);
    const wakeAtMs = options?.wakeAt === undefined ? undefined : wakeMsOf(options.wakeAt);
    const mail = mailFields(options);
    if (mail.post?.length && wakeAtMs === undefined)
      throw new TypeError('`post` needs `wakeAt`, which a reply brings forward.');
    if (!hasWakeUps) {
      if (wakeAtMs !== undefined) throw new TypeError('`wakeAt` needs a store with wake-ups, and this one has none.');
      return run.end({ turn: { type: 'end' }, change }, captureIfGiven(state));
    }
    // With a message queued the task goes on working, so the question is told as progress.
    const ifQueued = (): StatusChange => statusChange(task, 'TASK_STATE_WORKING', content, options);
    return run.end({ turn: { type: 'end', wakeAtMs }, change, ifQueued, ...mail }, captureIfGiven(state));
  }

  function sleep(wakeAt: Date, state: unknown, { content, metadata, ...mail }: SleepOptions = {}): Promise<void> {
    const isSilent = showsQuestion || (content === undefined && metadata === undefined);
    const change = isSilent ? undefined : statusChange(task, 'TASK_STATE_WORKING', content, { metadata });
    return run.end(
      { turn: { type: 'end', wakeAtMs: wakeMsOf(wakeAt) }, change, ifQueued: () => change, ...mailFields(mail) },
      captureIfGiven(state),
    );
  }

  const turn: WithSignals & Members = Object.assign(new WithSignals(run), {
    taskId: task.id,
    contextId: task.contextId,
    message: input.message,
    text: textOf(input.message.parts),
    caller: input.caller,
    tenant: input.tenant,
    metadata: input.metadata,
    extensions: input.extensions ?? [],
    acceptedOutputModes: input.acceptedOutputModes ?? [],
    state: writer.state === undefined ? undefined : handOut(writer.state),
    attempt: job.attempt,
    woken: job.sleptIn !== undefined,
    queued: job.sleptIn === undefined && input.queued === true,
    save: (state) => act(() => writer.save(capture(state)).then(() => void (turn.state = state))),
    status: (content, options) =>
      act(() => {
        const change = statusChange(task, 'TASK_STATE_WORKING', content, options);
        hasEmitted = true;
        showsQuestion = false;
        return writer.addStatus(change);
      }),
    artifact: (artifact, options) =>
      act(() => {
        hasEmitted = true;
        return writer.addArtifact(artifacts.event(artifact, options));
      }),
    readMail: hasMail ? (count = 0) => readMail(core, task.id, count) : undefined,
    earlierTasks: (options) => earlierTasks(core, task, options?.limit),
    earlierStates: (options) => earlierStates(core, task, options?.limit),
    ask: (content, state, options) => act(() => pause('TASK_STATE_INPUT_REQUIRED', content, state, options)),
    requireAuth: (content, state, options) => act(() => pause('TASK_STATE_AUTH_REQUIRED', content, state, options)),
    sleep: hasWakeUps ? (wakeAt, state, options) => act(() => sleep(wakeAt, state, options)) : undefined,
    reply: (content, options) =>
      act(() => finish('TASK_STATE_COMPLETED', content, { ...options, direct: !hasEmitted || undefined })),
    complete: (content, options) => act(() => finish('TASK_STATE_COMPLETED', content, options)),
    fail: (content, options) => act(() => finish('TASK_STATE_FAILED', content, options)),
    reject: (content, options) => act(() => finish('TASK_STATE_REJECTED', content, options)),
  } satisfies Members);
  return turn;
}
