// How many tasks a listing matches, without visiting them.
import { isSettled } from '@ferrule/a2a-protocol';
import { TASK_STATES } from '@ferrule/a2a-protocol/wire';

/**
 * Settled tasks are counted by their status time, in buckets of 2^shift ms: a second, 17 minutes and 12 days. The
 * count since any moment is then the rest of its second, of its 17 minutes and of its 12 days, and the later 12 days.
 * Running tasks are few and change often, so they are counted in the index.
 */
const SHIFTS = [10, 20, 30] as const;
export const WIDEST_SHIFT: number = SHIFTS[2];

const isCounted = (state: number): boolean => isSettled(TASK_STATES[state] ?? 'TASK_STATE_UNSPECIFIED');

/** An expression for the number of tasks of the owner `?1` in these states since the time `?2`. */
export function totalSql(states: number[]): string {
  const counted = `owner = ?1 AND state IN (${states.filter(isCounted).join()})`;
  const running = `owner = ?1 AND state IN (${states.filter((state) => !isCounted(state)).join()})`;
  const tasks = 'SELECT count(*) FROM tasks INDEXED BY tasks_by_status WHERE status_ms >= ?2';
  const buckets = SHIFTS.map((shift, index) => {
    const wider = SHIFTS[index + 1];
    const end = wider ? `AND bucket < ((?2 >> ${wider}) + 1) << ${wider - shift}` : '';
    return `SELECT total(total) FROM counts WHERE shift = ${shift} AND ${counted} AND bucket > ?2 >> ${shift} ${end}`;
  });
  const firstSecond = `${tasks} AND ${counted} AND status_ms < ((?2 >> ${SHIFTS[0]}) + 1) << ${SHIFTS[0]}`;
  return `(${[`${tasks} AND ${running}`, firstSecond, ...buckets].join(') + (')})`;
}

const ADD = 'INSERT INTO counts VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET total = total + excluded.total';
const DROP_EMPTY = 'DELETE FROM counts WHERE shift = ? AND owner = ? AND state = ? AND bucket = ? AND total = 0';

/** What one transaction adds to `counts`. Each bucket is written once, whatever the group's size. */
export class CountChanges {
  readonly #changes = new Map<string, { owner: string; state: number; timeMs: number; change: number }>();

  add(owner: string, state: number, timeMs: number, change: 1 | -1): void {
    if (!isCounted(state)) return;
    const key = `${Math.floor(timeMs / 2 ** SHIFTS[0])} ${state} ${owner}`;
    const pending = this.#changes.get(key);
    if (pending) pending.change += change;
    else this.#changes.set(key, { owner, state, timeMs, change });
  }

  write(run: (sql: string, ...values: (string | number)[]) => unknown): void {
    for (const { owner, state, timeMs, change } of this.#changes.values()) {
      for (const shift of change === 0 ? [] : SHIFTS) {
        const bucket = [shift, owner, state, Math.floor(timeMs / 2 ** shift)];
        run(ADD, ...bucket, change);
        if (change < 0) run(DROP_EMPTY, ...bucket);
      }
    }
    this.clear();
  }

  clear(): void {
    this.#changes.clear();
  }
}
