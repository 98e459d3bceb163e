import type { Logger, StoreConnection, TaskStore } from '@ferrule/a2a-server';
import type { PoolConfig } from 'pg';
import { Database } from './database.ts';
import { Engine } from './engine.ts';
import { Notices } from './notices.ts';
import { Queue } from './queue.ts';
import { createReads } from './reads.ts';
import { checkAgent, migrate } from './schema.ts';
import { createPushWrites, deleteExpired } from './writes.ts';

export interface PostgresStoreOptions {
  /** Replicas of one agent share a schema; different agents need different ones. Default `ferrule_a2a`. */
  schema?: string;
  /** Deletes finished tasks after this long. By default nothing is ever deleted. */
  retentionMs?: number;
  /** The size of this replica's pool. Three more connections serve notifications and the queue. Default 8. */
  connections?: number;
  /** As in `pg`, for what a URL cannot say. */
  ssl?: boolean | { ca?: string; cert?: string; key?: string; rejectUnauthorized?: boolean };
}

const LONGEST_SWEEP_INTERVAL_MS = 600_000;

function invalidOption(message: string): TypeError {
  return Object.assign(new TypeError(message), { code: 'invalid-option' });
}

/** One replica at a time creates or upgrades the tables. */
async function prepare(database: Database, queue: Queue, soleAgent: string | undefined): Promise<void> {
  const client = await database.pool.connect();
  try {
    await client.query('SELECT pg_advisory_lock(hashtext($1))', [`ferrule ${database.schema}`]);
    await migrate(client, database.schema);
    if (soleAgent !== undefined) await checkAgent(client, database.schema, soleAgent);
    await queue.start();
  } finally {
    // Ending the connection frees the lock, whatever went wrong.
    client.release(true);
  }
}

async function open(
  config: PoolConfig,
  { schema, retentionMs, soleAgent }: { schema: string; retentionMs?: number; soleAgent?: string },
  logger: Logger | undefined,
): Promise<StoreConnection> {
  const database = new Database(config, schema, logger);
  const [queue, notices] = [new Queue(database, logger), new Notices(database)];
  const engine = new Engine({ database, queue, notices, logger });
  let sweeper: NodeJS.Timeout | undefined;
  let closed: Promise<void> | undefined;

  async function close(): Promise<void> {
    clearInterval(sweeper);
    await engine.stop();
    await Promise.all([notices.close(), queue.close(), database.pool.end()]);
  }

  try {
    await prepare(database, queue, soleAgent);
    await notices.start();
  } catch (error) {
    await close();
    throw new Error(
      `The PostgreSQL store cannot be opened: ${(error as Error).message || (error as NodeJS.ErrnoException).code}`,
      { cause: error },
    );
  }
  if (retentionMs !== undefined) {
    const sweep = (): void =>
      void deleteExpired(database, Date.now() - retentionMs).catch((err: unknown) =>
        logger?.warn({ err }, 'Expired tasks could not be deleted'),
      );
    sweeper = setInterval(sweep, Math.min(retentionMs, LONGEST_SWEEP_INTERVAL_MS)).unref();
  }
  return {
    ...createReads(database),
    ...createPushWrites(database),
    start: async (worker) => engine.start(worker),
    stop: () => engine.stop(),
    close: () => (closed ??= close()),
    write: (write) => engine.write(write),
    watch: (taskId, listener) => notices.watch(taskId, listener),
  };
}

/** Keeps tasks in PostgreSQL, for any number of replicas. It connects, and migrates, when its server starts. */
export function postgresStore(url: string, options: PostgresStoreOptions = {}): TaskStore {
  // Not a likely role name: PostgreSQL looks first in the schema named after the role, where ours would hide its tables.
  const { schema = 'ferrule_a2a', retentionMs, connections = 8, ssl, ...rest } = options;
  const [unknown] = Object.keys(rest);
  if (unknown) throw invalidOption(`Unknown option \`${unknown}\`. Known: schema, retentionMs, connections, ssl.`);
  if (typeof url !== 'string' || url === '')
    throw invalidOption('postgresStore needs a connection URL, such as postgres://localhost/agents.');
  if (!/^[a-z_][a-z0-9_]{0,44}$/.test(schema))
    throw invalidOption(
      '`schema` must be up to 45 lowercase letters, digits and underscores, and not start with a digit.',
    );
  if (!(connections >= 1)) throw invalidOption('`connections` must be 1 or more.');
  if (retentionMs !== undefined && !(retentionMs > 0)) throw invalidOption('`retentionMs` must be a positive number.');
  return {
    open: ({ logger, agentName }) =>
      open(
        { connectionString: url, max: connections, ...(ssl !== undefined && { ssl }) },
        { schema, retentionMs, soleAgent: options.schema === undefined ? agentName : undefined },
        logger,
      ),
  };
}
