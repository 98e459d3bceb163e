import { A2AError } from '@ferrule/a2a-protocol';
import type { Core } from '../core.ts';
import type { AuthenticationRequest, Caller, RequestHeaders } from './authenticator.ts';

export interface GateRequest extends Omit<AuthenticationRequest, 'headers'> {
  /** By lower-case name. */
  headers: Record<string, string | string[] | undefined>;
  /** Who calls, by the word of the app that passed the request on. Null is nobody. */
  caller?: Caller | null;
}

function headersOf(given: GateRequest['headers']): RequestHeaders {
  const headers = Object.create(null) as Record<string, string | undefined>;
  for (const [name, value] of Object.entries(given)) headers[name] = Array.isArray(value) ? value.join(', ') : value;
  const get = (name: string): string | null => headers[name.toLowerCase()] ?? null;
  return Object.defineProperty(headers, 'get', { value: get, enumerable: false }) as RequestHeaders;
}

/** Authentication and the request rate, for every binding. */
export class Gate {
  readonly #core: Core;
  readonly #counts = new Map<string, number>();
  #windowEndMs = 0;

  constructor(core: Core) {
    this.#core = core;
  }

  admit(request: GateRequest, isPublic = false): Promise<Caller> | undefined {
    if (request.caller) return Promise.resolve(this.#accept(request.caller));
    const isAsked = this.#core.options.authenticate && !isPublic && request.caller !== null;
    if (isAsked) return this.#authenticate(request);
    this.#count(request.remoteAddress ?? '');
    return undefined;
  }

  async #authenticate({ headers, method, url, remoteAddress }: GateRequest): Promise<Caller> {
    const request = { headers: headersOf(headers), method, url, remoteAddress };
    for (const authenticate of [this.#core.options.authenticate ?? []].flat()) {
      const caller = await authenticate(request);
      if (caller) return this.#accept(caller);
    }
    this.#count(remoteAddress ?? '');
    throw new A2AError('UNAUTHENTICATED', 'This agent needs valid credentials.');
  }

  #accept(caller: Caller): Caller {
    if (typeof caller.id !== 'string' || caller.id === '')
      throw new TypeError('`authenticate`, or the option `caller`, gave a caller without an id.');
    this.#count(`caller ${caller.id}`);
    return caller;
  }

  /** Counts in windows of one second, so nothing is remembered for longer. */
  #count(key: string): void {
    const now = performance.now();
    if (now >= this.#windowEndMs) {
      this.#counts.clear();
      this.#windowEndMs = now + 1000;
    }
    const count = (this.#counts.get(key) ?? 0) + 1;
    this.#counts.set(key, count);
    const limit = this.#core.limits.requestsPerSecond;
    if (count > limit)
      throw new A2AError('RESOURCE_EXHAUSTED', `This agent takes at most ${limit} requests a second from one caller.`);
  }
}
