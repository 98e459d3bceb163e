import type { Answer, Content, Json, Message, Question, Scope, Tool, ToolSource } from '@ferrule/core';

export type McpRoot = { uri: string; name?: string };

export type McpLogLevel = 'debug' | 'info' | 'notice' | 'warning' | 'error' | 'critical' | 'alert' | 'emergency';

export interface McpServerStatus {
  name: string;
  /** An open union. A `failed` server is tried again with backoff, and whenever it is called. */
  state: 'disabled' | 'idle' | 'connecting' | 'connected' | 'needs-sign-in' | 'failed' | 'closed';
  transport?: 'stdio' | 'http' | 'sse' | 'in-process';
  protocolVersion?: string;
  serverInfo?: { name: string; version: string };
  /** The keys of the server's capabilities, such as `prompts`. */
  capabilities: string[];
  toolCount: number;
  /** Why it is not connected. */
  error?: string;
  /** What was repaired or skipped. */
  warnings: string[];
  /** The end of what a local server wrote to stderr. */
  stderr: string;
  pid?: number;
  restarts: number;
}

/** An open union. `callerId` says whose connection it concerns. */
export type McpEvent = { server: string; callerId?: string } & (
  | { type: 'status'; status: McpServerStatus }
  | { type: 'log'; level: McpLogLevel; logger?: string; data: Json }
  | { type: 'list-changed'; list: 'tools' | 'prompts' | 'resources' }
);

/** A result of one also has `mcp.meta`, if the server sent a `_meta`. No model is shown that. */
export interface McpTool extends Tool {
  /** Where it comes from. Absent on the host's own resource tools. The rest are the server's claims. */
  mcp?: {
    server: string;
    tool: string;
    title?: string;
    annotations?: { [name: string]: Json };
    meta?: { [name: string]: Json };
  };
}

export interface McpListed {
  server: string;
  name: string;
  title?: string;
  description?: string;
}

export interface McpResource extends McpListed {
  uri: string;
  mediaType?: string;
  sizeBytes?: number;
}

export interface McpResourceTemplate extends McpListed {
  uriTemplate: string;
  mediaType?: string;
  variables: string[];
}

export interface McpPrompt extends McpListed {
  arguments: { name: string; description?: string; required?: boolean }[];
}

export interface McpSkill {
  /** The host's name for the server. */
  origin: string;
  uri: string;
  frontmatter: Record<string, Json>;
  /** Relative to the skill's folder. Absent for a dynamic skill. */
  files?: { path: string; size?: number; digest?: string }[];
  /** Fetches one file, and checks it against the listing. */
  read(path: string): Promise<Uint8Array>;
}

export interface McpRequestOptions extends Scope {
  /** Stops the request. */
  signal?: AbortSignal;
  /** Without it, a request that meets a question or a sign-in rejects. */
  onQuestion?: (question: Question) => Answer | Promise<Answer>;
}

export interface McpListOptions extends Scope {
  /** Only this server, whose failure then rejects. Left out, servers that fail are skipped. */
  server?: string;
  /** Stops the listing. */
  signal?: AbortSignal;
}

export type McpTemplateVariables = Record<string, string | string[] | Record<string, string> | undefined>;

export interface McpHost extends ToolSource {
  /** The same array and objects while nothing changes. */
  tools(scope?: Scope): Promise<McpTool[]>;
  /** The tool of an open call that `tools` leaves out. Throws `absent` while its server cannot say. */
  find?(name: string, scope?: Scope): Promise<McpTool | undefined>;
  instructions(scope?: Scope): Promise<string>;
  /** In the order of `servers`. */
  status(scope?: Scope): McpServerStatus[];
  /** Ends the connection, and the process, and connects anew. */
  reconnect(server: string, scope?: Scope): Promise<McpServerStatus>;

  resources(options?: McpListOptions): Promise<McpResource[]>;
  resourceTemplates(options?: McpListOptions): Promise<McpResourceTemplate[]>;
  /** With `variables`, `uri` is an RFC 6570 template. */
  readResource(
    request: { server: string; uri: string; variables?: McpTemplateVariables },
    options?: McpRequestOptions,
  ): Promise<Content[]>;
  /** Lasts across reconnections. `onUpdate` is also called after one, as a change may have been missed. */
  subscribe(
    request: { server: string; uri: string; onUpdate: (uri: string) => void },
    scope?: Scope,
  ): Promise<{ close(): Promise<void> }>;

  prompts(options?: McpListOptions): Promise<McpPrompt[]>;
  getPrompt(
    request: { server: string; name: string; arguments?: Record<string, string> },
    options?: McpRequestOptions,
  ): Promise<{ description?: string; messages: Message[] }>;
  /** Suggests values for an argument of a prompt or a variable of a template. `arguments` are those already chosen. */
  complete(
    request: { server: string; argument: string; value: string; arguments?: Record<string, string> } & (
      | { prompt: string }
      | { uriTemplate: string }
    ),
    options?: Omit<McpRequestOptions, 'onQuestion'>,
  ): Promise<{ values: string[]; total?: number; hasMore?: boolean }>;

  /** A provider for `@ferrule/skills`. */
  skills(scope?: Scope): { list(): Promise<McpSkill[]> };
  setRoots(roots: McpRoot[]): Promise<void>;

  /** Asks an `auth` question that carries the address to open, and resolves once the person has signed in. */
  signIn(server: string, options: McpRequestOptions): Promise<void>;
  /** Takes the whole address to which the browser was sent back. */
  finishSignIn(url: string | URL): Promise<void>;
  /** Forgets the caller's tokens for that server. */
  signOut(server: string, scope?: Scope): Promise<void>;
  /** Forgets remembered approvals for all of a server's tools. */
  forgetApprovals(server: string, scope?: Scope): Promise<void>;
  /** Forgets one person on every server: their tokens, remembered approvals and connections. */
  forget?(scope: Scope): Promise<void>;

  /** Ends every session and every server's process tree. */
  close(): Promise<void>;
}
