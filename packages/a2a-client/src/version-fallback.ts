import { A2AError } from '@ferrule/a2a-protocol';
import type { Transport } from './binding.ts';
import { isRefusal } from './error.ts';

/** Some SDKs parse the method along with the rest, and call a request with an unknown one invalid. */
const UNKNOWN_METHOD = ['METHOD_NOT_FOUND', 'INVALID_REQUEST'];

function isUnknownMethod(error: unknown): boolean {
  return error instanceof A2AError ? UNKNOWN_METHOD.includes(error.reason) : isRefusal(error, ...UNKNOWN_METHOD);
}

/**
 * Cards of 0.1 and early cards of 0.2 name no version, and look alike. An agent that does not know the older way to
 * send has done nothing, so the message goes again in the newer way. If that is understood, it is used from then on.
 */
export function withFallback(older: Transport, newer: Transport, onChange: () => void): Transport {
  let current = older;
  function change(): void {
    current = newer;
    onChange();
  }
  return {
    async call(operation, params, request) {
      if (current === newer || operation !== 'SendMessage') return current.call(operation, params, request);
      try {
        return await older.call(operation, params, request);
      } catch (error) {
        if (!isUnknownMethod(error)) throw error;
      }
      const result = await newer.call(operation, params, request);
      change();
      return result;
    },
    async *stream(operation, params, request) {
      if (current === newer || operation !== 'SendStreamingMessage')
        return yield* current.stream(operation, params, request);
      let hasBegun = false;
      try {
        for await (const item of older.stream(operation, params, request)) {
          hasBegun ||= item.event !== undefined;
          yield item;
        }
        return;
      } catch (error) {
        if (hasBegun || !isUnknownMethod(error)) throw error;
      }
      for await (const item of newer.stream(operation, params, request)) {
        if (item.event) change();
        yield item;
      }
    },
    close() {
      older.close?.();
      newer.close?.();
    },
  };
}
