import { A2AError } from '@ferrule/a2a-protocol';
import type { Call, Core, Waiter } from '../core.ts';
import type { TaskNotice } from '../store/contract.ts';

const MAX_BUFFERED_SIZE = 256 * 1024;

export function checkRoomToWait({ waiters, limits }: Core): void {
  if (waiters.size < limits.openStreams) return;
  throw new A2AError('RESOURCE_EXHAUSTED', `This agent has reached its limit of ${limits.openStreams} open streams.`);
}

/**
 * Reads a task's log in order as it grows. Notices are only a short cut: a reader that falls behind drops them and
 * reads the store, so it costs bounded memory and never holds up the task.
 */
export class Feed implements Waiter {
  readonly taskId: string;
  /** The number of the last event read. Set it from a snapshot taken after the feed was made. */
  seq = 0;
  readonly #core: Core;
  readonly #unwatch: () => void;
  readonly #signal: AbortSignal | undefined;
  #buffer: string[] = [];
  #bufferEnd = 0;
  #bufferSize = 0;
  #isBehind = false;
  #closed: { error: Error | undefined } | undefined;
  #wake: (() => void) | undefined;

  constructor(core: Core, taskId: string, call: Call) {
    call.signal?.throwIfAborted();
    checkRoomToWait(core);
    this.#core = core;
    this.taskId = taskId;
    this.#unwatch = core.store.watch(taskId, (notice) => this.#onNotice(notice));
    core.waiters.add(this);
    this.#signal = call.signal;
    call.signal?.addEventListener('abort', this);
    call.onDisconnect?.(() => this.close());
  }

  /** The signal's listener. */
  handleEvent(): void {
    this.close(this.#signal?.reason as Error);
  }

  /** Says that the log may already reach past `seq`. */
  catchUp(): void {
    this.#isBehind = true;
  }

  /** The next events, or undefined once the feed is closed. */
  async next(): Promise<string[] | undefined> {
    for (;;) {
      if (this.#closed?.error) throw this.#closed.error;
      let events = this.#takeBuffer();
      if (events.length === 0 && this.#closed) return undefined;
      if (events.length === 0 && this.#isBehind) {
        this.#isBehind = false;
        events = await this.#core.store.events(this.taskId, this.seq);
        if (events.length === 0) continue;
        this.#isBehind = true;
      }
      if (events.length > 0) {
        this.seq += events.length;
        return events;
      }
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
  }

  close(error?: Error): void {
    if (this.#closed) return;
    this.#closed = { error };
    this.#unwatch();
    this.#signal?.removeEventListener('abort', this);
    this.#core.waiters.delete(this);
    this.#wake?.();
  }

  #takeBuffer(): string[] {
    const buffer = this.#buffer;
    const alreadyRead = this.seq - (this.#bufferEnd - buffer.length);
    this.#buffer = [];
    this.#bufferSize = 0;
    if (alreadyRead >= 0) return alreadyRead === 0 ? buffer : buffer.slice(alreadyRead);
    this.#isBehind = true;
    return [];
  }

  #onNotice(notice: TaskNotice | undefined): void {
    const { events, seq = 0 } = notice ?? {};
    const follows = events && (this.#buffer.length === 0 || this.#bufferEnd === seq - events.length);
    if (follows && this.#bufferSize < MAX_BUFFERED_SIZE) {
      for (const event of events) {
        this.#buffer.push(event);
        this.#bufferSize += event.length;
      }
      this.#bufferEnd = seq;
    } else this.#isBehind = true;
    this.#wake?.();
  }
}
