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

interface CommonServerConfig {
  enabled?: boolean;
  /** Whether to believe its annotations: read-only tools then need no approval, and idempotent ones may be repeated. */
  trusted?: boolean;
  /** For tools on which the host's policy is silent. */
  policy?: McpDecision;
  /** Names, in which `*` stands for any text and `?` for one character. */
  includeTools?: string[];
  /** Wins over `includeTools`. A later entry that starts with `!` takes an exclusion back. */
  excludeTools?: string[];
  start?: 'eager' | 'lazy';
  /** One connection, and one sign-in, for all callers. Its `env` or `headers` function gets an empty scope. */
  shared?: boolean;
  /** `modern` is revision 2026-07-28, and `legacy` those before it. Left out, the server is asked. */
  era?: 'modern' | 'legacy';
  limits?: Pick<McpLimits, 'connectTimeoutMs' | 'probeTimeoutMs' | 'callTimeoutMs' | 'resultBytes' | 'mediaBytes'>;
}

export interface McpStdioServer extends CommonServerConfig {
  command: string;
  args?: string[];
  env?: Record<string, string>;
  cwd?: string;
}

/** A local server whose environment depends on who uses it. */
export interface McpScopedStdioServer extends Omit<McpStdioServer, 'env'> {
  /** Called for each new process. What it gives is never stored. */
  env: (scope: Scope) => Record<string, string> | Promise<Record<string, string>>;
}

export interface McpSignInOptions {
  /** The loopback address on which the host waits for the browser. Port 0 picks a free one. */
  callbackUrl?: string;
  /** An address that your application serves instead, and passes on to `host.finishSignIn`. */
  redirectUrl?: string;
  /** The HTTPS address of your client metadata document. */
  clientMetadataUrl?: string;
}

export interface McpOAuthOptions extends McpSignInOptions {
  /** `client-credentials` needs no person. */
  grant?: 'authorization-code' | 'client-credentials';
  clientId?: string;
  clientSecret?: string;
  /** Signs a client assertion, in place of a secret. */
  privateKey?: { pem: string; algorithm: string };
  /** Gives a JWT that is traded for each new token, with no browser: a workload's identity, or an enterprise's grant. */
  assertion?: (target: { audience: string; resource: string }, scope: Scope) => string | Promise<string>;
  /** Asks for tokens that are bound to a key (RFC 9449). Default false. */
  dpop?: boolean;
  /** The only authorization server that may be used. */
  issuer?: string;
  scopes?: string[];
}

export interface McpRemoteServer extends CommonServerConfig {
  /** `http://`, `https://`, `unix:///path/to.sock#/mcp` or `pipe:///pipe/name`. */
  url: string;
  /** A function is called for each new connection, and again after an HTTP 401. */
  headers?: Record<string, string> | ((scope: Scope) => Record<string, string> | Promise<Record<string, string>>);
  /** Left out, Streamable HTTP is tried first and the old SSE transport second. */
  transport?: 'http' | 'sse';
  oauth?: McpOAuthOptions | false;
}

/** An `McpServer` of either SDK, or what `createMcpHandler` returns. */
export type McpServerObject = { connect(transport: never): unknown } | { fetch(request: Request): Promise<Response> };

export interface McpInProcessServer extends CommonServerConfig {
  /** A function makes a server for each connection. An object is always `shared`. */
  server: McpServerObject | ((scope: Scope) => McpServerObject | Promise<McpServerObject>);
}

export type McpServerConfig = McpStdioServer | McpRemoteServer | McpInProcessServer;

/** What the host takes. `McpServerConfig` stays narrower, as programs read `env` from the configs that they load. */
export type ServerConfig = McpServerConfig | McpScopedStdioServer;

export interface McpSamplingOptions {
  model: Model;
  /** The most that one request may generate, whatever the server asks for. */
  maxOutputTokens?: number;
  /** False lets servers use the model unasked. */
  approval?: boolean;
}

type Log = (fields: Record<string, Json | undefined>, message: string) => void;

export interface McpHostOptions {
  servers: Record<string, McpServerConfig | McpScopedStdioServer>;
  policy?: McpPolicy;
  /** Lets a person accept a tool for good, until its definition changes. */
  rememberApprovals?: boolean;
  /** For tokens, remembered approvals and the tool lists of lazy servers. In memory when left out. */
  store?: McpStore;
  start?: 'eager' | 'lazy';
  /** Gives the model tools that list and read resources. */
  resourceTools?: boolean;
  sampling?: McpSamplingOptions;
  /** Give a list, even an empty one, to be able to call `setRoots`. */
  roots?: McpRoot[];
  /** The least severe log messages to ask servers for. */
  logLevel?: McpLogLevel;
  oauth?: McpSignInOptions;
  /** How the host introduces itself to servers and on consent screens. */
  clientInfo?: { name: string; version: string };
  /** What it throws is logged and otherwise ignored. */
  onEvent?: (event: McpEvent) => void;
  /** Gets a copy of each JSON-RPC message, before any repair. What it throws is logged and otherwise ignored. */
  onMessage?: (seen: { server: string; callerId?: string; direction: 'sent' | 'received'; message: Json }) => void;
  limits?: McpLimits;
  /** pino fits this. */
  logger?: { debug: Log; info?: Log; warn: Log; error: Log };
  fetch?: typeof fetch;
  /** Aborting it closes the host. */
  signal?: AbortSignal;
}
