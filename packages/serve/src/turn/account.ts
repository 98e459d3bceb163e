// What the caller of a failed or cancelled task is told: which of the actions that they approved have run.
import { TOOL_EXTENSION, type Metadata, type Part, type ToolExtension } from '@ferrule/a2a-protocol';
import type { Json } from '@ferrule/core';
import type { PrivateState } from './private-state.ts';
import { Trail, type QuestionEntry } from './trail.ts';

const MAX_ACTIONS_IN_WORDS = 20;

type ApprovedAction = { tool: string; input: Json; outcome: 'ran' | 'failed' | 'unknown' };

const OUTCOME_WORDS = { ran: 'had run', failed: 'had failed', unknown: 'may or may not have run' };

/** An approval that went on to a remote agent is known here only by that agent's call, which says nothing of the action. */
function outcomeOf(trail: Trail, { callId, path }: QuestionEntry): ApprovedAction['outcome'] | undefined {
  const call = trail.get(callId);
  if (call?.type !== 'call' || call.outcome === 'open') return 'unknown';
  if (call.outcome === 'declined') return undefined;
  if (call.path.length !== path.length) return 'unknown';
  return call.outcome === 'result' ? 'ran' : 'failed';
}

function approvedActions(trail: Trail): ApprovedAction[] {
  return trail.entries().flatMap((entry) => {
    if (entry.type !== 'question' || entry.kind !== 'approval' || entry.audience !== undefined) return [];
    const { call, answer } = entry;
    if (!call || answer?.action !== 'accept') return [];
    const outcome = outcomeOf(trail, entry);
    const input = answer.edits ? { ...(call.input as object), ...answer.edits } : call.input;
    return outcome ? [{ tool: call.tool, input, outcome }] : [];
  });
}

export function accountInWords(trail: Trail): string | undefined {
  const actions = approvedActions(trail);
  if (actions.length === 0) return undefined;
  const lines = actions
    .slice(-MAX_ACTIONS_IN_WORDS)
    .map(({ tool, input, outcome }) => `- ${tool} ${JSON.stringify(input)} ${OUTCOME_WORDS[outcome]}.`);
  const earlier = actions.length - lines.length;
  return [
    'Of the actions that were approved:',
    ...(earlier > 0 ? [`- ${earlier} earlier ones are not listed.`] : []),
    ...lines,
  ].join('\n');
}

/** What goes with the ending of a task that did not finish. */
export function accountOf(
  { trail: pages, usage }: PrivateState,
  more: ToolExtension['status'] = {},
): { parts: Part[]; metadata?: Metadata } {
  const trail = new Trail(pages);
  const ran = approvedActions(trail);
  const text = accountInWords(trail);
  const partlyDone = trail
    .entries()
    .some((entry) => entry.type === 'call' && entry.path.length > 1 && entry.outcome === 'result');
  const status = {
    ...(usage && { usage }),
    ...(ran.length > 0 && { ran }),
    ...(partlyDone && { partlyDone }),
    ...more,
  };
  return {
    parts: text ? [{ text }] : [],
    ...(Object.keys(status).length > 0 && { metadata: { [TOOL_EXTENSION]: status } }),
  };
}
