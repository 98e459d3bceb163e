import { A2AError } from '@ferrule/a2a-protocol';
import type { RequestContext, Core, Waiter } from '../core.ts';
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
  #knownSeq = 0;
  /** The store may have missed a notice. */
  #isUnsure = false;
  #closed: { error: Error | undefined } | undefined;
  #wake: (() => void) | undefined;

  /** A feed that is not counted among the open streams is not closed with them either. Its signal must do that. */
  constructor(core: Core, taskId: string, context: RequestContext, { isCounted = true }: { isCounted?: boolean } = {}) {
    context.signal?.throwIfAborted();
    if (isCounted) checkRoomToWait(core);
    this.#core = core;
    this.taskId = taskId;
    this.#unwatch = core.store.watch(taskId, (notice) => this.#onNotice(notice));
    if (isCounted) core.waiters.add(this);
    this.#signal = context.signal;
    context.signal?.addEventListener('abort', this);
    context.onDisconnect?.(() => this.close());
  }

  /** The signal's listener. */
  handleEvent(): void {
    this.close(this.#signal?.reason as Error);
  }

  /** Says that the log reaches at least this far. */
  expect(seq: number): void {
    this.#knownSeq = Math.max(this.#knownSeq, seq);
  }

  /** The next events, or undefined once the feed is closed and what it knew of has been read. */
  async next(): Promise<string[] | undefined> {
    for (;;) {
      if (this.#closed?.error) throw this.#closed.error;
      let events = this.#takeBuffer();
      const isBehind = this.seq < this.#knownSeq;
      if (events.length === 0 && (isBehind || (this.#isUnsure && !this.#closed))) {
        const wasUnsure = this.#isUnsure;
        this.#isUnsure = false;
        events = await this.#core.store.events(this.taskId, this.seq);
        if (events.length === 0 && isBehind)
          throw new A2AError('TASK_NOT_FOUND', 'The task expired while it was being read.');
        if (events.length === 0) continue;
        this.#isUnsure ||= wasUnsure;
      }
      if (events.length > 0) {
        this.seq += events.length;
        return events;
      }
      if (this.#closed) return undefined;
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
    return alreadyRead < 0 ? [] : buffer.slice(alreadyRead);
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
    }
    if (notice) this.expect(seq);
    else this.#isUnsure = true;
    this.#wake?.();
  }
}
