import { FerruleError } from '@ferrule/core';
import { untilAborted } from '../abort.ts';
import { asObject, parseJson } from '../json.ts';
import type { AdapterOptions } from '../options.ts';
import { providerError } from '../wire/failure.ts';
import type { Reader } from '../wire/format.ts';
import { brokenStream, type Draft } from '../wire/reply.ts';
import { decode, jsonLines, type Framing } from './framing.ts';

export interface Outgoing {
  url: URL;
  headers: Headers;
  body: string;
}

const MAX_TIMER_MS = 2 ** 31 - 1;
const MAX_ERROR_CHARACTERS = 1_000_000;

async function readText(chunks: AsyncIterable<Uint8Array>, maxLength = Infinity): Promise<string> {
  let text = '';
  for await (const piece of decode(chunks)) if ((text += piece).length > maxLength) break;
  return text;
}

function networkReason(error: unknown): string {
  const { code, message } = asObject(asObject(error).cause ?? error);
  return ([code, message].find((text) => typeof text === 'string') as string) ?? 'unknown cause';
}

/** One request and its reply, with no retry. */
export async function exchange(
  { url, headers, body }: Outgoing,
  {
    reader,
    framing,
    options,
    signal: callerSignal,
  }: { reader: Reader; framing: Framing; options: AdapterOptions; signal?: AbortSignal },
): Promise<Draft> {
  const { idleMs = 300_000, replyBytes = 256 * 2 ** 20 } = options.limits ?? {};
  const stop = new AbortController();
  const signal = callerSignal ? AbortSignal.any([callerSignal, stop.signal]) : stop.signal;
  const silence = setTimeout(
    () =>
      stop.abort(
        new FerruleError('timeout', `${url.origin} sent nothing for ${idleMs} ms (limits.idleMs).`, {
          retryable: true,
        }),
      ),
    Math.min(idleMs, MAX_TIMER_MS),
  );

  async function wait<T>(work: Promise<T>, failure: (reason: string) => FerruleError): Promise<T> {
    try {
      return await untilAborted(work, signal);
    } catch (error) {
      throw signal.aborted ? signal.reason : failure(networkReason(error));
    }
  }

  async function* chunksOf(response: Response): AsyncIterable<Uint8Array> {
    const source = response.body?.getReader();
    if (!source) return;
    try {
      for (let bytes = 0; ;) {
        const { done, value } = await wait(source.read(), (reason) => brokenStream(`The connection broke: ${reason}`));
        if (done) return;
        silence.refresh();
        bytes += value.byteLength;
        if (bytes > replyBytes)
          throw new FerruleError('limit', `The reply is over ${replyBytes} bytes (limits.replyBytes).`);
        yield value;
      }
    } finally {
      source.cancel().catch(() => {});
    }
  }

  try {
    // A redirect is not followed, as it would carry the key to another host.
    const init: RequestInit = {
      method: 'POST',
      headers: Object.fromEntries(headers),
      body,
      signal,
      redirect: 'manual',
    };
    const response = await wait(
      (async () => (options.fetch ?? fetch)(url.href, init))(),
      (reason) => new FerruleError('unavailable', `Could not reach ${url.origin}: ${reason}`, { retryable: true }),
    );
    const chunks = chunksOf(response);
    const type = response.headers.get('content-type')?.toLowerCase() ?? '';
    if (!response.ok) {
      const text = await readText(chunks, MAX_ERROR_CHARACTERS).catch(() => '');
      if (reader.salvage?.(parseJson(text))) return reader.end();
      const redirect = response.status < 400 && 'a redirect, which is not followed. Set baseUrl to the final address.';
      throw providerError(
        redirect || (parseJson(text) ?? (type.includes('html') ? response.statusText : text)),
        response,
      );
    }
    if (type.includes('html'))
      throw new FerruleError('invalid-output', `${url.origin} sent a web page. Check baseUrl.`);
    if (/[/+]json\b/.test(type) && framing !== jsonLines) {
      const whole = parseJson(await readText(chunks));
      if (whole === undefined) throw brokenStream('The reply is cut off or is not JSON.');
      reader.whole(whole);
    } else if (/[/+]json\b/.test(type)) {
      // Proxies label JSON lines as JSON too.
      const text = await readText(chunks);
      const whole = parseJson(text);
      if (whole !== undefined) reader.whole(whole);
      else for await (const event of framing(new Blob([text]).stream())) reader.event(event);
    } else {
      for await (const event of framing(chunks)) {
        signal.throwIfAborted();
        reader.event(event);
      }
    }
    return reader.end();
  } finally {
    clearTimeout(silence);
  }
}
