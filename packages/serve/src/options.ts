import type { A2AServerOptions, CardOptions, ListenOptions } from '@ferrule/a2a-server';
import { checkOptionNames, FerruleError, type App, type Scope, type Usage } from '@ferrule/core';
import type { Schedule } from './schedule/schedule.ts';
import type { ShareSteps } from './turn/sharing.ts';

type Decided = 'card' | 'handler' | 'checkMessage' | 'onCancel' | 'recover' | 'deduplicate';

export interface ToolServerOptions extends Omit<A2AServerOptions, Decided> {
  /** Replaces fields of the card that is derived from the tools. */
  card?: Partial<CardOptions>;
  /** Shows callers the inner calls. Default false. */
  shareSteps?: ShareSteps;
  /**
   * Builds the values that tools, instructions and middleware read as `app`, anew for each turn. They are never stored.
   * A wake-up may run days later with the claims that the caller had then, so check their rights again here.
   */
  app?(this: void, scope: Scope): App | Promise<App>;
  /** Told of each model call's tokens and cost, also in a task that then fails. A remote agent's come when it ends. */
  onUsage?(this: void, spent: { usage: Usage; model: string | undefined; taskId: string }, scope: Scope): unknown;
  /** Runs served tools by the clock, once for each tick however many replicas run. */
  schedules?: Schedule[];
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
  app: true,
  onUsage: true,
  schedules: true,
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
  for (const name of ['app', 'onUsage'] as const) {
    if (options[name] !== undefined && typeof options[name] !== 'function')
      throw new FerruleError('invalid-option', `\`${name}\` must be a function.`);
  }
  if (typeof options.shareSteps === 'string' && options.shareSteps !== 'names')
    throw new FerruleError('invalid-option', '`shareSteps` must be true, false, "names" or a function.');
}
