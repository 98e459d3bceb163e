import { AsyncLocalStorage } from 'node:async_hooks';
import type { JSONRPCMessage, RequestId, Transport, TransportSendOptions } from '@modelcontextprotocol/client';
import { LOST } from '../failure.ts';
import { isObject } from '../util.ts';
import { PairedTransport } from './in-process.ts';
import { repairResult } from './repair.ts';

export const MODERN_REVISION = '2026-07-28';

/** The HTTP transport reads a reply's stream in the context of the send, which ties what arrives there to a request. */
const sending = new AsyncLocalStorage<{ wire: Wire; id?: RequestId }>();

export interface WireEvents {
  warn(message: string): void;
  message(direction: 'sent' | 'received', message: JSONRPCMessage): void;
}

/**
 * Stands between the SDK's client and a transport. It mends results, fails a request whose stream ended unanswered,
 * and notes which of our requests a server's request belongs to, where the transport can tell.
 */
export class Wire implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: () => void;
  onerror?: (error: Error) => void;
  /** The server answered the era probe as a modern one would, however late. */
  answeredProbe = false;
  onProbeAnswer?: () => void;
  modern = false;
  readonly hasPerRequestStream?: boolean;
  readonly #inner: Transport;
  readonly #events: WireEvents;
  readonly #sent = new Map<RequestId, { method: string; tag?: RequestId }>();
  readonly #origins = new Map<RequestId, RequestId>();

  constructor(inner: Transport, events: WireEvents) {
    this.#inner = inner;
    this.#events = events;
    this.hasPerRequestStream = inner.hasPerRequestStream;
    // These two fields tell the SDK that silence after the probe may mean a legacy server.
    if (!inner.hasPerRequestStream) Object.assign(this, { stderr: null, pid: null });
    inner.onmessage = (message) => {
      events.message('received', message);
      this.#receive(message);
    };
    inner.onclose = () => this.onclose?.();
    inner.onerror = (error) => this.onerror?.(error);
  }

  get sessionId(): string | undefined {
    return this.#inner.sessionId;
  }

  setProtocolVersion(version: string): void {
    this.modern = version >= MODERN_REVISION;
    this.#inner.setProtocolVersion?.(version);
  }

  start(): Promise<void> {
    return this.#inner.start();
  }

  close(): Promise<void> {
    return this.#inner.close();
  }

  /** The `relatedRequestId` with which we sent the request that caused this one of the server's. */
  originOf(serverRequest: RequestId): RequestId | undefined {
    return this.#origins.get(serverRequest);
  }

  async send(message: JSONRPCMessage, options: TransportSendOptions = {}): Promise<void> {
    if (!('method' in message)) return this.#reply(message, options);
    if (!('id' in message)) {
      if (message.method === 'notifications/cancelled') this.#sent.delete(message.params?.requestId as RequestId);
      return this.#pass(message, options);
    }
    const { id, method } = message;
    if (method === 'subscriptions/listen') return this.#pass(message, options);
    this.#sent.set(id, { method, tag: options.relatedRequestId });
    options.requestSignal?.addEventListener('abort', () => this.#sent.delete(id), { once: true });
    const onRequestStreamEnd = (): void => {
      if (!this.#sent.has(id)) return;
      // An error reply to the probe would be taken for a legacy server's.
      if (method === 'server/discover') return void this.close();
      const error = { code: -32603, message: 'the connection broke before it answered', data: LOST };
      this.#receive({ jsonrpc: '2.0', id, error });
    };
    try {
      await this.#pass(message, { ...options, onRequestStreamEnd }, id);
    } catch (error) {
      this.#sent.delete(id);
      throw error;
    }
  }

  async #reply(message: JSONRPCMessage & { id?: RequestId }, options: TransportSendOptions): Promise<void> {
    this.#origins.delete(message.id!);
    // A server that misses our answer never finishes its call.
    await this.#pass(message, options).catch(() => this.close());
  }

  #pass(message: JSONRPCMessage, options: TransportSendOptions, id?: RequestId): Promise<void> {
    this.#events.message('sent', message);
    const send = (): Promise<void> => this.#inner.send(message, { ...options, relatedRequestId: undefined });
    const traced =
      this.hasPerRequestStream && !this.modern && !('method' in message && message.method === 'server/discover');
    return traced ? sending.run({ wire: this, id }, send) : send();
  }

  #relatedRequest(): RequestId | undefined {
    if (this.#inner instanceof PairedTransport) return this.#inner.relatedRequestId;
    const store = sending.getStore();
    return store?.wire === this ? store.id : undefined;
  }

  #receive(message: JSONRPCMessage): void {
    if ('method' in message) {
      const related = 'id' in message ? this.#relatedRequest() : undefined;
      // A request that is no longer open gets a tag that matches no call.
      if ('id' in message && related !== undefined) this.#origins.set(message.id, this.#sent.get(related)?.tag ?? '');
      if (message.method === 'notifications/cancelled') this.#origins.delete(message.params?.requestId as RequestId);
      return this.onmessage?.(message);
    }
    const method = this.#sent.get(message.id!)?.method;
    this.#sent.delete(message.id!);
    if (!method || !('result' in message) || !isObject(message.result)) return this.onmessage?.(message);
    if (method === 'server/discover' && [message.result.supportedVersions].flat().includes(MODERN_REVISION)) {
      this.answeredProbe = true;
      this.onProbeAnswer?.();
    }
    const result = repairResult(method, message.result, this.modern, (warning) => this.#events.warn(warning));
    this.onmessage?.({ ...message, result });
  }
}
