import { isTerminal, toContent } from '@ferrule/a2a-protocol';
import { stopReason, type CallContext, type Json, type Pause, type Result } from '@ferrule/core';
import { A2AClientError, isRefusal, isTemporary } from '../error.ts';
import { isThought } from './adk.ts';
import { awaitTask } from './await-task.ts';
import { cancelRemote } from './cancel.ts';
import { askBeforeResending, deliver, NotSentError, waitsForAgent, type Arrival } from './deliver.ts';
import { askAboutUnreachable, giveUp } from './give-up.ts';
import { firstState, outgoing, timelyAnswersToSend } from './messages.ts';
import { outcomeOf, withLastMessage } from './outcome.ts';
import { withDeadline } from './reach.ts';
import type { Remote } from './remote.ts';
import type { State } from './state.ts';

type Outcome = Result | Pause;

/** One entry of a call: it sends what is to be sent, then waits for the task. */
export class Entry {
  readonly #remote: Remote;
  readonly #input: Json;
  readonly #context: CallContext;
  /** Ends the requests. It is not the call's signal, as a reply that names a new task must be read after a stop too. */
  readonly #wire = new AbortController();
  #state: State;
  #arrival: Arrival | undefined;

  constructor(remote: Remote, state: State, input: Json, context: CallContext) {
    this.#remote = remote;
    this.#state = state;
    this.#input = input;
    this.#context = context;
  }

  /** `resumed` says that an earlier entry may have sent the message already. */
  async run({ resumed }: { resumed: boolean }): Promise<Outcome> {
    const { signal } = this.#context;
    const knewTask = this.#state.taskId !== undefined;
    const onStop = (): void => {
      if (!this.#state.sending || stopReason(signal) === 'yield') this.#wire.abort(signal.reason);
    };
    signal.addEventListener('abort', onStop);
    try {
      const ended = this.#state.sending ? await this.#send(resumed) : undefined;
      return ended ?? (await this.#follow());
    } catch (error) {
      // A cancel rejects the save of a task id that arrived after it, so nobody else will ever know that id.
      if (stopReason(signal) === 'cancel' && this.#arrival && !knewTask)
        await cancelRemote(this.#remote, this.#state, new AbortController().signal).catch(() => {});
      signal.throwIfAborted();
      return await this.#recoverFrom(error, resumed);
    } finally {
      signal.removeEventListener('abort', onStop);
      this.#wire.abort();
    }
  }

  /** Gives an outcome only if there is no task to follow. */
  async #send(resumed: boolean): Promise<Outcome | undefined> {
    const delivered = (await this.#isTooLate()) ? undefined : await this.#deliver(resumed);
    if (delivered?.type === 'pause') return delivered;
    if (delivered?.type === 'result' && delivered.isError) {
      const why = `The user gave up the request to ${this.#remote.name}, which may or may not have taken effect.`;
      return giveUp(this.#remote, this.#state, this.#context, why);
    }
    if (delivered?.type === 'result' && !this.#state.taskId) return delivered;
    if (delivered?.type === 'arrived') return this.#noteArrival(delivered);
    this.#state = { ...this.#state, sending: undefined };
    return undefined;
  }

  /** Where an answer for a task that has ended would start a new one, the task is looked at first. */
  async #isTooLate(): Promise<boolean> {
    const { client, session, unreachableMs } = this.#remote;
    const { taskId } = this.#state;
    if (session.abilities.refusesLateMessages || !taskId) return false;
    const signal = withDeadline(this.#context.signal, unreachableMs);
    const task = await client.getTask(taskId, { signal }).catch(() => undefined);
    return task !== undefined && isTerminal(task.status.state);
  }

  async #deliver(resumed: boolean): Promise<Arrival | Outcome | undefined> {
    const state = this.#state;
    const input = this.#input;
    if (!resumed) await this.#context.save(state as Json);
    const message = await outgoing(this.#remote, state, input, this.#context);
    try {
      return await deliver(this.#remote, { state, message, input, resumed, wire: this.#wire.signal }, this.#context);
    } catch (error) {
      // This try repeated nothing, so a person's word to send again still stands, and their question stays closed.
      if (error instanceof NotSentError || isTemporary(error)) {
        const { delivery: _answered, doubtId: _closed, ...sending } = state.sending!;
        this.#state = { ...state, sending };
      }
      if (!state.taskId || !isRefusal(error, 'INVALID_PARAMS', 'UNSUPPORTED_OPERATION')) throw error;
      const timely = timelyAnswersToSend(state, (error as A2AClientError).metadata?.timely);
      if (timely) {
        this.#state = { ...state, sending: timely };
        return this.#deliver(false);
      }
      // The task itself tells what came of that. An answer that does not fit leaves its question open, but one that is
      // too late may find the closed question still shown for a moment.
      if (isRefusal(error, 'INVALID_PARAMS')) this.#state = { ...state, askedIn: undefined };
      return undefined;
    }
  }

  #noteArrival(arrival: Arrival): Result | undefined {
    this.#arrival = arrival;
    const { task, message: reply, statusUpdate, artifactUpdate } = arrival.first;
    if (reply) return { type: 'result', content: reply.parts.filter((part) => !isThought(part)).map(toContent) };
    const taskId = task?.id ?? (statusUpdate ?? artifactUpdate)?.taskId ?? this.#state.taskId;
    this.#state = { ...this.#state, sending: undefined, taskId };
    return undefined;
  }

  async #follow(): Promise<Outcome> {
    const state = this.#state;
    const context = this.#context;
    await context.save(state as Json, { waiting: true });
    context.signal.throwIfAborted();
    const target = { taskId: state.taskId!, arrival: this.#arrival, answered: state.askedIn };
    const task = await awaitTask(this.#remote, { ...target, signal: this.#wire.signal }, context);
    return outcomeOf(this.#remote, await withLastMessage(this.#remote, task, context.signal), state, context);
  }

  async #recoverFrom(error: unknown, resumed: boolean): Promise<Outcome> {
    const remote = this.#remote;
    const state = this.#state;
    const context = this.#context;
    if (error instanceof NotSentError && waitsForAgent(context))
      return askAboutUnreachable(remote, resumed ? state : { ...state, isUnsent: true });
    if (isTemporary(error)) return askAboutUnreachable(remote, state);
    if (!state.taskId || !(error instanceof A2AClientError)) throw error;
    // The agent lost its tasks in a restart, perhaps after it acted. An error result would let a model send again.
    if (isRefusal(error, 'TASK_NOT_FOUND'))
      return askBeforeResending(remote, await firstState(remote, context), this.#input, context);
    if (error.code === 'limit') return giveUp(remote, state, context, `${remote.name} failed: ${error.message}`);
    // An expired token, say. The task lives on all the same.
    return askAboutUnreachable(remote, state, `refuses to tell of its task (${error.message})`);
  }
}
