import { setTimeout as sleep } from 'node:timers/promises';
import { FerruleError, type Model, type ModelReply, type ModelRequest } from '@ferrule/core';
import { checkOptions, type AdapterOptions } from '../options.ts';
import { bodyOf, type Emit, type Format } from '../wire/format.ts';
import { planRequest } from '../wire/plan.ts';
import { finishReply } from '../wire/reply.ts';
import { exchange, type Outgoing } from './exchange.ts';
import type { Framing } from './framing.ts';

export interface Endpoint {
  /** The first half of the model's name. */
  label: string;
  format: Format;
  framing: Framing;
  defaultBaseUrl: string;
  path: string;
  query?: Record<string, string>;
  headers(apiKey: string | undefined): Record<string, string | undefined>;
  /** Runs before each attempt. Returns the secrets that it used. */
  sign?(outgoing: Outgoing): Promise<(string | undefined)[]>;
}

const MAX_MESSAGE = 1000;
const FIRST_WAIT_MS = 500;
const STALE_REASONING =
  /(thinking|reasoning).*(signature|conversation|prefix)|signature.*thinking|encrypted[_ ]content/i;

export function bearer(apiKey: string | undefined): { authorization?: string } {
  return { authorization: apiKey && `Bearer ${apiKey}` };
}

function addressOf(endpoint: Endpoint, baseUrl = endpoint.defaultBaseUrl): URL {
  const url = new URL(baseUrl);
  url.pathname = url.pathname.replace(/\/+$/, '') + endpoint.path;
  for (const [name, value] of Object.entries(endpoint.query ?? {})) url.searchParams.set(name, value);
  return url;
}

// Providers and gateways quote keys and requests in their messages.
function scrub(error: FerruleError, label: string, hidden: (string | undefined)[]): FerruleError {
  let text = error.message;
  for (const secret of hidden) if (secret && secret.length >= 4) text = text.replaceAll(secret, '[hidden]');
  text = text.replace(/\{\s*\\?"(model|messages|contents)\\?"\s*:.*/s, '[hidden]').replace(/\p{Cc}+/gu, ' ');
  const { code, retryable, retryAfterMs, status } = error;
  return new FerruleError(code, `${label}: ${text.slice(0, MAX_MESSAGE)}`, { retryable, retryAfterMs, status });
}

function withoutReasoning(request: ModelRequest): ModelRequest | undefined {
  if (!request.messages.some(({ content }) => content.some((part) => part.type === 'reasoning'))) return undefined;
  const messages = request.messages.map((message) =>
    message.role === 'assistant'
      ? { ...message, content: message.content.filter((part) => part.type !== 'reasoning') }
      : message,
  );
  return { ...request, messages };
}

/** Makes a `Model` of a wire format and its address. */
export function httpModel(options: AdapterOptions, describe: () => Endpoint): Model {
  checkOptions(options);
  const endpoint = describe();
  const { format, framing } = endpoint;
  const name = `${endpoint.label}:${options.model}`;
  const apiKey = options.apiKey?.trim() || undefined;
  const url = addressOf(endpoint, options.baseUrl);
  const { retries = 2, retryWaitMs = 60_000 } = options.limits ?? {};
  const headers = new Headers({ 'content-type': 'application/json' });
  for (const [field, value] of Object.entries({ ...endpoint.headers(apiKey), ...options.headers })) {
    if (value !== undefined) headers.set(field, value);
  }
  const secrets = [
    apiKey,
    ...Object.values(options.headers ?? {}).flatMap((value) => [value, value.split(' ').at(-1)]),
  ];

  async function generate(request: ModelRequest): Promise<ModelReply> {
    const { signal, onDelta } = request;
    signal?.throwIfAborted();
    const plan = planRequest(request, options, format.abilities(request, options));
    const body = JSON.stringify(bodyOf(format, plan, true));
    let delivered = false;
    let listenerFailed = false;
    const emit: Emit = (delta) => {
      if (!onDelta || !delta.text) return;
      delivered = listenerFailed = true;
      onDelta(delta);
      listenerFailed = false;
    };

    for (let attempt = 0; ; attempt++) {
      const outgoing = { url, headers: new Headers(headers), body };
      const signedWith = (await endpoint.sign?.(outgoing)) ?? [];
      try {
        signal?.throwIfAborted();
        const draft = await exchange(outgoing, { reader: format.reader(emit, plan), framing, options, signal });
        signal?.throwIfAborted();
        return await finishReply(draft, plan);
      } catch (thrown) {
        signal?.throwIfAborted();
        if (listenerFailed) throw thrown;
        const known =
          thrown instanceof FerruleError
            ? thrown
            : new FerruleError('invalid-output', "The reply is not in the provider's format.");
        const error = scrub(known, name, [body, ...secrets, ...signedWith]);
        if (error.code === 'authentication' && !apiKey && !endpoint.sign) error.message += ' (No apiKey was given.)';
        if (delivered) throw error;
        // Signed reasoning is bound to the history before it. Once that has changed, only leaving it out helps.
        const plain = error.status === 400 && STALE_REASONING.test(error.message) && withoutReasoning(request);
        const backOff = Math.min(FIRST_WAIT_MS * 2 ** attempt * (0.75 + Math.random() / 4), retryWaitMs);
        const waitMs = plain ? 0 : (error.retryAfterMs ?? Math.round(backOff));
        if (!plain && (!error.retryable || attempt >= retries || waitMs > retryWaitMs)) throw error;
        options.logger?.warn({ model: name, code: error.code, waitMs }, `Trying again after: ${error.message}`);
        if (plain) return generate(plain);
        await sleep(waitMs, undefined, { signal }).catch(() => signal?.throwIfAborted());
      }
    }
  }

  return { name, ...(options.contextWindow !== undefined && { contextWindow: options.contextWindow }), generate };
}
