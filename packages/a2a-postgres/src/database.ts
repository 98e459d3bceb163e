import type { Logger } from '@ferrule/a2a-server';
import pg from 'pg';

/** A replica that freezes inside a transaction loses it, and with it the rows that it has locked. */
const FROZEN_TRANSACTION_MS = 5000;
const CONNECT_TIMEOUT_MS = 10_000;
/** A deadlock, or a job that another replica took in the same moment. Both roll back, and pass when tried again. */
const PASSING_CODES = new Set(['40P01', '23505', '25P02']);
const MAX_TRIES = 5;

/** A pool, with statements in which `$schema` stands for the store's schema. */
export class Database {
  readonly pool: pg.Pool;
  readonly config: pg.PoolConfig;
  readonly schema: string;

  constructor(config: pg.PoolConfig, schema: string, logger: Logger | undefined) {
    this.config = { connectionTimeoutMillis: CONNECT_TIMEOUT_MS, keepAlive: true, ...config };
    this.schema = schema;
    this.pool = new pg.Pool(this.config);
    this.pool.on('error', (err) => logger?.warn({ problem: err.message }, 'A database connection was lost'));
    // A connection that fails while it is lent out also fails its query, which is where that is handled.
    this.pool.on('connect', (client) => client.on('error', () => {}));
  }

  async rows<Row>(sql: string, values: unknown[], client: pg.Pool | pg.ClientBase = this.pool): Promise<Row[]> {
    return (await client.query(sql.replaceAll('$schema', `"${this.schema}"`), values)).rows as Row[];
  }

  /** `work` may run again, so it must change nothing outside the database. */
  async transaction<T>(work: (client: pg.ClientBase) => Promise<T>): Promise<T> {
    for (let tries = 1; ; tries++) {
      const client = await this.pool.connect();
      try {
        await client.query(`BEGIN; SET LOCAL idle_in_transaction_session_timeout = ${FROZEN_TRANSACTION_MS}`);
        const result = await work(client);
        // pg-boss hides some errors of its statements, after which COMMIT rolls back.
        if ((await client.query('COMMIT')).command !== 'COMMIT')
          throw Object.assign(new Error('The transaction was rolled back.'), { code: '25P02' });
        client.release();
        return result;
      } catch (error) {
        client.release(
          await client.query('ROLLBACK').then(
            () => false,
            () => true,
          ),
        );
        if (!PASSING_CODES.has((error as pg.DatabaseError).code ?? '') || tries === MAX_TRIES) throw error;
      }
    }
  }
}
