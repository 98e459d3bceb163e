import type { A2AServerOptions, CardOptions, ListenOptions, ServerAbilities } from '@ferrule/a2a-server';
import { checkOptionNames, FerruleError, type App, type Question, type Scope, type Usage } from '@ferrule/core';
import type { Notify } from './approvers/notify.ts';
import type { Roles } from './approvers/roles.ts';
import type { Screen } from './message/screen.ts';
import type { Schedule } from './schedule/schedule.ts';
import type { ShareSteps } from './turn/sharing.ts';

/** @internal */
export type DecidedOption = 'card' | 'handler' | 'checkMessage' | 'onCancel' | 'recover' | 'deduplicate';

/** How the served tools run, whichever protocol calls them. */
export interface TurnOptions {
  /** Shows callers the inner calls. Default false. */
  shareSteps?: ShareSteps;
  /**
   * Builds the values that tools, instructions and middleware read as `app`, anew for each turn. They are never stored.
   * A wake-up may run days later with the claims that the caller had then, so check their rights again here.
   * To refuse, throw a `FerruleError` with the code `refusal` or `limit`; the caller reads its message.
   */
  app?(this: void, scope: Scope): App | Promise<App>;
  /** Told of each model call's tokens and cost, also in a task that then fails. A remote agent's come when it ends. */
  onUsage?(this: void, spent: { usage: Usage; model: string | undefined; taskId: string }, scope: Scope): unknown;
  /** How many earlier tasks of the caller's context a new one remembers. Default 20. */
  historyTasks?: number;
  /** Changes or refuses what a caller sends, before it is stored. By default all passes. */
  screen?: Screen;
  /** What becomes of a message to an agent that is working. With `steer`, the agent takes it in. Default `refuse`. */
  whenBusy?: 'refuse' | 'steer';
  /** Gives a person's roles. With it, questions that have an audience go to `/inbox`. It needs `authenticate`. */
  roles?: Roles;
  /** Gives the role that answers a question. With undefined, the question keeps its own audience, or is the caller's. */
  audienceOf?(this: void, question: Question, scope: Scope): string | undefined | Promise<string | undefined>;
  /** Told of each question for an audience, after it is stored, and again until it has succeeded once. */
  notify?: Notify;
  /** The role that may use the routes under `/admin`. Without it, they are not served. */
  operatorRole?: string;
}

export interface ToolServerOptions extends Omit<A2AServerOptions, DecidedOption>, TurnOptions {
  /** Replaces fields of the card that is derived from the tools. */
  card?: Partial<CardOptions>;
  /** Runs served tools by the clock, once for each tick however many replicas run. */
  schedules?: Schedule[];
  /** MCP at `/mcp`. Default true. */
  mcp?: boolean;
  /** Plain HTTP at `/tools/{name}`, described at `/openapi.json`. Default true. */
  http?: boolean;
  /** `/chat` for the AI SDK's `useChat`, and `/ag-ui` for AG-UI clients. Default true in `serve`, and false in `createToolServer`. */
  chat?: boolean;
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
  screen: true,
  whenBusy: true,
  roles: true,
  audienceOf: true,
  notify: true,
  operatorRole: true,
  mcp: true,
  http: true,
  chat: true,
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

function refuse(problem: string): never {
  throw new FerruleError('invalid-option', problem);
}

export function checkOptions(options: ServeOptions): void {
  checkOptionNames('serve', options, Object.keys(OPTIONS) as (keyof ServeOptions)[]);
  const { shareSteps, whenBusy = 'refuse', operatorRole, roles, authenticate } = options;
  for (const name of ['app', 'onUsage', 'screen', 'roles', 'audienceOf', 'notify'] as const) {
    if (options[name] !== undefined && typeof options[name] !== 'function') refuse(`\`${name}\` must be a function.`);
  }
  if (typeof shareSteps === 'string' && shareSteps !== 'names')
    refuse('`shareSteps` must be true, false, "names" or a function.');
  if (whenBusy !== 'refuse' && whenBusy !== 'steer') refuse('`whenBusy` must be "refuse" or "steer".');
  if (operatorRole !== undefined && (typeof operatorRole !== 'string' || operatorRole === ''))
    refuse('`operatorRole` must be the name of a role.');
  for (const name of ['audienceOf', 'notify', 'operatorRole'] as const) {
    if (options[name] !== undefined && !roles) refuse(`\`${name}\` needs \`roles\`, which says who holds which role.`);
  }
  if (roles && !authenticate) refuse('`roles` needs `authenticate`, which says who is asking.');
}

/** Refuses at the start what the store could not do later. */
export function checkAbilities(
  { roles, whenBusy, operatorRole }: TurnOptions,
  { inbox, overview }: ServerAbilities,
): void {
  if (roles && !inbox) refuse('`roles` needs a store with the `mail` ability, as the built-in ones have.');
  if (whenBusy === 'steer' && !inbox)
    refuse('Steering needs a store with the `mail` ability, as the built-in ones have.');
  if (operatorRole !== undefined && !overview)
    refuse('`operatorRole` needs a store with the `overview` ability, as the built-in ones have.');
}

/** Parts the options of the turns from those of the A2A server, which refuses names that it does not know. */
export function splitOptions(options: ToolServerOptions): {
  forTurns: TurnOptions;
  forServer: Omit<A2AServerOptions, DecidedOption>;
} {
  const { card: _card, mcp: _mcp, http: _http, chat: _chat, schedules: _schedules, ...rest } = options;
  const {
    shareSteps,
    historyTasks,
    app,
    onUsage,
    screen,
    whenBusy,
    roles,
    audienceOf,
    notify,
    operatorRole,
    ...forServer
  } = rest;
  return {
    forTurns: { shareSteps, historyTasks, app, onUsage, screen, whenBusy, roles, audienceOf, notify, operatorRole },
    forServer,
  };
}
