export type { ClientBinding, ClientLimits, Transport, TransportContext, TransportRequest } from './binding.ts';
export type { A2AClient, MessageInput, SendInput } from './client.ts';
export { connect } from './connect.ts';
export type { ConnectOptions } from './options.ts';
export type { ClientAuth, ClientCredentials } from './credentials.ts';
export { A2AClientError, type RequestOutcome, type A2AClientErrorOptions } from './error.ts';
export type { CachedCard, CardCache } from './find-card.ts';
export type { StreamOptions, SubscribeOptions } from './follow.ts';
export { createPushReceiver, type PushReceiver, type PushReceiverOptions, type NodeRequest } from './push-receiver.ts';
export type { CallOptions } from './session.ts';
export {
  remoteAgent,
  type RemoteAgent,
  type RemoteAgentOptions,
  type ScopedRemoteAgentOptions,
} from './remote-agent/remote-agent.ts';
export type { OfScope, ScopedCredentials } from './remote-agent/scoped.ts';
