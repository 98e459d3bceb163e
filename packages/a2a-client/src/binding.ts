import type { AgentInterface, ProtocolVersion } from '@ferrule/a2a-protocol';
import type { Fields, StreamingOperation, UnaryOperation } from '@ferrule/a2a-protocol/wire';

export interface ClientLimits {
  /** The longest wait for a card, a token, and each operation but a blocking send. Default 30 seconds. */
  timeoutMs: number;
  /** The longest wait for a blocking send's answer. Default five minutes. */
  sendTimeoutMs: number;
  /** How long a stream may be silent, keep-alives included, before it is opened anew. Default two minutes. */
  idleTimeoutMs: number;
  /** The largest answer, or event of a stream. Default 64 MiB. */
  responseBytes: number;
  /** Failed tries in a row to follow a task, before giving up. Default 15. */
  reconnects: number;
}

export interface TransportRequest {
  /** With version, extensions and trace context. Credentials come from `TransportContext`. */
  headers: Record<string, string>;
  signal: AbortSignal;
}

/** Takes 1.0 parameters and gives 1.0 results. It throws `A2AClientError`, or `A2AError` for the agent's own error. */
export interface Transport {
  call(operation: UnaryOperation, params: Fields, request: TransportRequest): Promise<unknown>;
  /** Yields an item with no `event` for a sign of life, such as the stream's opening or a keep-alive. */
  stream(
    operation: StreamingOperation,
    params: Fields,
    request: TransportRequest,
  ): AsyncIterable<{ id?: string; event?: unknown }>;
  close?(): void;
}

export interface TransportContext {
  endpoint: AgentInterface;
  version: ProtocolVersion;
  limits: ClientLimits;
  fetch: typeof fetch;
  /** The credential headers for a URL: none, unless its origin is one that they were given for. */
  credentials(this: void, url: string, signal: AbortSignal): Promise<Record<string, string>>;
}

/** One way to reach an agent. JSON-RPC and HTTP+JSON are built in. */
export interface ClientBinding {
  protocolBinding: string;
  versions: ProtocolVersion[];
  open(context: TransportContext): Transport;
}
