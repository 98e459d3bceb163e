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
import { A2AClientError, isTemporary, outcomeUnknown } from './error.ts';
import type { CallOptions, Session } from './session.ts';

const FIRST_RETRY_MS = 100;
const MAX_RETRY_MS = 5000;

type Items = AsyncIterable<{ id?: string; event?: StreamResponse }>;

/** Never a refusal, whatever the cause: the message went in, and the task may be running. */
function lostTouch(taskId: string, cause: A2AClientError): A2AClientError {
  const code = isTemporary(cause) ? 'outcome-unknown' : cause.code;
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
  /** Known from the start, unless the follower sends the message that makes the task. */
  #givenId: string | undefined;
  /** Someone else began to follow this task, so the first connection is a reconnection already. */
  #isResumed = false;
  /** Set by `catchUp`: how much history a poll asks for. */
  #historyLength: number | undefined;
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
    this.#givenId = id;
    this.#lastEventId = lastEventId;
    this.#isResumed = lastEventId !== undefined;
    return this.#run(() => this.#rejoin());
  }

  /** Reads the task without its history, and opens a stream only if it is at work and the reader goes on. */
  catchUp(id: string): AsyncGenerator<StreamResponse, void> {
    this.#givenId = id;
    this.#isResumed = true;
    this.#historyLength = 0;
    return this.#run(() => this.#rejoin());
  }

  get #taskId(): string {
    return this.task?.id ?? this.#givenId ?? '';
  }

  #rejoin(): Items {
    const params = { ...this.#tenant, id: this.#taskId };
    const historyLength = this.#historyLength;
    const awaitsFirstRead = historyLength !== undefined && !this.task;
    if (!this.#polls && !awaitsFirstRead)
      return this.#session.stream('SubscribeToTask', params, { ...this.#options, lastEventId: this.#lastEventId });
    const query = historyLength === undefined ? params : { ...params, historyLength };
    return once(async () => ({ task: await this.#session.call('GetTask', query, this.#options) }));
  }

  async *#run(first: () => Items): AsyncGenerator<StreamResponse, void> {
    for (let open = first; ; open = () => this.#rejoin()) {
      const wasPolling = this.#polls;
      let failure: A2AClientError | undefined;
      this.#hasNews = false;
      try {
        yield* this.#read(open());
        if (this.#isDone) return;
        if (!this.task) {
          throw outcomeUnknown("The agent's stream ended before its first event.", {
            reason: 'INVALID_AGENT_RESPONSE',
          });
        }
        if (isSettled(this.task.status.state) && wasPolling === this.#polls) return;
      } catch (thrown) {
        failure = this.#recoverFrom(thrown);
      }
      // A change from streaming to polling takes effect at once.
      if (wasPolling === this.#polls) await this.#waitToRejoin(failure);
    }
  }

  /** Throws what cannot be mended. It gives back a failure that may pass, and nothing if polling takes over. */
  #recoverFrom(thrown: unknown): A2AClientError | undefined {
    if (!(thrown instanceof A2AClientError) || this.#options.signal?.aborted) throw thrown;
    if (isTemporary(thrown)) {
      if (this.task || this.#isResumed) return thrown;
      throw thrown;
    }
    // Servers refuse to stream a task that has ended, and some one that runs on another replica.
    if (this.#taskId && !this.#polls && thrown.code !== 'limit') {
      this.#polls = true;
      return undefined;
    }
    throw this.task ? lostTouch(this.task.id, thrown) : thrown;
  }

  async #waitToRejoin(failure: A2AClientError | undefined): Promise<void> {
    const { limits, pollMs } = this.#session.settings;
    if (failure && ++this.#failures > limits.reconnects) throw lostTouch(this.#taskId, failure);
    const wantedMs = Math.max(FIRST_RETRY_MS * 2 ** this.#failures, failure?.retryAfterMs ?? 0);
    const isQuiet = !failure && (this.#polls || !this.#hasNews);
    await this.#session.wait(isQuiet ? pollMs : Math.min(wantedMs, MAX_RETRY_MS), this.#options);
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
        this.#take(each, each === event ? id : undefined);
        yield each;
        if (this.#isDone) return;
      }
      this.#lastEventId = id;
    }
    // A server that replays nothing and ends the stream may have nothing left to stream.
    if (mustAlign && !isAlive) this.#polls = true;
  }

  #take(event: StreamResponse, id: string | undefined): void {
    this.#isDone = this.#endsStream(event);
    this.#hasNews = true;
    this.#fold.apply(event);
    if (id !== undefined) this.#options.onEventId?.(id);
  }

  #endsStream({ task, statusUpdate, message }: StreamResponse): boolean {
    // An opening snapshot may still show the pause that the message is about to end, so only an update is a pause.
    if (task) return isTerminal(task.status.state);
    const state = statusUpdate?.status.state;
    if (state) return isTerminal(state) || state === 'TASK_STATE_INPUT_REQUIRED';
    return message !== undefined && !this.task;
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
