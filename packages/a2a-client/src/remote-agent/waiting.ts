// A task that sleeps holds nothing on its server. Its caller holds nothing either: it pauses, and polls when woken.
import { TOOL_EXTENSION, type Task, type ToolExtension } from '@ferrule/a2a-protocol';
import type { CallContext } from '@ferrule/core';

const FIRST_POLL_MS = 1000;
const SLOWEST_POLL_MS = 60_000;
/** Lets the task wake before it is read. */
const AFTER_WAKING_MS = 250;

/** When the task goes on by itself, in milliseconds since 1970. Infinity if it waits for someone else's decision. */
export function wakingTimeOf({ status }: Task): number | undefined {
  const extension = status.message?.metadata?.[TOOL_EXTENSION] as ToolExtension['status'] | undefined;
  if (!extension?.waiting) return undefined;
  const time = Date.parse(extension.waiting.until ?? '');
  return Number.isNaN(time) ? Infinity : time;
}

/** The task may end or be answered before its time, so it is polled with backoff until then too. */
export function nextPollMs(polls: number, wakesAt: number, { settings }: CallContext): number {
  const backoffMs = Math.min(FIRST_POLL_MS * 2 ** polls, SLOWEST_POLL_MS);
  const leftMs = wakesAt - (settings?.clock ?? Date).now();
  if (leftMs > 0) return Math.min(backoffMs, leftMs + AFTER_WAKING_MS);
  // A task that is only just late is about to go on, however long it has slept.
  return Math.min(backoffMs, Math.max(FIRST_POLL_MS, -leftMs));
}
