import type {
  AgentCard,
  AgentExtension,
  AgentSkill,
  CardSigningKey,
  Message,
  Metadata,
  Part,
  Task,
  TaskState,
} from '@ferrule/a2a-protocol';
import type { Authenticator, Caller } from './access/authenticator.ts';
import type { Json } from './json.ts';
import type { ServerLimits } from './limits.ts';
import type { Logger } from './logger.ts';
import type { TaskStore } from './store/contract.ts';
import type { CanceledTurn, Turn } from './turn/turn.ts';

/** @internal */
export type DerivedCardField = 'supportedInterfaces' | 'capabilities' | 'signatures';

/** Interfaces, capabilities and security schemes are derived from what is switched on. */
export interface CardOptions extends Partial<Omit<AgentCard, DerivedCardField | 'skills'>> {
  /** The agent's name, as its callers see it. */
  name: string;
  /** What the agent does. Other agents' models read it to decide when to call. */
  description: string;
  /** What the agent can be asked to do. By default one skill, from its name and description. */
  skills?: (Omit<AgentSkill, 'tags'> & { tags?: string[] })[];
  /** The A2A extensions that your handler supports. Default none. */
  extensions?: AgentExtension[];
}

export interface PushOptions {
  /** Host names, addresses and CIDR ranges that may be called although they are private. Default none. */
  allow?: string[];
  /** The longest wait for one delivery. 15 seconds by default. */
  timeoutMs?: number;
  /** The wait before the first retry; it then doubles. One second by default. */
  retryMs?: number;
  /** Tries for one event, after which it is skipped. 12 by default. */
  attempts?: number;
}

export interface CorsOptions {
  /** The pages that may call, such as `https://app.example`, or `*` for all. */
  origins: string[] | '*';
  /** Lets browsers send cookies. Not with `*`. Default false. */
  credentials?: boolean;
}

export interface MessageCheck<State = Json> {
  message: Message;
  /** The paused task that the message is for. Undefined for a new task. */
  task: Task | undefined;
  state: State | undefined;
  caller: Caller | undefined;
  tenant: string | undefined;
  extensions: string[];
  /** True if the message is to go to the task's mail. */
  isMail?: boolean;
}

export interface StopDescription {
  /** Added to the ending's status message. */
  parts?: Part[];
  /** Goes on the ending's event, and so into the task's metadata. */
  metadata?: Metadata;
}

export type Route = (
  request: Request,
  context: { caller: Caller | undefined; baseUrl: string },
) => Response | Promise<Response>;

export interface A2AServerOptions<State = Json> {
  /** Describes the agent to its callers. A name and a description are enough. */
  card: CardOptions;
  /** Runs one turn. Returning completes the task. Throwing fails it, and only an `A2AError`'s text reaches the caller. */
  handler(turn: Turn<State>): unknown;
  /**
   * Runs when a task is cancelled, or fails because its turn was cut off; `turn.task.status` says which.
   * It runs after the turn has stopped: at least once, again if it throws, and after a restart.
   */
  onCancel?(turn: CanceledTurn<State>): unknown;
  /** Runs before a new message is accepted, maybe more than once. Throwing an `A2AError` refuses the message. */
  checkMessage?(check: MessageCheck<State>): unknown;
  /** Where tasks are kept. By default in memory, where a restart loses them. */
  store?: TaskStore;
  /** What becomes of a turn that a crash or a shutdown cut off: its task fails (the default), or it runs again. */
  recover?: 'fail' | 'repeat';
  /** Names the caller of each request. With several, the first that gives one wins. By default all are one caller. */
  authenticate?: Authenticator | Authenticator[];
  /** Serve anyone, beyond loopback and under any host name, with no `authenticate`. Default false. */
  allowUnauthenticated?: boolean;
  /** The agent's public URL, when requests do not show it, as behind a proxy. */
  url?: string;
  /** Lets pages of other origins call the agent. By default none may. */
  cors?: CorsOptions;
  /** Push notifications to webhooks. They are on by default, to public addresses only. */
  push?: PushOptions | false;
  /** What an authenticated caller's card has beyond the public one. Default none. */
  extendedCard?:
    | Partial<CardOptions>
    | ((caller: Caller | undefined) => Partial<CardOptions> | Promise<Partial<CardOptions>>);
  /** The keys that sign the card. By default it is unsigned. */
  signingKeys?: CardSigningKey[];
  /** The tenants that exist. By default any tenant is a separate set of tasks. */
  tenants?: string[];
  /** The versions to serve. All by default. */
  versions?: ('1.0' | '0.3' | '0.1')[];
  /** More handlers, by path prefix under the agent's URL, behind the same authentication and limits. */
  routes?: Record<string, Route>;
  /** Whether a resent `messageId` gives the first task. True by default. */
  deduplicate?: boolean;
  /** Whether the media types that the card declares are enforced. True by default. */
  checkModes?: boolean;
  /** How often an idle stream gets a comment. 15 seconds by default. */
  keepAliveMs?: number;
  /** How long clients may cache the card. Five minutes by default. */
  cardMaxAgeMs?: number;
  /** Sizes, counts and rates. Each has its own default. */
  limits?: Partial<ServerLimits>;
  /** Gets exceptions and warnings, which callers never see. `console` and pino fit. By default nothing is logged. */
  logger?: Logger;
}

/** Further options of `createA2AServer`. They belong with the handler, so what wraps a server need not pass them on. */
export interface HandlerOptions<State = Json> {
  /** How many messages of its history `checkMessage` sees in `task`. All by default; with 0 the check reads no log. */
  checkHistoryLength?: number;
  /** Runs before `checkMessage`. The parts that it gives replace the message's, before anything is stored. */
  rewriteMessage?(check: MessageCheck<State>): Part[] | undefined | Promise<Part[] | undefined>;
  /**
   * Whether a message for an open task goes to its mail and its history, in place of starting a turn. So a working task
   * can take one. It needs a store with mail. While the task has no saved state, `request` is its first message.
   */
  takesAsMail?(offer: { message: Message; state: State | undefined; taskState: TaskState; request?: Message }): boolean;
  /** Finds a handler for a path that neither `routes` nor A2A has. It stands behind the same authentication and limits. */
  findRoute?(path: string): Route | undefined;
  /**
   * Adds to an ending that the server writes itself: a cancel, or the failure of a turn that was cut off. It gets the
   * last saved state, and may run more than once. If it throws, that is logged and the task ends without it.
   */
  describeStop?(stop: {
    state: State | undefined;
    taskState: 'TASK_STATE_CANCELED' | 'TASK_STATE_FAILED';
  }): StopDescription | undefined;
}
