import {
  isInterrupted,
  isSettled,
  isTerminal,
  TaskFold,
  type SendMessageRequest,
  type StreamResponse,
  type Task,
} from '@ferrule/a2a-protocol';
import { difference, isBehind } from './difference.ts';
import { A2AClientError, outcomeUnknown } from './error.ts';
import type { CallOptions, Session } from './session.ts';

const FIRST_RETRY_MS = 100;
const MAX_RETRY_MS = 5000;

type Items = AsyncIterable<{ id?: string; event?: StreamResponse }>;

function mayPass(error: A2AClientError): boolean {
  return error.code !== 'limit' && (error.outcome === 'unknown' || error.retryable);
}

/** Never a refusal, whatever the cause: the message went in, and the task may be running. */
function lostTouch(taskId: string, cause: A2AClientError): A2AClientError {
  const code = mayPass(cause) ? 'outcome-unknown' : cause.code;
  const options = { outcome: 'unknown', reason: cause.reason, metadata: { taskId }, cause } as const;
  return new A2AClientError(code, `Lost touch with the task ${taskId}: ${cause.message}`, options);
}

export interface StreamOptions extends CallOptions {
  /** Gets an event's id, where the server gave one, just before that event is yielded. */
  onEventId?(id: string): void;
}

export interface SubscribeOptions extends StreamOptions {
  /** From `onEventId`. A server that replays starts after it, with no snapshot. Any other sends the task as it is now. */
  lastEventId?: string;
}

/**
 * Follows one task across connections, giving each piece of it once. It resumes by event id where the server
 * replays, else from the difference to a fresh snapshot, and polls where neither is on offer.
 */
export class Follower {
  readonly #session: Session;
  readonly #tenant: { tenant?: string };
  readonly #options: StreamOptions;
  readonly #fold: TaskFold;
  #lastEventId: string | undefined;
  /** The task of a stream that an earlier follower began. Its first connection is a reconnection already. */
  #resumedId: string | undefined;
  #polls: boolean;
  #failures = 0;
  #isDone = false;
  #hasNews = false;

  constructor(session: Session, { tenant }: { tenant?: string }, options: StreamOptions, seen?: Task) {
    this.#session = session;
    this.#tenant = tenant ? { tenant } : {};
    this.#options = options;
    this.#fold = new TaskFold(seen);
    this.#polls = !session.settings.canStream;
  }

  get task(): Task | undefined {
    return this.#fold.task;
  }

  /** The message is sent once. If that breaks before the first event, there is no task to go back to. */
  send(params: SendMessageRequest): AsyncGenerator<StreamResponse, void> {
    const session = this.#session;
    if (!this.#polls) return this.#run(() => session.stream('SendStreamingMessage', params, this.#options));
    const immediate = { ...params, configuration: { ...params.configuration, returnImmediately: true } };
    return this.#run(() =>
      once(() => session.call('SendMessage', immediate, this.#options, session.settings.limits.sendTimeoutMs)),
    );
  }

  subscribe(id: string, lastEventId?: string): AsyncGenerator<StreamResponse, void> {
    this.#lastEventId = lastEventId;
    if (lastEventId !== undefined) this.#resumedId = id;
    return this.#run(() => this.#rejoin(id));
  }

  #rejoin(id: string): Items {
    const params = { ...this.#tenant, id };
    if (this.#polls) return once(async () => ({ task: await this.#session.call('GetTask', params, this.#options) }));
    return this.#session.stream('SubscribeToTask', params, { ...this.#options, lastEventId: this.#lastEventId });
  }

  async *#run(open: () => Items): AsyncGenerator<StreamResponse, void> {
    const { limits, pollMs } = this.#session.settings;
    for (;;) {
      let error: A2AClientError | undefined;
      const wasPolling = this.#polls;
      this.#hasNews = false;
      try {
        yield* this.#read(open());
        if (!this.#isDone && !this.task)
          throw outcomeUnknown("The agent's stream ended before its first event.", {
            reason: 'INVALID_AGENT_RESPONSE',
          });
        if (this.#isDone || (this.task && isSettled(this.task.status.state) && wasPolling === this.#polls)) return;
      } catch (thrown) {
        if (!(this.task || this.#resumedId) || !(thrown instanceof A2AClientError) || this.#options.signal?.aborted)
          throw thrown;
        // Servers refuse to stream a task that has ended, and some one that runs on another replica.
        if (!this.#polls && thrown.code !== 'limit' && !mayPass(thrown)) this.#polls = true;
        else if (mayPass(thrown)) error = thrown;
        else throw this.task ? lostTouch(this.task.id, thrown) : thrown;
      }
      const taskId = this.task?.id ?? this.#resumedId ?? '';
      open = () => this.#rejoin(taskId);
      if (wasPolling !== this.#polls) continue;
      if (error && ++this.#failures > limits.reconnects) throw lostTouch(taskId, error);
      const backoffMs = Math.min(
        Math.max(FIRST_RETRY_MS * 2 ** this.#failures, error?.retryAfterMs ?? 0),
        MAX_RETRY_MS,
      );
      await this.#session.wait(!error && (this.#polls || !this.#hasNews) ? pollMs : backoffMs, this.#options);
    }
  }

  async *#read(items: Items): AsyncGenerator<StreamResponse, void> {
    let mustAlign = this.task !== undefined;
    let isOpen = false;
    let isAlive = false;
    for await (const { id, event } of items) {
      // Opening a stream proves little, but an event or a keep-alive after it does.
      isAlive ||= isOpen || !!event;
      isOpen = true;
      if (isAlive) this.#failures = 0;
      if (!event) continue;
      if (mustAlign && !this.#followsOn(event, id)) {
        this.#polls = true;
        return;
      }
      mustAlign = false;
      for (const each of event.task && this.task ? difference(this.task, event.task) : [event]) {
        // An opening snapshot may still show the pause that the message is about to end, so only an update is a pause.
        const state = (each.statusUpdate ?? each.task)?.status.state;
        this.#isDone = state
          ? isTerminal(state) || (!each.task && state === 'TASK_STATE_INPUT_REQUIRED')
          : !!each.message && !this.task;
        this.#hasNews = true;
        this.#fold.apply(each);
        if (id !== undefined && each === event) this.#options.onEventId?.(id);
        yield each;
        if (this.#isDone) return;
      }
      this.#lastEventId = id;
    }
    // A server that replays nothing and ends the stream may have nothing left to stream.
    if (mustAlign && !isAlive) this.#polls = true;
  }

  /** Whether a new connection's first event leaves no gap and repeats nothing. */
  #followsOn({ task }: StreamResponse, id: string | undefined): boolean {
    const seen = this.task as Task;
    // What follows an old snapshot has been seen in part.
    if (task) return !isBehind(seen, task);
    // Ids that count events prove that nothing was missed. After a pause, one goes to the caller's message.
    const step = Number(id) - Number(this.#lastEventId);
    return step === 1 || (step === 2 && isInterrupted(seen.status.state));
  }
}

async function* once(get: () => Promise<StreamResponse>): Items {
  yield { event: await get() };
}
