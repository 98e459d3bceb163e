// The inner steps of one task, folded from the events that its agent shares.
import type { RunEvent, Usage } from '@ferrule/core';

export interface Spent {
  tokens: number;
  /** In the unit of the agent's `price`. */
  cost: number;
}

export interface Step extends Spent {
  id: string;
  parentId?: string;
  name: string;
  input: unknown;
  /** `running`, `declined`, or the outcome of its last round. */
  outcome: string;
  /** The content of its result. */
  result?: unknown;
  error?: string;
  /** Summed over its rounds, so time spent waiting for a person is left out. */
  durationMs: number;
  progress?: string;
}

export function spentOf(usage: Partial<Usage> | undefined): Spent {
  const tokens = (Number(usage?.inputTokens) || 0) + (Number(usage?.outputTokens) || 0);
  return { tokens, cost: Number(usage?.cost) || 0 };
}

export function addSpent(total: Spent, usage: Partial<Usage> | undefined): void {
  const { tokens, cost } = spentOf(usage);
  total.tokens += tokens;
  total.cost += cost;
}

function startStep(steps: Map<string, Step>, id: string, event: Extract<RunEvent, { type: 'call-start' }>): void {
  const name = Array.isArray(event.path) ? String(event.path.at(-1)) : 'tool';
  // Only an earlier step can be a parent, which rules out cycles.
  const parentId = steps.get(String(event.parentId))?.id;
  const step = steps.get(id) ?? { id, parentId, name, durationMs: 0, tokens: 0, cost: 0 };
  steps.set(id, { ...step, input: event.input, outcome: 'running' });
}

/** The event is a peer's word, so each field is made the type that it should be. */
export function applyStep(steps: Map<string, Step>, event: RunEvent): void {
  const id = String(event.callId);
  if (event.type === 'call-start') return startStep(steps, id, event);
  const step = steps.get(id);
  if (!step) return;
  if (event.type === 'usage') addSpent(step, event.usage);
  else if (event.type === 'progress' && typeof event.message === 'string') step.progress = event.message;
  else if (event.type === 'call-end') {
    step.outcome = event.declined ? 'declined' : String(event.outcome);
    step.durationMs += Number(event.durationMs) || 0;
    step.result = event.result;
    step.error = typeof event.error === 'string' ? event.error : undefined;
  }
}
