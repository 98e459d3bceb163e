import type { JSONRPCMessage, RequestId, Transport, TransportSendOptions } from '@modelcontextprotocol/client';
import { Failure } from '../failure.ts';

/** One end of a pair. Unlike the SDK's pair, it copies messages and tells which request one belongs to. */
export class PairedTransport implements Transport {
  onmessage?: Transport['onmessage'];
  onclose?: () => void;
  onerror?: (error: Error) => void;
  /** While a message is being delivered: the request that its sender was handling. */
  relatedRequestId?: RequestId;
  #other?: PairedTransport;
  readonly #started = Promise.withResolvers<void>();

  static pair(): [PairedTransport, PairedTransport] {
    const [a, b] = [new PairedTransport(), new PairedTransport()];
    a.#other = b;
    b.#other = a;
    return [a, b];
  }

  async start(): Promise<void> {
    this.#started.resolve();
  }

  async send(message: JSONRPCMessage, options?: TransportSendOptions): Promise<void> {
    const other = this.#other;
    if (!other) throw new Failure('stale', 'unavailable', 'the connection is closed');
    const copy = JSON.parse(JSON.stringify(message)) as JSONRPCMessage;
    await other.#started.promise;
    other.relatedRequestId = options?.relatedRequestId;
    other.onmessage?.(copy);
  }

  async close(): Promise<void> {
    const other = this.#other;
    if (!other) return;
    this.#other = undefined;
    await other.close();
    this.onclose?.();
  }
}
