import type { RunEvent } from '@ferrule/core';
import type { RequestOptions } from '@modelcontextprotocol/client';
import { Failure, toFailure } from '../failure.ts';
import { LONGEST_TIMER_MS } from '../limits.ts';
import { until, type Fields } from '../util.ts';
import type { Connection } from './connection.ts';
import type { OpenCall, ServerRequest } from './router.ts';

export interface RequestToSend {
  /** The tool's name, or the method. */
  name: string;
  taskId?: string;
  send(connection: Connection, options: RequestOptions): Promise<Fields>;
}

interface Listener {
  signal: AbortSignal;
  emit(event: RunEvent): void;
}

/** One request on its way. It outlives the round that sent it when a legacy server asks something in between. */
export class LiveRequest implements OpenCall {
  readonly id: string = crypto.randomUUID();
  readonly name: string;
  readonly taskId?: string;
  readonly connection: Connection;
  asks: ServerRequest[] = [];
  readonly #request: RequestToSend;
  readonly #timeoutMs: number;
  readonly #controller = new AbortController();
  #outcome?: { result: Fields } | { failure: Failure };
  #sent = false;
  #wake?: () => void;
  #onProgress?: RequestOptions['onprogress'];

  constructor(connection: Connection, request: RequestToSend, timeoutMs: number) {
    this.connection = connection;
    this.name = request.name;
    this.taskId = request.taskId;
    this.#request = request;
    this.#timeoutMs = timeoutMs;
  }

  /** False if the call is over. */
  receive(ask: ServerRequest): boolean {
    if (this.#outcome) return false;
    this.asks.push(ask);
    ask.signal.addEventListener('abort', () => (this.asks = this.asks.filter((open) => open !== ask)), { once: true });
    this.#wake?.();
    return true;
  }

  /** Answers open requests by key. Those that the server has withdrawn are passed over. */
  async respond(responses: Record<string, Fields | Error>, signal: AbortSignal): Promise<void> {
    if (this.#outcome) return;
    await this.#takeTurn(signal);
    for (const ask of this.asks) {
      const response = responses[ask.key];
      if (response instanceof Error) ask.reject(response);
      else if (response) ask.resolve(response);
    }
    this.asks = this.asks.filter(({ key }) => !responses[key]);
  }

  /** Resolves with the result, or with nothing when the server asks. The clock runs only in here. */
  async next(listener: Listener): Promise<Fields | undefined> {
    if (!this.#sent) await this.#send(listener.signal);
    if (!this.#outcome && this.asks.length === 0) {
      const silence = new Failure('unknown', 'timeout', `it was silent for ${this.#timeoutMs} ms`);
      const timer = setTimeout(() => this.abandon(silence), this.#timeoutMs);
      this.#onProgress = ({ progress, total, message }) => {
        timer.refresh();
        listener.emit({
          type: 'progress',
          progress,
          ...(total !== undefined && { total }),
          ...(message && { message }),
        });
      };
      try {
        await until(new Promise<void>((resolve) => (this.#wake = resolve)), listener.signal);
      } catch (error) {
        this.abandon();
        throw error;
      } finally {
        clearTimeout(timer);
        this.#onProgress = undefined;
      }
    }
    if (this.#outcome && 'failure' in this.#outcome) throw this.#outcome.failure;
    return this.#outcome?.result;
  }

  /** Cancels the request at the server. */
  abandon(failure: Failure = new Failure('unknown', 'unavailable', 'the call was given up')): void {
    if (this.#outcome) return;
    this.#controller.abort('The call was cancelled.');
    this.#end({ failure }, 'abandoned');
  }

  async #takeTurn(signal: AbortSignal): Promise<void> {
    try {
      const turn = this.connection.router?.takeTurn(this);
      if (turn)
        await until(
          Promise.race([turn, new Promise<void>((resolve) => (this.#wake = this.#whenOver(resolve)))]),
          signal,
        );
      signal.throwIfAborted();
    } catch (error) {
      this.abandon();
      throw error;
    }
  }

  #whenOver(resolve: () => void): () => void {
    return () => this.#outcome && resolve();
  }

  async #send(signal: AbortSignal): Promise<void> {
    this.#sent = true;
    await this.#takeTurn(signal);
    const options: RequestOptions = {
      signal: this.#controller.signal,
      timeout: LONGEST_TIMER_MS,
      allowInputRequired: true,
      relatedRequestId: this.id,
      onprogress: (progress) => this.#onProgress?.(progress),
    };
    void this.connection
      .use(() => this.#request.send(this.connection, options))
      .then(
        (result) => this.#end({ result }, 'result'),
        (error: unknown) => this.#end({ failure: toFailure(error) }, 'error'),
      );
  }

  #end(outcome: { result: Fields } | { failure: Failure }, how: 'result' | 'error' | 'abandoned'): void {
    if (this.#outcome) return;
    this.#outcome = outcome;
    this.connection.router?.leave(this, how);
    for (const ask of this.asks.splice(0)) {
      if (ask.method === 'elicitation/create') ask.resolve({ action: 'cancel' });
      else ask.reject(new Error('The call has ended.'));
    }
    this.#wake?.();
  }
}
