import { isTerminal } from '@ferrule/a2a-protocol';
import type { Census, OverviewQuery, TaskRecord } from '../contract.ts';
import { recordOf, type MemoryTask } from './task.ts';

export function listAll(tasks: Iterable<MemoryTask>, query: OverviewQuery): TaskRecord[] {
  const { state, ownerPrefix = '', beforeMs = Infinity, beforeId, limit } = query;
  const matches = (task: MemoryTask): boolean =>
    (!state || task.state === state) &&
    task.owner.startsWith(ownerPrefix) &&
    task.statusTimeMs < beforeMs &&
    (beforeId === undefined || task.id < beforeId);
  return [...tasks]
    .filter(matches)
    .sort((a, b) => (a.id < b.id ? 1 : -1))
    .slice(0, limit)
    .map(recordOf);
}

export function countOpen(tasks: Iterable<MemoryTask>): Census['open'] {
  const byState = Map.groupBy(
    [...tasks].filter(({ state }) => !isTerminal(state)),
    ({ state }) => state,
  );
  return Array.from(byState, ([state, group]) => ({
    state,
    count: group.length,
    oldestMs: group.reduce((oldest, { statusTimeMs }) => Math.min(oldest, statusTimeMs), Infinity),
  }));
}
