// A task that sleeps holds nothing on its server. Its caller holds nothing either: it pauses, and polls when woken.
import { TOOL_EXTENSION, type Task, type ToolExtension } from '@ferrule/a2a-protocol';
import type { CallContext } from '@ferrule/core';

const FIRST_POLL_MS = 1000;
const SLOWEST_POLL_MS = 60_000;
/** Lets the task wake before it is read. */
const AFTER_WAKING_MS = 250;
const MAX_AUDIENCES = 10;
const MAX_AUDIENCE_CHARS = 100;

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

/** Whose decision the task says that it waits for. It is only ever shown, and gives nobody a right to answer. */
export function audiencesOf({ status }: Task): string[] {
  const { audiences } =
    (status.message?.metadata?.[TOOL_EXTENSION] as ToolExtension['status'] | undefined)?.waiting ?? {};
  const names = Array.isArray(audiences) ? audiences.filter((name) => typeof name === 'string') : [];
  return names.slice(0, MAX_AUDIENCES).map((name) => name.slice(0, MAX_AUDIENCE_CHARS));
}
