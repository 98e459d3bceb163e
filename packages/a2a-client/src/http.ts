import { A2AError } from '@ferrule/a2a-protocol';
import { parseWireJson, readError, fieldsOf } from '@ferrule/a2a-protocol/wire/client';
import { createParser, type EventSourceMessage } from 'eventsource-parser';
import type { TransportContext } from './binding.ts';
import { answered, notSent, outcomeUnknown, tooLarge, type A2AClientError } from './error.ts';

const MAX_REDIRECTS = 5;

/** Failures that come before any byte of the request is written. A browser does not say, so there all are unknown. */
const BEFORE_SENDING =
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT|ERR_INVALID_URL|ERR_TLS_CERT_ALTNAME_INVALID|CERT_\w+|\w+_CERT(_IN_CHAIN)?|UNABLE_TO_\w+)$/;

export interface HttpCall {
  method: string;
  headers: Record<string, string>;
  body?: string;
  signal: AbortSignal;
}

function fetchFailure(url: string, error: unknown): A2AClientError {
  const { code, syscall, message } = fieldsOf(fieldsOf(error).cause ?? error);
  const problem = `${new URL(url).origin} (${String(code ?? message)})`;
  return syscall === 'connect' || message === 'bad port' || BEFORE_SENDING.test(String(code))
    ? notSent(`Could not connect to ${problem}.`, error)
    : outcomeUnknown(`The request to ${problem} failed, and may or may not have arrived.`, { cause: error });
}

/** With credentials, redirects are followed here, as fetch would carry an API key to any origin. */
export async function request(
  context: Pick<TransportContext, 'fetch' | 'credentials'>,
  url: string,
  call: HttpCall,
): Promise<Response> {
  const { fetch: send, credentials } = context;
  for (let redirects = 0; ; redirects++) {
    const secret = await credentials(url, call.signal);
    const redirect = Object.keys(secret).length > 0 ? 'manual' : 'follow';
    const response = await send(url, { ...call, headers: { ...secret, ...call.headers }, redirect }).catch(
      (error: unknown) => {
        throw fetchFailure(url, error);
      },
    );
    const location = response.headers.get('location');
    const statuses = call.method === 'GET' ? [301, 302, 303, 307, 308] : [307, 308];
    if (!location || !statuses.includes(response.status) || redirects === MAX_REDIRECTS) return response;
    await response.body?.cancel();
    url = new URL(location, url).href;
  }
}

async function* readText(response: Response): AsyncGenerator<{ text: string; bytes: number }> {
  const reader = (response.body as ReadableStream<Uint8Array> | null)?.getReader();
  const decoder = new TextDecoder();
  try {
    for (let read; (read = await reader?.read()) && !read.done;) {
      yield { text: decoder.decode(read.value, { stream: true }), bytes: read.value.length };
    }
  } catch (cause) {
    throw outcomeUnknown("The connection broke during the agent's answer.", { cause });
  } finally {
    reader?.cancel().catch(() => {});
  }
}

/** Undefined for text that is not JSON. */
export function parseJson(text: string, parse: (text: string) => unknown = parseWireJson): unknown {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

export async function readBody(response: Response, limitBytes: number): Promise<string> {
  let body = '';
  let size = 0;
  for await (const { text, bytes } of readText(response)) {
    size += bytes;
    if (size > limitBytes) throw tooLarge(limitBytes);
    body += text;
  }
  return body;
}

export const isEventStream = (response: Response): boolean =>
  response.ok && /^text\/event-stream/i.test(response.headers.get('content-type') ?? '');

/** Yields undefined for bytes that complete no event. */
export async function* readEvents(
  response: Response,
  limitBytes: number,
): AsyncGenerator<EventSourceMessage | undefined> {
  const events: EventSourceMessage[] = [];
  let pending = 0;
  const parser = createParser({ onEvent: (event) => void events.push(event) });
  yield undefined;
  for await (const { text, bytes } of readText(response)) {
    parser.feed(text);
    pending = events.length > 0 || /\n\r?\n$/.test(text.slice(-3)) ? 0 : pending + bytes;
    if (pending > limitBytes || events.some(({ data }) => data.length > limitBytes)) throw tooLarge(limitBytes);
    if (events.length === 0) yield undefined;
    yield* events.splice(0);
  }
}

/** The error for an answer that is not a result. `error` is the binding's error object, if there was one. */
export function failure({ status, headers }: Response, error: unknown): A2AClientError {
  const seconds = Number(headers.get('retry-after') ?? NaN);
  const http = { status, retryAfterMs: seconds >= 0 ? seconds * 1000 : undefined };
  const known = error === undefined && status === 404 ? undefined : readError(error, status);
  if (known) return answered(known, http);
  const message = `The agent answered HTTP ${status} with something that is not A2A.`;
  // A gateway's 5xx says nothing of what the agent behind it did.
  if (status < 300 || status >= 500) return outcomeUnknown(message, http);
  return answered(new A2AError(status === 404 ? 'METHOD_NOT_FOUND' : 'INVALID_REQUEST', message), http);
}
