import type { A2AError, StreamResponse } from '@ferrule/a2a-protocol';
import type { Core } from '../core.ts';
import { publicError } from '../service/dispatch.ts';
import type { EventStream } from '../service/streams.ts';
import type { HttpReply } from './exchange.ts';
import { timerMs } from '../limits.ts';

const DEFAULT_KEEP_ALIVE_MS = 15_000;

export interface SseForm {
  /** One event may become several in an older dialect. */
  event(event: StreamResponse, final: boolean): unknown[];
  error(error: A2AError): unknown;
}

async function* frames(core: Core, stream: EventStream, form: SseForm): AsyncGenerator<string> {
  try {
    for await (const { id, event, final } of stream.items) {
      const values = form.event(event, final);
      // Only the last carries the id, so that a client never resumes from the middle of an event.
      yield values
        .map((value, index) => `${index === values.length - 1 ? `id: ${id}\n` : ''}data: ${JSON.stringify(value)}\n\n`)
        .join('');
    }
  } catch (error) {
    yield `event: error\ndata: ${JSON.stringify(form.error(publicError(core, error)))}\n\n`;
  }
}

export function sseReply(core: Core, stream: EventStream, form: SseForm): HttpReply {
  const keepAliveMs = timerMs(core.options.keepAliveMs ?? DEFAULT_KEEP_ALIVE_MS);
  return {
    status: 200,
    // The last two keep proxies and compression middleware from holding events back.
    headers: {
      'content-type': 'text/event-stream',
      'cache-control': 'no-cache, no-transform',
      'x-accel-buffering': 'no',
    },
    body: { chunks: frames(core, stream, form), close: () => stream.close(), keepAliveMs },
  };
}
