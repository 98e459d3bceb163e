import type { Json, Model, Scope } from '@ferrule/core';
import type { McpLimits } from './limits.ts';
import type { McpStore } from './store.ts';
import type { McpEvent, McpLogLevel, McpRoot } from './types.ts';

export type McpDecision = 'allow' | 'ask' | 'deny';

export interface McpPolicyRequest {
  server: string;
  /** The server's own name for the tool. */
  tool: string;
  /** Empty unless the server is `trusted`. */
  annotations: { readOnlyHint?: boolean; destructiveHint?: boolean; idempotentHint?: boolean; openWorldHint?: boolean };
  caller?: Scope['caller'];
}

/** One decision for all, a table by server and tool in which `*` stands for the rest, or a function. */
export type McpPolicy =
  | McpDecision
  | { [server: string]: McpDecision | { [tool: string]: McpDecision } }
  | ((request: McpPolicyRequest) => McpDecision | undefined);

export interface McpCommonServerConfig {
  /** With false, the server is listed in `status()` but never started. Default true. */
  enabled?: boolean;
  /**
   * Whether to believe its annotations: read-only tools then need no approval, and idempotent ones may be repeated.
   * Default false.
   */
  trusted?: boolean;
  /** Allows, asks about or denies the tools on which the host's policy is silent. By default they ask. */
  policy?: McpDecision;
  /** The tools to offer, by name. `*` stands for any text and `?` for one character. By default all. */
  includeTools?: string[];
  /**
   * The tools to leave out. It wins over `includeTools`. A later entry that starts with `!` takes an exclusion back.
   */
  excludeTools?: string[];
  /** When to start this server. By default as the host's `start` says. */
  start?: 'eager' | 'lazy';
  /**
   * One connection, and one sign-in, for all callers. Its `env` or `headers` function gets an empty scope. Default
   * false.
   */
  shared?: boolean;
  /** `modern` is revision 2026-07-28, and `legacy` those before it. Left out, the server is asked. */
  era?: 'modern' | 'legacy';
  /** Replaces the host's limits for this server. */
  limits?: Pick<McpLimits, 'connectTimeoutMs' | 'probeTimeoutMs' | 'callTimeoutMs' | 'resultBytes' | 'mediaBytes'>;
}

export interface McpStdioServer extends McpCommonServerConfig {
  /** The program to start. */
  command: string;
  /** Its arguments. Default none. */
  args?: string[];
  /** Its environment. Of yours it inherits only a few variables, such as `PATH` and `HOME`. */
  env?: Record<string, string>;
  /** Its working folder. By default that of this process. */
  cwd?: string;
}

/** A local server whose environment depends on who uses it. */
export interface McpScopedStdioServer extends Omit<McpStdioServer, 'env'> {
  /** Called for each new process. What it gives is never stored. */
  env: (scope: Scope) => Record<string, string> | Promise<Record<string, string>>;
}

export interface McpSignInOptions {
  /** The loopback address on which the host waits for the browser. By default `/callback` on a free port. */
  callbackUrl?: string;
  /** An address that your application serves instead, and passes on to `host.finishSignIn`. */
  redirectUrl?: string;
  /** The HTTPS address of your client metadata document. */
  clientMetadataUrl?: string;
}

export interface McpOAuthOptions extends McpSignInOptions {
  /** How to get a token. With the default, `authorization-code`, a person signs in. `client-credentials` needs none. */
  grant?: 'authorization-code' | 'client-credentials';
  /** A client that you registered. By default the host uses `clientMetadataUrl`, or registers itself. */
  clientId?: string;
  /** That client's secret, if it has one. It is never stored. */
  clientSecret?: string;
  /** Signs a client assertion, in place of a secret. */
  privateKey?: { pem: string; algorithm: string };
  /** Gives a JWT that is traded for each new token, with no browser: a workload's identity, or an enterprise's grant. */
  assertion?: (target: { audience: string; resource: string }, scope: Scope) => string | Promise<string>;
  /** Asks for tokens that are bound to a key (RFC 9449). Default false. */
  dpop?: boolean;
  /** The only authorization server that may be used. By default the MCP server names one. */
  issuer?: string;
  /** Scopes to ask for, beside those that the server demands. Default none. */
  scopes?: string[];
}

