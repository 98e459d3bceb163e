import type { AgentInterface, ProtocolVersion } from '@ferrule/a2a-protocol';
import type { Tracer } from '@opentelemetry/api';
import type { Caller } from './access/authenticator.ts';
import type { BodyBudget } from './http/body-budget.ts';
import type { Limits } from './limits.ts';
import type { A2AServerOptions, HandlerOptions } from './options.ts';
import type { PushSender } from './push/sender.ts';
import type { SavedStates } from './state/saved-states.ts';
import type { ServerStore } from './store/server-store.ts';
import type { Summaries } from './summary.ts';
import type { LastTries } from './turn/last-tries.ts';
import type { TurnWriter } from './turn/writer.ts';

/** A stream or a waiting send. */
export interface Waiter {
  taskId?: string;
  close(error?: Error): void;
}

/** A turn or a cancel hook. */
export interface Running {
  /** The server has begun to close. */
  warn?(): void;
  /** The grace period is over. */
  shutDown(): void;
}

/** What the parts of one server share. */
export interface Core {
  options: A2AServerOptions<unknown> & HandlerOptions<unknown>;
  limits: Limits;
  versions: readonly ProtocolVersion[];
  store: ServerStore;
  states: SavedStates;
  summaries: Summaries;
  bodies: BodyBudget;
  jsonValues: BodyBudget;
  tracer: Tracer;
  push: PushSender | undefined;
  running: Set<Running>;
  /** Of the turns that run here, by task. */
  writers: Map<string, TurnWriter>;
  lastTries: LastTries;
  /** The tasks whose cancel hook has used up its tries early, and has waited in this process for another. */
  restedCancels: Set<string>;
  /** Messages on their way into the store, which will soon be running. */
  accepting: number;
  waiters: Set<Waiter>;
  /** Those of other bindings, such as gRPC. */
  interfaces: Set<AgentInterface>;
  listenUrl: string | undefined;
  closing: boolean;
}

/** One request, as any binding sees it. */
export interface RequestContext {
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
  /** The private state that a new task begins with. Only a caller in the process can give one. */
  firstState?: unknown;
}

/** The task that a message goes to, which is created if it does not exist. */
export interface Destination {
  taskId: string;
  contextId?: string;
}
