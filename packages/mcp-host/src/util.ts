import { createHash } from 'node:crypto';
import { untilStopped } from '@ferrule/core';
import { sortedJson } from '@ferrule/core/internal';
import { LONGEST_TIMER_MS } from './limits.ts';

export type Fields = Record<string, unknown>;

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A table's own entry, so that a name such as `constructor` finds nothing. */
export function own<T>(table: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}

export function defined<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}

/** SHA-256 of a JSON value, whatever the order of its keys. */
export function digest(value: unknown): string {
  return createHash('sha256').update(sortedJson(value)).digest('hex');
}

/** `untilStopped`, for a signal that may be left out. */
export function until<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  return signal ? untilStopped(work, signal) : work;
}

/** Whether `work` settled, either way, in time. */
export async function settlesWithin(work: Promise<unknown>, ms: number): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<boolean>((resolve) => (timer = setTimeout(resolve, Math.min(ms, LONGEST_TIMER_MS), false)));
  const settled = (): boolean => true;
  return Promise.race([work.then(settled, settled), late]).finally(() => clearTimeout(timer));
}

export async function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const elapsed = new Promise((resolve) => (timer = setTimeout(resolve, Math.min(ms, LONGEST_TIMER_MS))));
  await until(elapsed, signal).finally(() => clearTimeout(timer));
}

export function isLoopback({ hostname }: URL): boolean {
  return hostname === 'localhost' || hostname === '[::1]' || /^127(\.\d+){3}$/.test(hostname);
}

export function isWebUrl(url: unknown): url is string {
  return typeof url === 'string' && /^https?:$/.test(URL.parse(url)?.protocol ?? '');
}

/** Calls a listener of the application's, whose failure, also a late one, must not reach the host or end the process. */
export function notify(listener: () => unknown, onError: (error: unknown) => void): void {
  try {
    void Promise.resolve(listener()).catch(onError);
  } catch (error) {
    onError(error);
  }
}
