import { SSEClientTransport, StreamableHTTPClientTransport, type Transport } from '@modelcontextprotocol/client';
import { Failure, httpFailure } from '../failure.ts';

export type Fetch = (url: string | URL, init?: RequestInit) => Promise<Response>;

/** Counts a whole body, or each event of a stream. */
function limited(response: Response, maxBytes: number): Response {
  if (!response.body || response.status > 599) return response;
  const isStream = response.headers.get('content-type')?.includes('text/event-stream');
  let size = 0;
  let tail = '';
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > maxBytes) {
        const message = `it answered, but with more than the limit of ${maxBytes} bytes (limits.messageBytes)`;
        throw new Failure('refused', 'limit', message);
      }
      if (isStream) {
        const text = tail + Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length).toString('latin1');
        const end = Math.max(text.lastIndexOf('\n\n'), text.lastIndexOf('\n\r\n'));
        if (end !== -1) size = text.length - end;
        tail = text.slice(-2);
      }
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), response);
}

/** The specification says 404, and many servers say 400 with a word about the session. */
async function lostSession(response: Response): Promise<boolean> {
  if (response.status !== 400) return response.status === 404;
  return /session|not initialized/i.test(await response.clone().text());
}

export interface HttpOptions {
  url: string;
  kind: 'http' | 'sse';
  headers: Record<string, string>;
  fetch: Fetch;
  messageBytes: number;
}

export function httpTransport({ url, kind, headers, fetch, messageBytes }: HttpOptions): Transport {
  let streamError: unknown;
  const checked: Fetch = async (target, init) => {
    const response = limited(await fetch(target, init), messageBytes);
    if (response.status < 400) return response;
    const inSession = kind === 'sse' ? init?.method === 'POST' : new Headers(init?.headers).has('mcp-session-id');
    const lost = inSession && init?.method === 'POST' && (await lostSession(response));
    // The Streamable HTTP transport reads other error bodies itself.
    if (!lost && kind === 'http' && response.status !== 403) return response;
    void response.body?.cancel().catch(() => {});
    throw lost ? new Failure('stale', 'unavailable', 'it has forgotten the session') : httpFailure(response.status);
  };
  if (kind === 'http')
    return new StreamableHTTPClientTransport(new URL(url), { fetch: checked, requestInit: { headers } });

  // EventSource reduces whatever its fetch throws to a message.
  const remembering: Fetch = (target, init) =>
    checked(target, init).catch((error: unknown) => {
      streamError = error;
      throw error;
    });
  const transport = new SSEClientTransport(new URL(url), { fetch: remembering, requestInit: { headers } });
  const start = transport.start.bind(transport);
  transport.start = () => start().catch((error: unknown) => Promise.reject(streamError ?? error));
  return transport;
}
