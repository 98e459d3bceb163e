import type { AgentInterface, ProtocolVersion } from '@ferrule/a2a-protocol';
import type { Tracer } from '@opentelemetry/api';
import type { Caller } from './access/authenticator.ts';
import type { ServerLimits } from './limits.ts';
import type { A2AServerOptions } from './options.ts';
import type { PushSender } from './push/sender.ts';
import type { StoreConnection } from './store/contract.ts';
import type { LastTries } from './turn/last-tries.ts';

/** A stream or a waiting send. */
export interface Waiter {
  taskId?: string;
  close(error?: Error): void;
}

/** What the parts of one server share. */
export interface Core {
  options: A2AServerOptions<unknown>;
  limits: ServerLimits;
  versions: readonly ProtocolVersion[];
  store: StoreConnection;
  tracer: Tracer;
  push: PushSender | undefined;
  /** Turns and cancel hooks in progress. */
  running: Set<{ shutDown(): void }>;
  lastTries: LastTries;
  /** Messages on their way into the store, which will soon be running. */
  accepting: number;
  waiters: Set<Waiter>;
  /** Those of other bindings, such as gRPC. */
  interfaces: Set<AgentInterface>;
  listenUrl: string | undefined;
  closing: boolean;
}

/** One request, as any binding sees it. */
export interface Call {
  caller?: Caller;
  /** The URIs that the client asked for. */
  extensions?: string[];
  signal?: AbortSignal;
  /** Cheaper than a signal, for the HTTP bindings. */
  onDisconnect?(listener: () => void): void;
  /** Where trace context is read from. */
  headers?: Record<string, string | string[] | undefined>;
  baseUrl?(): string;
  version?: ProtocolVersion;
  /** The id by which the client knows the task, where that is not the task's own. */
  clientTaskId?: string;
  /** Decides where a message goes, in place of the ids in the message. It is asked again if that task changes. */
  findDestination?: () => Promise<Destination>;
  /** The client reads only tasks: it gets one in place of a direct message, and may subscribe to one that has ended. */
  needsTask?: boolean;
  lastEventId?: string;
}

/** The task that a message goes to, which is created if it does not exist. */
export interface Destination {
  taskId: string;
  contextId?: string;
}
