import { isTerminal, textOf, type TaskState } from '@ferrule/a2a-protocol';
import type { Core } from '../core.ts';
import { taskOf } from '../log.ts';
import type { TurnJob } from '../store/contract.ts';
import { statusChange, type ArtifactLedger, type StatusChange } from './events.ts';
import { TurnAbortError, type EndOptions, type Turn, type TurnContent, type TurnInput } from './turn.ts';
import type { TurnWriter } from './writer.ts';

/** What the handler's calls need of the run that they belong to. */
export interface TurnControl {
  readonly signal: AbortSignal;
  readonly writer: TurnWriter;
  /** Throws once the turn has ended or lost its fence. */
  assertOpen(): void;
  end(change: StatusChange, state?: string, runsOnCancel?: boolean): Promise<void>;
}

const DEFAULT_EARLIER_TASKS = 20;
const DONE = Promise.resolve();

function stateText(state: unknown): string {
  const text = JSON.stringify(state) as string | undefined;
  if (text === undefined) throw new TypeError("A turn's state must be a JSON value.");
  return text;
}

/** The getter is on a prototype: in an object literal it would be made anew, in the old heap, for each turn. */
class WithSignal {
  readonly #run: TurnControl;

  constructor(run: TurnControl) {
    this.#run = run;
  }

  get signal(): AbortSignal {
    return this.#run.signal;
  }
}

/** The handler's view of a run. */
export function createTurn(
  core: Core,
  run: TurnControl,
  job: TurnJob,
  input: TurnInput,
  artifacts: ArtifactLedger,
): Turn<unknown> {
  const { task } = job;
  let hasEmitted = task.seq > 1;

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

  const end = (
    state: TaskState,
    content?: TurnContent,
    options?: EndOptions<unknown> & { direct?: true },
    saved?: unknown,
  ): Promise<void> =>
    act(() =>
      run.end(
        statusChange(task, state, content, options),
        saved === undefined ? undefined : stateText(saved),
        isTerminal(state) && options?.runOnCancel,
      ),
    );

  const turn: WithSignal & Omit<Turn<unknown>, 'signal' | 'state'> & { state: unknown } = Object.assign(
    new WithSignal(run),
    {
      taskId: task.id,
      contextId: task.contextId,
      message: input.message,
      text: textOf(input.message.parts),
      caller: input.caller,
      tenant: input.tenant,
      metadata: input.metadata,
      extensions: input.extensions ?? [],
      acceptedOutputModes: input.acceptedOutputModes ?? [],
      state: job.state === undefined ? undefined : (JSON.parse(job.state) as unknown),
      attempt: job.attempt,
      save: (state) => act(() => run.writer.commit({ state: stateText(state) }).then(() => void (turn.state = state))),
      status: (content, options) =>
        act(() => {
          hasEmitted = true;
          return run.writer.add(statusChange(task, 'TASK_STATE_WORKING', content, options));
        }),
      artifact: (artifact, options) =>
        act(() => {
          hasEmitted = true;
          return run.writer.add({ event: artifacts.event(artifact, options), isArtifact: true });
        }),
      async earlierTasks({ limit = DEFAULT_EARLIER_TASKS } = {}) {
        if (!Number.isSafeInteger(limit) || limit < 0) throw new TypeError('`limit` must be a whole number.');
        return (await core.store.earlier(task, limit)).map(({ events }) => taskOf(events));
      },
      ask: (content, state, options) => end('TASK_STATE_INPUT_REQUIRED', content, options, state),
      requireAuth: (content, state, options) => end('TASK_STATE_AUTH_REQUIRED', content, options, state),
      reply: (content, options) =>
        end('TASK_STATE_COMPLETED', content, { ...options, direct: !hasEmitted || undefined }),
      complete: (content, options) => end('TASK_STATE_COMPLETED', content, options),
      fail: (content, options) => end('TASK_STATE_FAILED', content, options),
      reject: (content, options) => end('TASK_STATE_REJECTED', content, options),
    } satisfies Omit<Turn<unknown>, 'signal'>,
  );
  return turn;
}
