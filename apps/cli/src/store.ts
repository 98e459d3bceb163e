import { memoryStore, type Logger, type TaskStore } from '@ferrule/a2a-server';
import { destination, pino } from 'pino';
import { usageError } from './arguments.ts';
import { note } from './output.ts';

/** `memory`, a PostgreSQL URL, or the path of a SQLite file. */
export async function openStore(where: string, schema?: string): Promise<TaskStore> {
  if (where === 'memory') return memoryStore();
  if (/^postgres(ql)?:\/\//i.test(where))
    return (await import('@ferrule/a2a-postgres')).postgresStore(where, { schema });
  // It may hold a password, so it is not repeated.
  if (where.includes('://')) throw usageError('--store takes a SQLite file, a postgres:// URL or "memory".');
  return (await import('@ferrule/a2a-server/sqlite')).sqliteStore(where);
}

/** One plain line for a person at a terminal, and JSON lines for anything else. */
export function createLogger(forPerson: boolean = process.stderr.isTTY): Logger {
  if (!forPerson) return pino(destination({ dest: 2, sync: true }));
  const log = ({ err }: { err?: unknown }, message: string): void =>
    note(err instanceof Error ? `${message}: ${err.message}` : message);
  return { warn: log, error: log };
}
