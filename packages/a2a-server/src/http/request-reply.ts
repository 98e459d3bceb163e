// One neutral shape for HTTP, so that node:http, Express and fetch handlers share everything else.
import { A2AError } from '@ferrule/a2a-protocol';
import { errorCodes, writeRestError } from '@ferrule/a2a-protocol/wire';
import type { GateRequest } from '../access/gate.ts';
import type { Reservation } from './body-budget.ts';

export interface HttpRequest extends GateRequest {
  /** Under the agent's URL, still percent-encoded. */
  path: string;
  /** Without the question mark. */
  query: string;
  /** Whether it came over loopback and not through a trusted proxy. Undefined where the host cannot tell. */
  isLocal: boolean | undefined;
  /** The agent's URL as the request shows it. */
  baseUrl(this: void): string;
  /** Rejects with REQUEST_TOO_LARGE past the limit. Once the body proves not to be small, it waits for `makeRoom`. */
  body(limitBytes: number, makeRoom: () => Promise<void>): Promise<Uint8Array>;
  /** The room that its body holds. */
  reservation?: Reservation;
  /** The room that its parsed JSON holds. */
  valuesReservation?: Reservation;
  /** The listener also runs after a normal end. */
  onDisconnect(this: void, listener: () => void): void;
}

export interface StreamBody {
  /** Undefined at the end. */
  next(): Promise<string | Uint8Array | undefined>;
  /** Ends the body, even while it waits. The host calls it however the body ends. */
  close(): void;
  /** Asks for an SSE comment this often. */
  keepAliveMs?: number;
}

export interface HttpReply {
  status: number;
  headers: Record<string, string | string[]>;
  body?: string | StreamBody;
}

export const KEEP_ALIVE = ': keep-alive\n\n';

export function headerOf({ headers }: GateRequest, name: string): string | undefined {
  const value = headers[name];
  return Array.isArray(value) ? value.join(', ') : value;
}

export function jsonReply(value: unknown, status = 200, type = 'application/json'): HttpReply {
  return { status, headers: { 'content-type': type }, body: JSON.stringify(value) };
}

export function restErrorReply(error: A2AError, status: number = errorCodes(error.reason).http): HttpReply {
  return jsonReply(writeRestError(error, status), status);
}

export function tooLarge(limitBytes: number): A2AError {
  return new A2AError('REQUEST_TOO_LARGE', `The request is larger than the limit of ${limitBytes} bytes.`);
}
