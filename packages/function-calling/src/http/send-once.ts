import { FerruleError, untilStopped } from '@ferrule/core';
import { FETCH_IDLE_MS, patientDispatcher } from '@ferrule/core/internal';
import { asObject, parseJson } from '../json.ts';
import type { AdapterOptions } from '../options.ts';
import { providerError } from '../wire/failure.ts';
import type { Reader } from '../wire/format.ts';
import { brokenStream, type RawReply } from '../wire/reply.ts';
import { decode, jsonLines, type Framing } from './framing.ts';
import { isHeartbeat } from './heartbeat.ts';

export interface OutgoingRequest {
  url: URL;
  headers: Headers;
  body: string;
}

interface SendOptions {
  reader: Reader;
  framing: Framing;
  options: AdapterOptions;
  signal?: AbortSignal;
  /** Sees a successful response before its body is read. */
  onResponse?(this: void, response: Response): Promise<void> | undefined;
}

/** A response, with its bytes under the limits of size and silence. */
interface Incoming {
  response: Response;
  contentType: string;
  chunks: AsyncIterable<Uint8Array>;
  signal: AbortSignal;
  /** Starts the wait of `limits.idleMs` anew. */
  noteProgress(this: void): void;
}

const MAX_TIMER_MS = 2 ** 31 - 1;
const MAX_ERROR_CHARACTERS = 1_000_000;

async function readText({ chunks, noteProgress }: Incoming, maxLength = Infinity): Promise<string> {
  let text = '';
  for await (const piece of decode(chunks)) {
    // Some gateways send spaces to keep the connection open.
    if (piece.trim()) noteProgress();
    text += piece;
    if (text.length > maxLength) break;
  }
  return text;
}

function networkReason(error: unknown): string {
  const { code, message } = asObject(asObject(error).cause ?? error);
  return ([code, message].find((text) => typeof text === 'string') as string) ?? 'unknown cause';
}

async function* chunksOf(response: Response, signal: AbortSignal, maxBytes: number): AsyncIterable<Uint8Array> {
  const source = response.body?.getReader();
  if (!source) return;
  let bytes = 0;
  try {
    for (;;) {
      const { done, value } = await untilStopped(source.read(), signal).catch((error: unknown) => {
        signal.throwIfAborted();
        throw brokenStream(`The connection broke: ${networkReason(error)}`);
      });
      if (done) return;
      bytes += value.byteLength;
      if (bytes > maxBytes) throw new FerruleError('limit', `The reply is over ${maxBytes} bytes (limits.replyBytes).`);
      yield value;
    }
  } finally {
    source.cancel().catch(() => {});
  }
}

async function post(
  { url, headers, body }: OutgoingRequest,
  options: AdapterOptions,
  signal: AbortSignal,
): Promise<Response> {
  // A redirect is not followed, as it would carry the key to another host.
  const init: RequestInit = { method: 'POST', headers: Object.fromEntries(headers), body, signal, redirect: 'manual' };
  if (!options.fetch && (options.limits?.idleMs ?? 0) > FETCH_IDLE_MS)
    Object.assign(init, { dispatcher: patientDispatcher });
  try {
    return await untilStopped(Promise.resolve((options.fetch ?? fetch)(url.href, init)), signal);
  } catch (error) {
    signal.throwIfAborted();
    throw new FerruleError('unavailable', `Could not reach ${url.origin}: ${networkReason(error)}`, {
      retryable: true,
    });
  }
}

/** Throws the provider's error, unless the reader finds a reply in it. */
async function readFailure(incoming: Incoming, reader: Reader): Promise<void> {
  const { response, contentType } = incoming;
  const text = await readText(incoming, MAX_ERROR_CHARACTERS).catch(() => '');
  const body = parseJson(text);
  if (reader.salvage?.(body)) return;
  if (response.status < 400) {
    throw providerError('a redirect, which is not followed. Set baseUrl to the final address.', response);
  }
  throw providerError(body ?? (contentType.includes('html') ? response.statusText : text), response);
}

async function readWhole(incoming: Incoming, { reader, framing }: SendOptions): Promise<void> {
  const text = await readText(incoming);
  const whole = parseJson(text);
  if (whole !== undefined) return reader.whole(whole);
  if (framing !== jsonLines) throw brokenStream('The reply is cut off or is not JSON.');
  // Proxies label JSON lines as JSON too.
  for await (const event of framing(new Blob([text]).stream())) reader.event(event);
}

async function readStream({ chunks, signal, noteProgress }: Incoming, { reader, framing }: SendOptions): Promise<void> {
  for await (const event of framing(chunks)) {
    signal.throwIfAborted();
    if (!isHeartbeat(event)) noteProgress();
    reader.event(event);
  }
}

/** One request and its reply, with no retry. */
export async function sendOnce(outgoing: OutgoingRequest, how: SendOptions): Promise<RawReply> {
  const { origin } = outgoing.url;
  const { idleMs = 300_000, replyBytes = 256 * 2 ** 20 } = how.options.limits ?? {};
  const stop = new AbortController();
  const signal = how.signal ? AbortSignal.any([how.signal, stop.signal]) : stop.signal;
  const giveUp = (): void =>
    stop.abort(
      new FerruleError('timeout', `${origin} sent nothing of a reply for ${idleMs} ms (limits.idleMs).`, {
        retryable: true,
      }),
    );
  const silence = setTimeout(giveUp, Math.min(idleMs, MAX_TIMER_MS));
  try {
    const response = await post(outgoing, how.options, signal);
    if (response.ok) await how.onResponse?.(response);
    const contentType = response.headers.get('content-type')?.toLowerCase() ?? '';
    const chunks = chunksOf(response, signal, replyBytes);
    const incoming: Incoming = { response, contentType, chunks, signal, noteProgress: () => silence.refresh() };
    if (!response.ok) await readFailure(incoming, how.reader);
    else if (contentType.includes('html'))
      throw new FerruleError('invalid-output', `${origin} sent a web page. Check baseUrl.`);
    else if (/[/+]json\b/.test(contentType)) await readWhole(incoming, how);
    else await readStream(incoming, how);
    return how.reader.end();
  } finally {
    clearTimeout(silence);
  }
}
