import type { A2AServerOptions, CardOptions, ListenOptions } from '@ferrule/a2a-server';
import { checkOptionNames } from '@ferrule/core';

type Decided = 'card' | 'handler' | 'checkMessage' | 'onCancel' | 'recover' | 'deduplicate';

export interface ToolServerOptions extends Omit<A2AServerOptions, Decided> {
  /** Replaces fields of the card that is derived from the tools. */
  card?: Partial<CardOptions>;
  /** Shows callers the inner calls, with their inputs, timings and tokens. Default false. */
  shareSteps?: boolean;
  /** How many earlier tasks of the caller's context a new one remembers. Default 20. */
  historyTasks?: number;
  /** MCP at `/mcp`. Default true. */
  mcp?: boolean;
  /** Plain HTTP at `/tools/{name}`, described at `/openapi.json`. Default true. */
  http?: boolean;
}

export interface ServeOptions extends ToolServerOptions, ListenOptions {}

/** As a record, so that the compiler asks for each new option. */
const OPTIONS: Record<keyof ServeOptions, true> = {
  card: true,
  shareSteps: true,
  historyTasks: true,
  mcp: true,
  http: true,
  store: true,
  authenticate: true,
  allowUnauthenticated: true,
  url: true,
  cors: true,
  push: true,
  extendedCard: true,
  signingKeys: true,
  tenants: true,
  versions: true,
  routes: true,
  checkModes: true,
  keepAliveMs: true,
  cardMaxAgeMs: true,
  limits: true,
  logger: true,
  port: true,
  host: true,
};

export function checkOptions(options: ServeOptions): void {
  checkOptionNames('serve', options, Object.keys(OPTIONS) as (keyof ServeOptions)[]);
}