export interface McpRemoteServer extends McpCommonServerConfig {
  /** `http://`, `https://`, `unix:///path/to.sock#/mcp` or `pipe:///pipe/name`. */
  url: string;
  /** Headers for each request. A function is called for each new connection, and again after an HTTP 401. */
  headers?: Record<string, string> | ((scope: Scope) => Record<string, string> | Promise<Record<string, string>>);
  /** Left out, Streamable HTTP is tried first and the old SSE transport second. */
  transport?: 'http' | 'sse';
  /**
   * How to sign in, or false for never. By default a 401 starts a sign-in, unless there is an `Authorization` header.
   */
  oauth?: McpOAuthOptions | false;
}

/** An `McpServer` of either SDK, or what `createMcpHandler` returns. */
export type McpServerObject = { connect(transport: never): unknown } | { fetch(request: Request): Promise<Response> };

export interface McpInProcessServer extends McpCommonServerConfig {
  /** A function makes a server for each connection. An object is always `shared`. */
  server: McpServerObject | ((scope: Scope) => McpServerObject | Promise<McpServerObject>);
}

export type McpServerConfig = McpStdioServer | McpRemoteServer | McpInProcessServer;

/** What the host takes. `McpServerConfig` stays narrower, as programs read `env` from the configs that they load. */
export type ServerConfig = McpServerConfig | McpScopedStdioServer;

export interface McpSamplingOptions {
  /** The model that answers servers' requests. */
  model: Model;
  /** The most that one request may generate, whatever the server asks for. Default 4,096. */
  maxOutputTokens?: number;
  /** False lets servers use the model unasked. Default true. */
  approval?: boolean;
}

export type McpLog = (fields: Record<string, Json | undefined>, message: string) => void;

export interface McpHostOptions {
  /** The servers, by name. A model sees their tools as `name__tool`. */
  servers: Record<string, McpServerConfig | McpScopedStdioServer>;
  /**
   * Allows, asks about or denies calls: one decision, a table by server and tool, or a function. By default they ask.
   */
  policy?: McpPolicy;
  /** Lets a person accept a tool for good, until its definition changes. Default false. */
  rememberApprovals?: boolean;
  /** For tokens, remembered approvals and the tool lists of lazy servers. In memory when left out. */
  store?: McpStore;
  /** `lazy` starts a server only when it is first needed. Default `eager`. */
  start?: 'eager' | 'lazy';
  /** Gives the model tools that list and read resources. Default false. */
  resourceTools?: boolean;
  /** Lets servers use a model of yours. By default they cannot. */
  sampling?: McpSamplingOptions;
  /**
   * The folders that servers are told of. Give a list, even an empty one, to be able to call `setRoots`. Default none.
   */
  roots?: McpRoot[];
  /** The least severe log messages to ask servers for. By default none are asked for. */
  logLevel?: McpLogLevel;
  /** Sign-in addresses for all servers. A server's own `oauth` wins. */
  oauth?: McpSignInOptions;
  /** How the host introduces itself to servers and on consent screens. By default as Ferrule. */
  clientInfo?: { name: string; version: string };
  /** Gets changes of status and of lists, and log messages. What it throws is logged and otherwise ignored. */
  onEvent?: (event: McpEvent) => void;
  /** Gets a copy of each JSON-RPC message, before any repair. What it throws is logged and otherwise ignored. */
  onMessage?: (seen: { server: string; callerId?: string; direction: 'sent' | 'received'; message: Json }) => void;
  /** Timeouts, counts and sizes. Each has its own default. */
  limits?: McpLimits;
  /** pino fits this. By default nothing is logged. */
  logger?: { debug: McpLog; info?: McpLog; warn: McpLog; error: McpLog };
  /** Sends the requests. By default the global `fetch`. */
  fetch?: typeof fetch;
  /** Aborting it closes the host. */
  signal?: AbortSignal;
}
