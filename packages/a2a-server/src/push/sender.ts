import { lookup } from 'node:dns';
import https from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { A2AError } from '@ferrule/a2a-protocol';
import { timerMs, withDefaults } from '../limits.ts';
import { http } from '../node-http.ts';
import type { PushOptions } from '../options.ts';
import { bareHost, createAddressPolicy } from './addresses.ts';

/** Posts to webhooks. It checks the address that it dials, and follows no redirect. */
export class PushSender {
  readonly settings: Required<Omit<PushOptions, 'allow'>>;
  readonly #mayCall: (host: string, address: string) => boolean;
  // Agents of our own, so that no socket that another part of the program opened is reused.
  readonly #agents = { http: new http.Agent({ keepAlive: true }), https: new https.Agent({ keepAlive: true }) };
  readonly #closed = new AbortController();

  constructor({ allow, ...settings }: PushOptions) {
    this.settings = withDefaults({ timeoutMs: 15_000, retryMs: 1000, attempts: 12 }, settings);
    this.#mayCall = createAddressPolicy(allow);
  }

  /** Refuses what can be judged without DNS. Names are judged when they are dialled. */
  checkUrl(url: string): void {
    const host = bareHost(new URL(url).hostname);
    const addresses = isIP(host) ? [host] : /(^|\.)localhost$/.test(host) ? ['127.0.0.1', '::1'] : undefined;
    if (!addresses || addresses.some((address) => this.#mayCall(host, address))) return;
    throw new A2AError('INVALID_PARAMS', 'Invalid url: this agent does not call private addresses.', {
      metadata: { field: 'url' },
    });
  }

  readonly #lookup: LookupFunction = (host, options, callback) => {
    lookup(host, { ...options, all: true }, (error, found) => {
      const addresses = error ? [] : found.filter(({ address }) => this.#mayCall(host, address));
      const [first] = addresses;
      if (!first)
        callback(error ?? new Error(`${host} has only private addresses, which push.allow does not list.`), '');
      else if (options.all) callback(null, addresses);
      else callback(null, first.address, first.family);
    });
  };

  /** Resolves to the HTTP status. */
  async post(url: string, headers: Record<string, string>, body: string): Promise<number> {
    this.checkUrl(url);
    const target = new URL(url);
    const [transport, agent] = target.protocol === 'https:' ? [https, this.#agents.https] : [http, this.#agents.http];
    const signal = AbortSignal.any([this.#closed.signal, AbortSignal.timeout(timerMs(this.settings.timeoutMs))]);
    return new Promise((resolve, reject) => {
      transport
        .request(target, { method: 'POST', headers, agent, lookup: this.#lookup, signal }, (response) => {
          response.on('error', reject).resume();
          resolve(response.statusCode ?? 0);
        })
        .on('error', reject)
        .end(body);
    });
  }

  get isClosed(): boolean {
    return this.#closed.signal.aborted;
  }

  close(): void {
    this.#closed.abort();
    this.#agents.http.destroy();
    this.#agents.https.destroy();
  }
}
