import { setTimeout as sleep } from 'node:timers/promises';
import { FerruleError, type ModelRequest } from '@ferrule/core';
import type { AdapterOptions } from './options.ts';
import type { Emit } from './wire/format.ts';

interface RetryOptions extends Pick<AdapterOptions, 'limits' | 'logger'> {
  request: ModelRequest;
  /** The model's name, which heads each error. */
  name: string;
  /** What no error may hold. An attempt may add to it. */
  hidden: (string | undefined)[];
}

const MAX_MESSAGE = 1000;
const FIRST_WAIT_MS = 500;

// Providers and gateways quote keys and requests in their messages.
function scrub(thrown: unknown, { name, hidden }: RetryOptions): FerruleError {
  if (!(thrown instanceof FerruleError))
    return new FerruleError('invalid-output', `${name}: The reply is not in the provider's format.`);
  let text = thrown.message;
  for (const secret of hidden) if (secret && secret.length >= 4) text = text.replaceAll(secret, '[hidden]');
  text = text.replace(/\{\s*\\?"(model|messages|contents|system)\\?"\s*:.*/s, '[hidden]').replace(/\p{Cc}+/gu, ' ');
  const { code, retryable, retryAfterMs, status, cause } = thrown;
  return new FerruleError(code, `${name}: ${text.slice(0, MAX_MESSAGE)}`, {
    retryable,
    retryAfterMs,
    status,
    ...(cause !== undefined && { cause }),
  });
}

/** Tries again after failures that may pass, but never once a delta has reached the caller. */
export async function withRetries<T>(attempt: (emit: Emit) => Promise<T>, options: RetryOptions): Promise<T> {
  const { signal, onDelta } = options.request;
  const { retries = 2, retryWaitMs = 60_000 } = options.limits ?? {};
  let delivered = false;
  let listenerFailed = false;
  const emit: Emit = (delta) => {
    if (!onDelta || !delta.text) return;
    delivered = true;
    try {
      onDelta(delta);
    } catch (error) {
      listenerFailed = true;
      throw error;
    }
  };

  for (let failures = 0; ; failures++) {
    try {
      signal?.throwIfAborted();
      const outcome = await attempt(emit);
      signal?.throwIfAborted();
      return outcome;
    } catch (thrown) {
      signal?.throwIfAborted();
      if (listenerFailed) throw thrown;
      const error = scrub(thrown, options);
      const backOff = Math.min(FIRST_WAIT_MS * 2 ** failures * (0.75 + Math.random() / 4), retryWaitMs);
      const waitMs = error.retryAfterMs ?? Math.round(backOff);
      if (delivered || !error.retryable || failures >= retries || waitMs > retryWaitMs) throw error;
      options.logger?.warn({ model: options.name, code: error.code, waitMs }, `Trying again after: ${error.message}`);
      await sleep(waitMs, undefined, { signal }).catch(() => {});
    }
  }
}
