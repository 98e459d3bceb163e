import {
  isSettled,
  type Artifact,
  type Message,
  type StreamResponse,
  type Task,
  type TaskStatus,
} from '@ferrule/a2a-protocol';
import { sameJson } from '@ferrule/core/internal';

function artifactChange(seen: Artifact | undefined, now: Artifact): { artifact: Artifact; append?: true } | undefined {
  if (!seen || !sameJson(seen.parts, now.parts.slice(0, seen.parts.length))) return { artifact: now };
  const parts = now.parts.slice(seen.parts.length);
  return parts.length > 0 ? { artifact: { ...now, parts }, append: true } : undefined;
}

/** The agent's messages after the last one that was seen. With none in common, nothing can be said to be new. */
function missedMessages(seen: Task, { history = [], status }: Task): Message[] {
  const known = new Set(seen.history?.map(({ messageId }) => messageId));
  const last = history.findLastIndex(({ messageId }) => known.has(messageId));
  if (last < 0) return [];
  return history
    .slice(last + 1)
    .filter(({ role, messageId }) => role === 'ROLE_AGENT' && messageId !== status.message?.messageId);
}

function sameStatus(a: TaskStatus, b: TaskStatus): boolean {
  const sameTime = !a.timestamp || !b.timestamp || Date.parse(a.timestamp) === Date.parse(b.timestamp);
  return a.state === b.state && sameTime && sameJson(a.message?.parts, b.message?.parts);
}

/** Whether the snapshot of a running task lacks chunks that were seen, as when a server starts its log over. */
export function isBehind(seen: Task, now: Task): boolean {
  if (isSettled(now.status.state)) return false;
  const artifacts = new Map(now.artifacts?.map(({ artifactId, parts }) => [artifactId, parts]));
  return (seen.artifacts ?? []).some(({ artifactId, parts }) => {
    const shown = artifacts.get(artifactId) ?? [];
    return shown.length < parts.length && sameJson(shown, parts.slice(0, shown.length));
  });
}

/** The updates that lead from what a reader has seen to a later snapshot. */
export function difference(seen: Task, now: Task): StreamResponse[] {
  const ids = { taskId: now.id, contextId: now.contextId };
  const artifacts = new Map(seen.artifacts?.map((artifact) => [artifact.artifactId, artifact]));
  const events: StreamResponse[] = missedMessages(seen, now).map((message) => ({
    statusUpdate: { ...ids, status: { state: 'TASK_STATE_WORKING', message } },
  }));
  const lastChunk = now.status.state === 'TASK_STATE_COMPLETED' && { lastChunk: true };
  for (const artifact of now.artifacts ?? []) {
    const change = artifactChange(artifacts.get(artifact.artifactId), artifact);
    if (change) events.push({ artifactUpdate: { ...ids, ...change, ...lastChunk } });
  }
  if (!sameStatus(seen.status, now.status) || events[0]?.statusUpdate) {
    events.push({ statusUpdate: { ...ids, status: now.status, ...(now.metadata && { metadata: now.metadata }) } });
  }
  return events;
}
