import { isInterrupted, isTerminal } from '@ferrule/a2a-protocol';
import { useSyncExternalStore } from 'react';
import type { Line } from '../src/api.ts';
import { applyEntry, type Exchange } from '../src/exchange.ts';
import type { PageAction } from '../src/page.ts';
import { request } from './backend.ts';

const RECONNECT_MS = 1000;

interface Snapshot {
  exchanges: Exchange[];
  /** Counts the connections made, so that what depends on one can load again. */
  connection: number;
  offline?: string;
}

const exchanges = new Map<string, Exchange>();
const listeners = new Set<() => void>();
export const actionListeners = new Set<(action: PageAction) => void>();
let snapshot: Snapshot = { exchanges: [], connection: 0 };

function publish(change?: Partial<Snapshot>): void {
  const shown = [...exchanges.values()].filter(({ messages, task }) => task ?? messages.length > 0);
  snapshot = { ...snapshot, ...change, exchanges: shown };
  for (const listener of listeners) listener();
}

export async function followJournal(): Promise<never> {
  let after = 0;
  for (;;) {
    try {
      const reader = (await request(`events?after=${after}`)).body!.pipeThrough(new TextDecoderStream()).getReader();
      let rest = '';
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        const lines = chunk.value.split('\n');
        lines[0] = rest + lines[0];
        rest = lines.pop()!;
        for (const line of lines) {
          const { entry, action, ready } = JSON.parse(line) as Line;
          if (entry) applyEntry(exchanges, entry);
          after = entry?.seq ?? after;
          if (action) for (const listener of actionListeners) listener(action);
          if (ready) publish({ connection: snapshot.connection + 1, offline: undefined });
        }
        if (lines.length > 0) publish();
      }
    } catch (error) {
      publish({ offline: error instanceof TypeError ? 'Reconnecting…' : (error as Error).message });
    }
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
  }
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useJournal = (): Snapshot => useSyncExternalStore(subscribe, () => snapshot);

export const isOpen = ({ task, isGone }: Exchange): boolean => !!task && !isGone && !isTerminal(task.status.state);
export const isAsking = (exchange: Exchange): boolean => isOpen(exchange) && isInterrupted(exchange.task!.status.state);

export function titleOf({ messages: [first] }: Exchange): string {
  const part = first?.parts[0];
  return (first?.parts.find(({ text }) => text)?.text || part?.filename || JSON.stringify(part?.data) || 'Task').slice(
    0,
    200,
  );
}
