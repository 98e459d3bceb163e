import { A2AError } from '@ferrule/a2a-protocol';
import { LONGEST_TIMER_MS } from '@ferrule/core/internal';
import type { ChatCall } from './backend.ts';

const DEFAULT_KEEP_ALIVE_MS = 15_000;

/** How one protocol ends its streams. */
export interface SseForm {
  headers?: Record<string, string>;
  /** The event for a failure of the stream itself. */
  error(message: string): object;
  /** A last frame, after the events. */
  ending?: string;
}

const frames = (events: object[]): string => events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');

async function* textsOf(
  { backend, request }: ChatCall,
  batches: AsyncIterable<object[]>,
  form: SseForm,
): AsyncGenerator<string> {
  try {
    for await (const events of batches) if (events.length > 0) yield frames(events);
  } catch (error) {
    // A dropped connection is no cancel: the task goes on, and the page may come back.
    if (request.signal.aborted) return;
    if (!(error instanceof A2AError)) backend.logger?.error({ err: error }, 'A chat stream failed');
    yield frames([form.error(error instanceof A2AError ? error.message : 'Internal error.')]);
  }
  if (form.ending) yield form.ending;
}

/** Comments keep proxies from closing a stream that waits for someone's decision. */
export function sseResponse(call: ChatCall, batches: AsyncIterable<object[]>, form: SseForm): Response {
  const texts = textsOf(call, batches, form);
  const keepAliveMs = Math.min(call.backend.keepAliveMs ?? DEFAULT_KEEP_ALIVE_MS, LONGEST_TIMER_MS);
  let keepAlive: NodeJS.Timeout | undefined;
  let isCanceled = false;
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const comment = (): unknown => controller.desiredSize! > 0 && controller.enqueue(Buffer.from(': keep-alive\n\n'));
      keepAlive = setInterval(comment, keepAliveMs).unref();
      const { value, done } = await texts.next().finally(() => clearInterval(keepAlive));
      if (isCanceled) return;
      if (done) controller.close();
      else controller.enqueue(Buffer.from(value));
    },
    async cancel() {
      isCanceled = true;
      clearInterval(keepAlive);
      await texts.return(undefined);
    },
  });
  // The last two keep proxies and compression middleware from holding events back.
  const headers = {
    'content-type': 'text/event-stream',
    'cache-control': 'no-cache, no-transform',
    'x-accel-buffering': 'no',
  };
  return new Response(body, { headers: { ...headers, ...form.headers } });
}
