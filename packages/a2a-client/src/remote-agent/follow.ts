import {
  isSettled,
  isTerminal,
  TaskFold,
  TOOL_EXTENSION,
  type StreamResponse,
  type Task,
  type ToolExtension,
} from '@ferrule/a2a-protocol';
import type { CallContext, RunEvent } from '@ferrule/core';
import type { Arrival } from './deliver.ts';
import { backOff, isPassing, refused, type Link } from './link.ts';

/** How long an answered question may still show as the status before it counts as asked again. */
const STALE_STATUS_MS = 10_000;

export function statusKey({ status }: Task): string | undefined {
  return status.message?.messageId ?? status.timestamp;
}

/** Passes on what the agent shares. Its paths begin with its own name, which the caller adds again. */
function relay({ statusUpdate, artifactUpdate }: StreamResponse, context: CallContext): void {
  const event = (statusUpdate?.metadata?.[TOOL_EXTENSION] as ToolExtension['status'] | undefined)?.event;
  if (event && Array.isArray(event.path)) {
    const { path, callId, ...rest } = event;
    // Usage is counted once, from the total that comes with the result.
    if (event.type !== 'usage')
      context.emit((path.length > 1 ? { ...rest, callId, path: path.slice(1).map(String) } : rest) as RunEvent);
  } else if (statusUpdate?.status.state === 'TASK_STATE_WORKING') {
    for (const { text } of statusUpdate.status.message?.parts ?? [])
      if (text) context.emit({ type: 'progress', message: text });
  } else if (artifactUpdate && (artifactUpdate.append || !artifactUpdate.lastChunk)) {
    for (const { text } of artifactUpdate.artifact.parts) if (text) context.emit({ type: 'text-delta', text });
  }
}

/** Follows a task, by stream or by polling, until it ends or asks. Throws once it has been out of reach for too long. */
export async function follow(
  link: Link,
  target: { taskId: string; arrival?: Arrival; answered?: string; signal: AbortSignal },
  context: CallContext,
): Promise<Task> {
  const { client } = link;
  const { taskId, arrival, answered, signal } = target;
  const fold = new TaskFold();
  const began = Date.now();
  let reachedAt = began;
  const isStale = (task: Task): boolean =>
    answered !== undefined &&
    statusKey(task) === answered &&
    !isTerminal(task.status.state) &&
    Date.now() - began < STALE_STATUS_MS;

  function take(event: StreamResponse): boolean {
    reachedAt = Date.now();
    fold.apply(event);
    relay(event, context);
    return fold.task !== undefined && isSettled(fold.task.status.state) && !isStale(fold.task);
  }

  async function drain(events: AsyncIterator<StreamResponse>): Promise<boolean> {
    for (let next = await events.next(); !next.done; next = await events.next()) {
      if (take(next.value)) return true;
      // A subscription to a task that shows as paused may never speak again.
      if (events !== arrival?.rest && fold.task && isSettled(fold.task.status.state)) break;
    }
    await events.return?.();
    return false;
  }

  if (arrival && take(arrival.first)) return fold.task!;
  for (let attempt = 0; ; attempt++) {
    try {
      if (attempt === 0 && arrival?.rest && (await drain(arrival.rest))) return fold.task!;
      if (take({ task: await client.getTask({ id: taskId, historyLength: 1 }, { signal }) })) return fold.task!;
      const canSubscribe = client.card.capabilities.streaming && !isSettled(fold.task!.status.state);
      if (canSubscribe && (await drain(client.subscribe(taskId, { signal })[Symbol.asyncIterator]())))
        return fold.task!;
    } catch (error) {
      // A task that ended meanwhile refuses the subscription; the next round reads it.
      if (!isPassing(error) && !refused(error, 'UNSUPPORTED_OPERATION')) throw error;
      if (Date.now() - reachedAt >= link.unreachableMs && attempt > 0) throw error;
    }
    await backOff(attempt, signal);
  }
}
