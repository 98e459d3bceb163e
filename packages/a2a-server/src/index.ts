export { A2AError } from '@ferrule/a2a-protocol';
export { apiKeyAuth, type ApiKeyOptions } from './access/api-key.ts';
export type { AuthenticationRequest, Authenticator, Caller, RequestHeaders } from './access/authenticator.ts';
export { jwtAuth, type JwtOptions } from './access/jwt.ts';
export type { BindingHost } from './binding.ts';
export type { ExpressMiddleware, ExpressNext } from './http/express.ts';
export type { FetchOptions } from './http/fetch.ts';
export type { ListenOptions } from './http/listen.ts';
export type { ServerLimits } from './limits.ts';
export type { Logger } from './logger.ts';
export type {
  A2AServerOptions,
  CardOptions,
  CorsOptions,
  HandlerOptions,
  MessageCheck,
  PushOptions,
  Route,
  StopDescription,
  DerivedCardField,
} from './options.ts';
export { createA2AServer, type A2AServer, type CloseOptions, type ServerAbilities } from './server.ts';
export type { Inbox, Posting } from './service/inbox.ts';
export type { LogEntry, WithoutIds } from './log.ts';
export type { ListedContext, LoggedTask, LogReader, TaskLogs } from './service/logs.ts';
export type { Overview, OverviewFilter, TaskDetails, TaskFacts } from './service/overview.ts';
export type { A2AService, ServiceContext } from './service/service.ts';
export type {
  CancelJob,
  Census,
  JobResult,
  JournalEntry,
  ListedTask,
  OverviewQuery,
  PostingWrite,
  PushProgress,
  PushTarget,
  StoreAbility,
  StoreConnection,
  StoredBlob,
  StoredPosting,
  StoredTask,
  StoreWorker,
  TaskNotice,
  TaskProgress,
  TaskQuery,
  TaskRecord,
  TaskStore,
  TaskWrite,
  TurnEnd,
  TurnJob,
  WriteResult,
} from './store/contract.ts';
export { memoryStore, type MemoryStoreOptions } from './store/memory.ts';
export { TurnAbortError, type TurnFacts } from './turn/turn.ts';
export type {
  ArtifactOptions,
  CanceledTurn,
  EndOptions,
  EventOptions,
  Mail,
  MailOptions,
  PauseOptions,
  SleepOptions,
  Turn,
  TurnContent,
} from './turn/turn.ts';
export type { GateRequest } from './access/gate.ts';
export type { Json } from './json.ts';
