// The page's copy of the journal: the list of tasks, and the one conversation that is open.
import { useSyncExternalStore } from 'react';
import { applyEntry, Exchange, type JournalEntry, type Summary } from '../src/exchange.ts';
import { call } from './backend.ts';

const LISTED = 100;
const RETRY_MS = 1000;

interface Snapshot {
  summaries: Summary[];
  hasMore: boolean;
  /** The open conversation. Undefined until it is loaded. */
  thread?: Exchange[];
  /** Counts the connections made, so that what depends on one can load again. */
  connection: number;
  offline?: string;
}

/** It is read by the id of any exchange in it. */
type Conversation = { exchangeId: string; after: number; exchanges: Map<string, Exchange> };

const listeners = new Set<() => void>();
let snapshot: Snapshot = { summaries: [], hasMore: false, connection: 0 };
let conversation: Conversation = { exchangeId: '', after: 0, exchanges: new Map() };
let listed = LISTED;
let reading: 'idle' | 'reading' | 'reading-and-stale' = 'idle';

function publish(change: Partial<Snapshot>): void {
  snapshot = { ...snapshot, ...change };
  for (const listener of listeners) listener();
}

async function readConversation(open: Conversation): Promise<void> {
  for (let hasMore = open.exchangeId !== ''; hasMore;) {
    const query = new URLSearchParams({ exchange: open.exchangeId, after: String(open.after) });
    const page = await call<{ entries: JournalEntry[]; hasMore: boolean }>(`entries?${query}`);
    for (const entry of page.entries) applyEntry(open.exchanges, entry);
    open.after = page.entries.at(-1)?.seq ?? open.after;
    hasMore = page.hasMore;
  }
}

async function read(): Promise<void> {
  const open = conversation;
  const list = await call<Pick<Snapshot, 'summaries' | 'hasMore'>>(`tasks?count=${listed}`);
  await readConversation(open);
  const thread = [...open.exchanges.values()].filter(({ state }) => state !== 'refused');
  const isNewConnection = snapshot.offline !== undefined || snapshot.connection === 0;
  const connection = snapshot.connection + Number(isNewConnection);
  publish({ ...list, ...(open === conversation && { thread }), connection, offline: undefined });
}

/** Reads what is new. Calls that come meanwhile become one more reading, and a failed one is tried until it works. */
export async function refresh(): Promise<void> {
  if (reading !== 'idle') return void (reading = 'reading-and-stale');
  do {
    reading = 'reading';
    await read().catch(async (error: Error) => {
      publish({ offline: error.message });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      reading = 'reading-and-stale';
    });
  } while ((reading as string) === 'reading-and-stale');
  reading = 'idle';
}

/** Makes room in the open conversation for an exchange that this page is about to begin there. */
export function expectExchange(id: string): void {
  conversation.exchanges.set(id, new Exchange(id));
}

export function openConversation(exchangeId: string): void {
  if (exchangeId === conversation.exchangeId || conversation.exchanges.has(exchangeId)) return;
  conversation = { exchangeId, after: 0, exchanges: new Map() };
  publish({ thread: undefined });
  void refresh();
}

export function listMore(): void {
  listed += LISTED;
  void refresh();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useJournal = (): Snapshot => useSyncExternalStore(subscribe, () => snapshot);
