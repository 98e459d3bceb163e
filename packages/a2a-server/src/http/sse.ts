import type { A2AError, StreamResponse } from '@ferrule/a2a-protocol';
import type { Core } from '../core.ts';
import { timerMs } from '../limits.ts';
import { publicError } from '../service/dispatch.ts';
import type { EventStream, StreamItem } from '../service/event-stream.ts';
import type { HttpReply, StreamBody } from './request-reply.ts';

const DEFAULT_KEEP_ALIVE_MS = 15_000;

export interface SseForm {
  /** Frames hold only their data. The first 0.1 clients drop any other, or fail on a keep-alive after an id. */
  isBare?: boolean;
  /** One event may become several in an older dialect. */
  event(event: StreamResponse, final: boolean): unknown[];
  error(error: A2AError): unknown;
}

class SseBody implements StreamBody {
  readonly keepAliveMs: number;
  readonly #core: Core;
  readonly #stream: EventStream;
  readonly #form: SseForm;
  #hasFailed = false;

  constructor(core: Core, stream: EventStream, form: SseForm) {
    this.keepAliveMs = timerMs(core.options.keepAliveMs ?? DEFAULT_KEEP_ALIVE_MS);
    this.#core = core;
    this.#stream = stream;
    this.#form = form;
  }

  async next(): Promise<string | undefined> {
    if (this.#hasFailed) return undefined;
    try {
      return (await this.#stream.next())?.map((item) => this.#frames(item)).join('');
    } catch (error) {
      this.#hasFailed = true;
      return `${this.#form.isBare ? '' : 'event: error\n'}data: ${JSON.stringify(this.#form.error(publicError(this.#core, error)))}\n\n`;
    }
  }

  close(): void {
    this.#stream.close();
  }

  /** Only the last carries the id, so that a client never resumes from the middle of an event. */
  #frames({ id, event, final }: StreamItem): string {
    const values = this.#form.event(event, final);
    const idLine = this.#form.isBare ? '' : `id: ${id}\n`;
    return values
      .map((value, index) => `${index === values.length - 1 ? idLine : ''}data: ${JSON.stringify(value)}\n\n`)
      .join('');
  }
}

export function sseReply(core: Core, stream: EventStream, form: SseForm): HttpReply {
  return {
    status: 200,
    // The last two keep proxies and compression middleware from holding events back.
    headers: {
      'content-type': 'text/event-stream',
      'cache-control': 'no-cache, no-transform',
      'x-accel-buffering': 'no',
    },
    body: new SseBody(core, stream, form),
  };
}
