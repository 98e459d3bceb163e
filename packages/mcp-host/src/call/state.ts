import type { CallContext, Json, Pause, Question } from '@ferrule/core';
import type { Supervisor } from '../connection/supervisor.ts';
import type { Pool } from '../connection/pool.ts';
import type { SignIns } from '../oauth/sign-ins.ts';
import type { Runtime } from '../runtime.ts';
import type { Fields } from '../util.ts';
import type { Parking } from './parking.ts';

export const FORMAT: { format: string; version: number } = { format: 'mcp-call', version: 1 };

export type InputRequest = { method: string; params: Fields };

/** What a call remembers from one round to the next. It holds no credentials. */
export type CallState = typeof FORMAT & {
  /** How often the server has asked for input. */
  rounds?: number;
  /** The server's requests that wait for a person, by the server's keys. */
  asked?: { key: string; questionId: string; request: InputRequest }[];
  /** What goes to the server next. */
  responses?: Record<string, Fields>;
  requestState?: string;
  /** The id of the live request that is parked for this call. */
  parked?: string;
  /** The server refused the call until the person has opened some pages. */
  visits?: boolean;
  task?: { id: string; legacy?: boolean; answered: string[] };
  /** Our name for the call at a Ferrule server, by which it can be found again and cancelled. */
  callId?: string;
  signIn?: { id: string; question: Question; accepted?: boolean; polls?: number };
  signIns?: number;
};

/** The parts of a host that calls use. */
export interface Services {
  runtime: Runtime;
  pool: Pool;
  parking: Parking;
  signIns: SignIns;
}

/** One round of one call. */
export interface Round extends Services {
  server: string;
  /** The tool's name as the model sees it. */
  toolName: string;
  context: CallContext;
  /** Changed as the round goes on. */
  state: CallState;
  /** Whether to wait for a server that is away, instead of failing. */
  isPatient: boolean;
  /** The request is with a server that answers a repeat with the first one's work, also after a restart. */
  canResend?: boolean;
  supervisor(): Supervisor;
}

/** A copy, as a state must not change once it is handed over. */
export function snapshot(state: CallState): Json {
  return JSON.parse(JSON.stringify(state)) as Json;
}

/** Saves that the call only waits, so that it can yield, and goes on after a crash with no question. */
export function saveWaiting({ context, state }: Round, saved: CallState = state): Promise<void> {
  return context.save(snapshot(saved), { waiting: true, own: true });
}

export function pause({ state }: Round, questions: Question[], retryAfterMs?: number): Pause {
  return { type: 'pause', questions, state: snapshot(state), ...(retryAfterMs !== undefined && { retryAfterMs }) };
}
