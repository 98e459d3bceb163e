import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { startPostgres } from '@ferrule/check-helpers/postgres';
import { stoppedInTheEnd } from './harness.ts';

/** Linux counts CPU in hundredths of a second. */
const TICK_US = 10_000;

export interface Database {
  url: string;
  /** Since the cluster started. */
  work(): Promise<{ transactions: number; walBytes: number; cpuUs: number }>;
}

/** With the children that have ended. */
function cpuUsOf(pid: string): number {
  let stat: string;
  try {
    stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  } catch {
    // It has just ended, so its parent counts it.
    return 0;
  }
  const times = stat
    .slice(stat.lastIndexOf(')') + 2)
    .split(' ')
    .slice(11, 15);
  return times.reduce((sum, ticks) => sum + Number(ticks) * TICK_US, 0);
}

/** A cluster with default settings. The counters are the whole cluster's, so each contender gets its own. */
export async function startDatabase(): Promise<Database> {
  const { url, remove } = await startPostgres();
  process.on('exit', remove);
  const client = new pg.Client(url);
  await client.connect();
  stoppedInTheEnd(async () => {
    await client.end();
    process.off('exit', remove);
    remove();
  });
  const { rows } = await client.query<{ data_directory: string }>('SHOW data_directory');
  const [pid] = readFileSync(join(rows[0]!.data_directory, 'postmaster.pid'), 'utf8').split('\n') as [string];
  return {
    url,
    async work() {
      const sql = `SELECT pg_current_xact_id()::text::float8 AS transactions,
        (pg_current_wal_insert_lsn() - '0/0')::float8 AS "walBytes"`;
      const [counters] = (await client.query<{ transactions: number; walBytes: number }>(sql)).rows;
      const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
      return { ...counters!, cpuUs: [...children, pid].reduce((sum, each) => sum + cpuUsOf(each), 0) };
    },
  };
}
