import type { Logger, StoreAbility, StoreConnection, TaskStore } from '@ferrule/a2a-server';
import type { ClientBase } from 'pg';
import { checkSsl, configOf, type ConnectionSettings } from './config.ts';
import { Database } from './database.ts';
import { Engine } from './engine.ts';
import { Heartbeats } from './heartbeats.ts';
import { invalidOption } from './invalid-option.ts';
import { Notices } from './notices.ts';
import { createOperatorReads } from './operator-reads.ts';
import { Queue } from './queue.ts';
import { createReads } from './reads.ts';
import { checkAgent, migrate } from './schema/migrate.ts';
import { createPushWrites, deleteExpired, deleteTask, probe } from './writes.ts';

export interface PostgresStoreOptions {
  /** Replicas of one agent share a schema; different agents need different ones. Default `ferrule_a2a`. */
  schema?: string;
  /** Deletes finished tasks after this long. By default nothing is ever deleted. */
  retentionMs?: number;
  /** The size of this replica's pool. Three more connections serve notifications and the queue. Default 8. */
  connections?: number;
  /** How long this replica keeps its work while its event loop is blocked. Two minutes by default. */
  maxBlockMs?: number;
  /** TLS settings, as in `pg`. They are added to what the URL says, and win over it. By default the URL decides. */
  ssl?: boolean | { ca?: string; cert?: string; key?: string; rejectUnauthorized?: boolean };
}

const LONGEST_SWEEP_INTERVAL_MS = 600_000;
/** How long the start-up lock may be held while pg-boss prepares its own tables. */
const PREPARE_MS = 120_000;
const ABILITIES: readonly StoreAbility[] = ['wake-ups', 'journal', 'blobs', 'mail', 'overview'];

interface Settings extends ConnectionSettings {
  schema: string;
  maxBlockMs: number;
  retentionMs: number | undefined;
  soleAgent: string | undefined;
}

/** One replica at a time creates or upgrades the tables. The lock belongs to a transaction, as a pooler keeps no session. */
async function prepare(
  database: Database,
  queue: Queue,
  soleAgent: string | undefined,
  logger: Logger | undefined,
): Promise<void> {
  const { schema } = database;
  const locked = (work: (client: ClientBase) => Promise<void>): Promise<void> =>
    database.transaction(async (client) => {
      await client.query('SELECT pg_advisory_xact_lock(hashtext($1))', [`ferrule ${schema}`]);
      await work(client);
    }, PREPARE_MS);
  await locked(async (client) => {
    await migrate(client, schema, logger);
    if (soleAgent !== undefined) await checkAgent(client, schema, soleAgent);
  });
  // Apart from the migration, whose locks hold up the running replicas.
  await locked(() => queue.start());
}

async function open(settings: Settings, logger: Logger | undefined): Promise<StoreConnection> {
  const { schema, retentionMs, soleAgent } = settings;
  const database = new Database(configOf(settings), schema, logger);
  const queue = new Queue(database, logger);
  const notices = new Notices(database);
  const heartbeats = new Heartbeats(queue, settings, logger);
  const engine = new Engine({ database, queue, notices, heartbeats, logger });
  let sweeper: NodeJS.Timeout | undefined;
  let closed: Promise<void> | undefined;

  async function close(): Promise<void> {
    clearInterval(sweeper);
    await engine.stop();
    await Promise.all([notices.close(), queue.close(), database.pool.end()]);
  }

  try {
    await prepare(database, queue, soleAgent, logger);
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
  const connection: StoreConnection = {
    durable: true,
    probe: () => probe(database),
    deleteTask: (taskId) => deleteTask(database, taskId),
    ...createReads(database),
    ...createOperatorReads(database),
    ...createPushWrites(database),
    start: async (worker) => engine.start(worker),
    stop: () => engine.stop(),
    close: () => (closed ??= close()),
    write: (write) => engine.write(write),
    watch: (taskId, listener) => notices.watch(taskId, listener),
  };
  return Object.defineProperty(connection, 'abilities', { value: ABILITIES, enumerable: false });
}

/**
 * Keeps tasks in PostgreSQL, for any number of replicas. It connects, and migrates, when its server starts.
 *
 * @example
 * await serve(agent, { store: postgresStore('postgres://127.0.0.1/shop', { schema: 'support' }) });
 */
export function postgresStore(url: string, options: PostgresStoreOptions = {}): TaskStore {
  // Not a likely role name: PostgreSQL looks first in the schema named after the role, where ours would hide its tables.
  const { schema = 'ferrule_a2a', retentionMs, connections = 8, maxBlockMs = 120_000, ssl, ...rest } = options;
  const [unknown] = Object.keys(rest);
  if (unknown)
    throw invalidOption(`Unknown option \`${unknown}\`. Known: schema, retentionMs, connections, maxBlockMs, ssl.`);
  if (typeof url !== 'string' || url === '')
    throw invalidOption('postgresStore needs a connection URL, such as postgres://localhost/agents.');
  if (!/^[a-z_][a-z0-9_]{0,44}$/.test(schema))
    throw invalidOption(
      '`schema` must be up to 45 lowercase letters, digits and underscores, and not start with a digit.',
    );
  if (!(connections >= 1)) throw invalidOption('`connections` must be 1 or more.');
  if (retentionMs !== undefined && !(retentionMs > 0)) throw invalidOption('`retentionMs` must be a positive number.');
  if (!(maxBlockMs >= 0)) throw invalidOption('`maxBlockMs` must be a number, 0 or more.');
  const settings = { url, ssl, connections, schema, retentionMs, maxBlockMs };
  checkSsl(settings);
  return {
    open: ({ logger, agentName }) =>
      open({ ...settings, soleAgent: options.schema === undefined ? agentName : undefined }, logger),
  };
}
