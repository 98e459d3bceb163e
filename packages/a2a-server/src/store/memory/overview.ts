import { isTerminal } from '@ferrule/a2a-protocol';
import type { Census, OverviewQuery, TaskRecord } from '../contract.ts';
import { recordOf, type Entry } from './entry.ts';

export function listAll(entries: Iterable<Entry>, query: OverviewQuery): TaskRecord[] {
  const { state, ownerPrefix = '', beforeMs = Infinity, beforeId, limit } = query;
  const matches = (entry: Entry): boolean =>
    (!state || entry.state === state) &&
    entry.owner.startsWith(ownerPrefix) &&
    entry.statusTimeMs < beforeMs &&
    (beforeId === undefined || entry.id < beforeId);
  return [...entries]
    .filter(matches)
    .sort((a, b) => (a.id < b.id ? 1 : -1))
    .slice(0, limit)
    .map(recordOf);
}

export function countOpen(entries: Iterable<Entry>): Census['open'] {
  const byState = Map.groupBy(
    [...entries].filter(({ state }) => !isTerminal(state)),
    ({ state }) => state,
  );
  return Array.from(byState, ([state, group]) => ({
    state,
    count: group.length,
    oldestMs: group.reduce((oldest, { statusTimeMs }) => Math.min(oldest, statusTimeMs), Infinity),
  }));
}
