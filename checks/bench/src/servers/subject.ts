import type { RequestListener } from 'node:http';

export interface ServerConfig {
  kind: 'ferrule' | 'sdk' | 'floor' | 'served' | 'chat';
  /** For `served` and `chat`: the agent that this one passes each request to. */
  next?: string;
  /** For `served`: what each task of a fill does. */
  filling?: { tool: string; input: object };
  express?: boolean;
  sqlite?: string;
  postgres?: string;
  /** Ferrule's replicas share work with all others on the same schema. */
  schema?: string;
}

/** Apart from `served` and `chat`, every agent echoes its text as an artifact, except: `ask` pauses, `hold` never ends, and `chunks N` streams N chunks. */
export interface Subject {
  /** A listener to serve, or the URL that it serves already. */
  endpoint: RequestListener | string;
  /** Adds tasks number `from` to `to` as quickly as it can: a hundred to a context, and every tenth paused. */
  fill?(from: number, to: number): Promise<void>;
  /** Runs before the process ends. Without it, the next start has SQLite's log to recover. */
  close?(): Promise<void>;
}

export const CHUNK = 'twenty characters.. ';

export function filler(index: number): { contextId: string; text: string } {
  return { contextId: `context-${Math.floor(index / 100)}`, text: index % 10 === 0 ? 'ask' : `task ${index}` };
}
