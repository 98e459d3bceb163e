import { A2AError, type TaskState } from '@ferrule/a2a-protocol';
import type { Span } from '@opentelemetry/api';
import type { Core } from '../core.ts';
import { Deadline } from '../deadline.ts';
import type { Json } from '../json.ts';
import { backoffMs } from '../limits.ts';
import { hasReference } from '../store/blobs.ts';
import type { JobResult, TaskNotice, TurnJob } from '../store/contract.ts';
import { inSpan, markFailed } from '../trace.ts';
import { ArtifactLedger, statusChange, withUnreadMessage, type StatusChange } from './events.ts';
import { HandlerTurn, type TurnControl } from './handler-turn.ts';
import { readForStop, stopChange } from './stop.ts';
import { TurnAbortError, type EndOptions, type JobInput, type TurnInput } from './turn.ts';
import { TurnWriter, type Ending } from './writer.ts';

export function runTurn(core: Core, job: TurnJob): Promise<JobResult> {
  const input = JSON.parse(job.input) as TurnInput;
  const attributes = {
    'gen_ai.agent.name': core.options.card.name,
    'gen_ai.conversation.id': job.task.contextId,
    'a2a.task.id': job.task.id,
    'a2a.turn.attempt': job.attempt,
  };
  return inSpan(core.tracer, { name: 'a2a.turn', parent: input.trace, attributes }, (span) =>
    new TurnRun(core, job, input, span).run(),
  );
}

/** One attempt at one turn, from the store's hand-out until the turn has ended, been handed back or lost its fence. */
class TurnRun implements TurnControl {
  readonly writer: TurnWriter;
  readonly #core: Core;
  readonly #job: TurnJob;
  readonly #span: Span;
  /** How long a handler that should stop has to return. */
  readonly #deadline = new Deadline();
  #input: TurnInput;
  #controller: AbortController | undefined;
  #closing: AbortController | undefined;
  #aborted: TurnAbortError | undefined;
  #ending: Promise<void> | undefined;
  #isHandling = false;
  #endsTask = false;
  /** What the caller is told of the handler's exception. */
  #failure: string | undefined;
  #result: JobResult;

  constructor(core: Core, job: TurnJob, input: TurnInput, span: Span) {
    this.#core = core;
    this.#job = job;
    this.#input = input;
    this.#span = span;
    this.writer = new TurnWriter(core, job.task, {
      onConflict: async () => this.#loseFence((await core.store.get(job.task.id))?.state),
      onError: (error) => this.#abandon(error),
    });
  }

