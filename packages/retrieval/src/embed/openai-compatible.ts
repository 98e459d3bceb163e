import { setTimeout as sleep } from 'node:timers/promises';
import { FerruleError } from '@ferrule/core';
import { checkCount } from '../search/options.ts';
import { prefixed, type Embedder, type Prefixes } from './embedder.ts';

export interface OpenaiCompatibleEmbedderOptions extends Prefixes {
  /** The embedding model's name, as the server writes it. */
  model: string;
  /** Up to `/embeddings`, such as `https://api.openai.com/v1`. */
  baseUrl: string;
  /** The key, if the server needs one. It is never read from the environment. */
  apiKey?: string;
  /** More headers for each request. Default none. */
  headers?: Record<string, string>;
  /** The length of the vectors, for models that can shorten them. By default the model's own. */
  dimensions?: number;
  /** Sends the requests. By default the global `fetch`. */
  fetch?: typeof fetch;
  /** The timeout and the retries. */
  limits?: {
    /** The longest wait for one request. Default 60,000. */
    timeoutMs?: number;
    /** Further tries after a rate limit, a server error or a lost connection. Default 3. */
    retries?: number;
  };
}

const FIRST_WAIT_MS = 500;
const MAX_WAIT_MS = 60_000;
const CODES: Record<number, string> = {
  401: 'authentication',
  403: 'authentication',
  404: 'not-found',
  429: 'rate-limit',
};

function refusal({ status, headers }: Response, said: string): FerruleError {
  const seconds = Number.parseFloat(headers.get('retry-after') ?? '');
  return new FerruleError(
    CODES[status] ?? (status >= 500 ? 'unavailable' : 'invalid-request'),
    `The embeddings endpoint answered ${status}: ${said.slice(0, 500)}`,
    { status, retryable: status === 429 || status >= 500, ...(seconds >= 0 && { retryAfterMs: seconds * 1000 }) },
  );
}

function vectorsIn(body: string): number[][] {
  try {
    const { data } = JSON.parse(body) as { data: { index?: number; embedding: number[] }[] };
    if (data.every(({ embedding }) => Array.isArray(embedding)))
      return data.sort((a, b) => (a.index ?? 0) - (b.index ?? 0)).map(({ embedding }) => embedding);
  } catch {
    // Any other shape gets the one message below.
  }
  throw new FerruleError(
    'invalid-output',
    'The reply of the embeddings endpoint holds no list of vectors. Is baseUrl right?',
  );
}

/**
 * Any server with OpenAI's `/embeddings` route: OpenAI, Ollama, llama.cpp, vLLM and others.
 *
 * @example
 * const embedder = openaiCompatibleEmbedder({ model: 'nomic-embed-text', baseUrl: 'http://127.0.0.1:11434/v1' });
 */
export function openaiCompatibleEmbedder(options: OpenaiCompatibleEmbedderOptions): Embedder {
  const url = URL.parse(options?.baseUrl);
  if (!options?.model || !url?.protocol.startsWith('http') || url.username || url.password) {
    throw new FerruleError(
      'invalid-option',
      'openaiCompatibleEmbedder needs a model, and a baseUrl with no password in it, such as http://127.0.0.1:8080/v1.',
    );
  }
  url.pathname = `${url.pathname.replace(/\/$/, '')}/embeddings`;
  const { model, dimensions, documentPrefix = '' } = options;
  const apiKey = options.apiKey?.trim();
  if (apiKey && /[^!-~]/.test(apiKey))
    throw new FerruleError('invalid-option', 'apiKey holds a space, a line break or a character outside ASCII.');
  const timeoutMs = Math.min(checkCount('limits.timeoutMs', options.limits?.timeoutMs ?? 60_000, 1), 2 ** 31 - 1);
  const retries = checkCount('limits.retries', options.limits?.retries ?? 3, 0);

  const request = async (input: string[], signal: AbortSignal | undefined): Promise<number[][]> => {
    const timeout = AbortSignal.timeout(timeoutMs);
    let response: Response;
    let body: string;
    try {
      response = await (options.fetch ?? fetch)(url.href, {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          ...(apiKey && { authorization: `Bearer ${apiKey}` }),
          ...options.headers,
        },
        body: JSON.stringify({ model, input, dimensions }),
        signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      });
      body = await response.text();
    } catch (cause) {
      signal?.throwIfAborted();
      const [code, what] = timeout.aborted
        ? ['timeout', `gave no reply in ${timeoutMs} ms`]
        : ['unavailable', 'could not be reached'];
      throw new FerruleError(code, `The embeddings endpoint at ${url.origin} ${what}.`, { cause, retryable: true });
    }
    if (!response.ok) throw refusal(response, apiKey ? body.replaceAll(apiKey, '[key]') : body);
    return vectorsIn(body);
  };

  return {
    id: `openai-compatible:${model} ${dimensions ?? ''} ${documentPrefix}`.trim(),
    async embed(texts, { purpose, signal }) {
      for (let tries = 0; ; tries++) {
        try {
          return await request(prefixed(texts, purpose, options), signal);
        } catch (error) {
          if (!(error instanceof FerruleError && error.retryable) || tries >= retries) throw error;
          const waitMs = error.retryAfterMs ?? FIRST_WAIT_MS * 2 ** tries;
          if (waitMs > MAX_WAIT_MS) throw error;
          await sleep(waitMs, undefined, { signal }).catch(() => signal?.throwIfAborted());
        }
      }
    },
  };
}
