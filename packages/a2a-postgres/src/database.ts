import type { Logger } from '@ferrule/a2a-server';
import pg from 'pg';
import { STALE_STATEMENT_CODES, type Session } from './prepared.ts';

/** A replica that freezes inside a transaction loses it, and with it the rows that it has locked. */
const FROZEN_TRANSACTION_MS = 5000;
const NOT_SERIALIZABLE = '40001';
const ROLLED_BACK = '25P02';
/**
 * A deadlock, a job that another replica took in the same moment, a transaction that stood idle for too long, or a
 * stale statement. All of them roll back, and pass when tried again.
 */
const PASSING_CODES = new Set(['40P01', '23505', ROLLED_BACK, '25P03', ...STALE_STATEMENT_CODES]);
const MAX_TRIES = 5;

const passes = (error: unknown): boolean => PASSING_CODES.has((error as pg.DatabaseError | undefined)?.code ?? '');

/**
 * The statements rely on row locks, whatever isolation the database has as its default. `ferrule.version` tells the
 * schema's triggers that this is not an older replica.
 */
const beginSql = (idleMs: number): string => `BEGIN ISOLATION LEVEL READ COMMITTED;
  SET LOCAL idle_in_transaction_session_timeout = ${idleMs}; SET LOCAL ferrule.version = 2`;

/** A pool, with statements in which `$schema` stands for the store's schema. */
export class Database {
  readonly pool: pg.Pool;
  readonly config: pg.PoolConfig;
  readonly schema: string;

  constructor(config: pg.PoolConfig, schema: string, logger: Logger | undefined) {
    this.config = config;
    this.schema = schema;
    this.pool = new pg.Pool(config);
    this.pool.on('error', (err) => logger?.warn({ problem: err.message }, 'A database connection was lost'));
    // A connection that fails while it is lent out also fails its query, which is where that is handled.
    this.pool.on('connect', (client) => client.on('error', () => {}));
  }

  async rows<Row>(sql: string, values: unknown[], client: Session = this.pool): Promise<Row[]> {
    return (await client.query(sql.replaceAll('$schema', `"${this.schema}"`), values)).rows as Row[];
  }

  /** Runs one statement that changes data. */
  change<Row>(sql: string, values: unknown[]): Promise<Row[]> {
    return this.transaction((client) => this.rows<Row>(sql, values, client));
  }

  /**
   * Like `change`, in one round trip, for a statement that is right at any isolation. It must set `ferrule.version`
   * itself.
   */
  async changeAtOnce<Row>(sql: string, values: unknown[]): Promise<Row[]> {
    try {
      return await this.rows<Row>(sql, values);
    } catch (error) {
      if (!passes(error) && (error as pg.DatabaseError).code !== NOT_SERIALIZABLE) throw error;
      return this.change(sql, values);
    }
  }

  /** `work` may run again, so it must change nothing outside the database. */
  async transaction<T>(
    work: (client: pg.ClientBase) => Promise<T>,
    idleMs: number = FROZEN_TRANSACTION_MS,
  ): Promise<T> {
    for (let tries = 1; ; tries++) {
      const client = await this.pool.connect();
      // Why the database closed the connection between two statements, which the next one does not say.
      let closedWith: unknown;
      const onError = (error: unknown): void => void (closedWith ??= error);
      client.on('error', onError);
      let isBroken = false;
      try {
        await client.query(beginSql(idleMs));
        const result = await work(client);
        // pg-boss hides some errors of its statements, after which COMMIT rolls back.
        if ((await client.query('COMMIT')).command === 'COMMIT') return result;
        throw Object.assign(new Error('The transaction was rolled back.'), { code: ROLLED_BACK });
      } catch (error) {
        await client.query('ROLLBACK').catch(() => (isBroken = true));
        if (tries === MAX_TRIES || !(passes(error) || passes(closedWith))) throw error;
      } finally {
        client.off('error', onError).release(isBroken);
      }
    }
  }
}