  /** Made on first use, as most quick handlers never ask for it. */
  get signal(): AbortSignal {
    if (!this.#controller) {
      this.#controller = new AbortController();
      if (this.#aborted) this.#controller.abort(this.#aborted);
      // A cancel may have come between the hand-out and the watch.
      else this.#onNotice();
    }
    return this.#controller.signal;
  }

  /** Each turn has its own, so that a listener which a handler leaves behind goes with the turn. */
  get closing(): AbortSignal {
    this.#closing ??= new AbortController();
    if (this.#core.closing) this.warn();
    return this.#closing.signal;
  }

  async run(): Promise<JobResult> {
    const { store, states, summaries, running, writers, lastTries } = this.#core;
    const unwatch = store.connection.watch(this.#job.task.id, (notice) => this.#onNotice(notice));
    running.add(this);
    writers.set(this.#job.task.id, this.writer);
    try {
      const artifacts = await this.#prepare();
      if (artifacts) {
        await this.#deadline.race(this.#handle(artifacts));
        await this.#conclude();
      }
      await this.#ending;
    } catch (error) {
      if (!this.writer.stopped) this.#abandon(error);
    }
    unwatch();
    running.delete(this);
    if (writers.get(this.#job.task.id) === this.writer) writers.delete(this.#job.task.id);
    lastTries.leave(this);
    if (this.#endsTask) {
      states.forget(this.#job.task.id);
      summaries.forget(this.#job.task.id);
    }
    return this.#result;
  }

  /** Why this attempt must not run the handler, if earlier ones crashed. */
  #reasonToGiveUp(crashes: number): string | undefined {
    const { options, limits } = this.#core;
    if (crashes > 0 && options.recover !== 'repeat')
      return 'The work was cut off by a crash or restart of the agent, and was not repeated.';
    if (crashes < limits.turnCrashes) return undefined;
    const reason = `The work was cut off by a crash ${crashes} times, and was given up.`;
    return `${reason} A process that stops answering its store, as when its event loop is blocked, counts as crashed.`;
  }

  /** Undefined if this attempt is to end, or be handed back, without the handler. */
  async #prepare(): Promise<ArtifactLedger | undefined> {
    const core = this.#core;
    const { task, input, state, attempt, releases } = this.#job;
    if (hasReference(input)) this.#input = JSON.parse((await core.store.whole([input]))[0] as string) as TurnInput;
    const crashes = attempt - 1 - releases;
    const reason = this.#reasonToGiveUp(crashes);
    if (reason !== undefined) {
      this.writer.resumeFrom(await readForStop(core, task.id, state));
      return void this.#giveUp(reason);
    }
    const isLastTry = crashes > 0 && crashes + 1 >= core.limits.turnCrashes;
    if (isLastTry && !core.closing && !(await core.lastTries.enter(this, () => this.#release()))) return undefined;
    if (state !== undefined) this.writer.resumeFrom(await core.states.read(task.id, state));
    const artifacts = new ArtifactLedger(task.seq > 1 ? await core.summaries.read(task) : undefined);
    if (this.writer.stopped) return undefined;
    if (core.closing) return void this.#release();
    if (task.state === 'TASK_STATE_SUBMITTED') void this.writer.addStatus(statusChange(task, 'TASK_STATE_WORKING'));
    return artifacts;
  }

  async #handle(artifacts: ArtifactLedger): Promise<void> {
    const { options } = this.#core;
    this.#isHandling = true;
    try {
      await options.handler(new HandlerTurn(this.#core, this, this.#job, this.#input, artifacts));
    } catch (error) {
      this.#failure = error instanceof A2AError ? error.message : 'The agent failed with an internal error.';
      if (!this.#aborted && !(error instanceof A2AError))
        options.logger?.error({ err: error, taskId: this.#job.task.id }, 'The handler threw');
    }
  }

  #conclude(): Promise<void> | undefined {
    this.#isHandling = false;
    this.#deadline.clear();
    if (this.#ending || this.writer.stopped) return undefined;
    // A handler that returns after an abort has stopped, not finished.
    if (this.#aborted) {
      if (this.#core.options.recover === 'repeat') return this.#release();
      return this.#giveUp('The work was cut off by a shutdown of the agent.');
    }
    const state = this.#failure === undefined ? 'TASK_STATE_COMPLETED' : 'TASK_STATE_FAILED';
    return this.finish(statusChange(this.#job.task, state, this.#failure), undefined, {});
  }

  assertOpen(): void {
    if (this.writer.stopped) throw this.writer.stopped;
    if (this.#ending) throw this.#aborted ?? new Error('This turn has already ended.');
  }

  finish(
    change: StatusChange,
    state: Json | undefined,
    { runOnCancel, mailSeen }: Pick<EndOptions, 'runOnCancel' | 'mailSeen'>,
  ): Promise<void> {
    if (change.status?.state === 'TASK_STATE_FAILED') markFailed(this.#span);
    this.#endsTask = true;
    const cancel = runOnCancel ? this.#cancelInput() : undefined;
    const ifQueued = this.#job.sleptIn === undefined ? undefined : () => withUnreadMessage(change);
    return this.end({ turn: { type: 'end' }, change, ifQueued, cancel, ifMailCount: mailSeen, isFinal: true }, state);
  }

  end(ending: Ending, state?: Json): Promise<void> {
    if (ending.change?.status) this.#span.setAttribute('a2a.task.state', ending.change.status.state);
    this.#ending = this.writer.end(ending, state);
    this.#limitHandler();
    return this.#ending;
  }

  warn(): void {
    this.#closing?.abort(new TurnAbortError('shutdown'));
  }

  shutDown(): void {
    this.#abort(new TurnAbortError('shutdown'));
    this.#core.lastTries.dismiss(this);
  }

  /** The handler had no chance to tidy up, so the cancel hook does. */
  #giveUp(reason: string): Promise<void> {
    const stop = { taskState: 'TASK_STATE_FAILED', state: this.writer.state, reason } as const;
    return this.finish(stopChange(this.#core, this.#job.task, stop), undefined, { runOnCancel: true });
  }

  #cancelInput(): string | undefined {
    const { caller, tenant, trace } = this.#input;
    return this.#core.options.onCancel && JSON.stringify({ caller, tenant, trace } satisfies JobInput);
  }

  #release(): Promise<void> {
    return (this.#ending = this.writer.end({ turn: { type: 'release' } }));
  }

  #abort(reason: TurnAbortError): void {
    this.#aborted ??= reason;
    this.#controller?.abort(reason);
    this.#limitHandler();
  }

  /** A handler that never returns must not hold up the task's next turn, its cancel hook or a shutdown. */
  #limitHandler(): void {
    if (this.#isHandling) this.#deadline.startIn(this.#core.limits.stopMs);
  }

  #onNotice(notice?: TaskNotice): void {
    if (notice?.state === 'TASK_STATE_CANCELED') this.#core.lastTries.dismiss(this);
    // An ending moves the fence itself, and learns of a rival from its write.
    if (this.#ending || this.writer.stopped) return;
    if (!notice) {
      // If the read fails, the next write still finds out.
      this.#core.store.get(this.#job.task.id).then(
        (task) => task && this.#onNotice(task),
        () => {},
      );
    } else if (notice.fence > this.#job.task.fence) this.#loseFence(notice.state);
  }

  #loseFence(state: TaskState | undefined): void {
    if (state) this.#span.setAttribute('a2a.task.state', state);
    const reason = new TurnAbortError(state === 'TASK_STATE_CANCELED' ? 'cancel' : 'shutdown');
    this.writer.stop(reason);
    this.#abort(reason);
  }

  /** A write that failed may or may not be stored, so the turn goes the way of a crash: back to what the store holds. */
  #abandon(cause: unknown): void {
    const { task, attempt } = this.#job;
    this.#core.options.logger?.error({ err: cause, taskId: task.id }, 'The store failed during a turn');
    markFailed(this.#span);
    this.#result = { retryAfterMs: backoffMs(attempt, 500) };
    const reason = new TurnAbortError('shutdown', { cause });
    this.writer.stop(reason);
    this.#abort(reason);
    const error = new A2AError('INTERNAL_ERROR', 'The agent could not store its work.', {
      metadata: { taskId: task.id },
    });
    for (const waiter of this.#core.waiters) if (waiter.taskId === task.id) waiter.close(error);
  }
}
