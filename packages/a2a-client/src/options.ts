import type { AgentCard, CardTrust, ProtocolVersion } from '@ferrule/a2a-protocol';
import type { ClientBinding, ClientLimits } from './binding.ts';
import type { ClientAuth } from './credentials.ts';
import type { CardCache } from './find-card.ts';

export interface ConnectOptions {
  /** Credentials for the agent. Default none. */
  auth?: ClientAuth;
  /** More headers for each request. Like credentials, they go only to the origins that `auth` is for. */
  headers?: Record<string, string>;
  /** The versions that may be spoken, best first. `['1.0']` forbids any fallback. By default all. */
  versions?: ProtocolVersion[];
  /** Use only this binding. By default, the card's first that the client has. */
  binding?: 'JSONRPC' | 'HTTP+JSON' | 'GRPC' | (string & {});
  /** More bindings, such as that of `@ferrule/a2a-grpc`. */
  bindings?: ClientBinding[];
  /** Extension URIs to ask for on every request. Default none. */
  extensions?: string[];
  /** The tenant to name in each request. By default that of the card's interface. */
  tenant?: string;
  /** Accept only a card that one of these keys signed. By default signatures are not checked. */
  verifyCard?: Omit<CardTrust, 'fetch' | 'signal'>;
  /** The agent's card as it was read earlier. It is then not fetched, so the agent need not be up. */
  card?: AgentCard;
  /** Keeps cards between calls of `connect`, as their Cache-Control and ETag allow. Default none. */
  cardCache?: CardCache;
  /** The time between polls, where streaming is not on offer. One second by default. */
  pollMs?: number;
  /** Timeouts and sizes. Each has its own default. */
  limits?: Partial<ClientLimits>;
  /** Sends the requests. By default the global `fetch`. */
  fetch?: typeof fetch;
  /** Stops `connect` itself. */
  signal?: AbortSignal;
}
