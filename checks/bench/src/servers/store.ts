import type { TaskStore } from '@ferrule/a2a-server';
import type { ServerConfig } from './subject.ts';

export async function storeFor({
  sqlite,
  postgres,
  schema,
}: Pick<ServerConfig, 'sqlite' | 'postgres' | 'schema'>): Promise<TaskStore | undefined> {
  if (sqlite) return (await import('@ferrule/a2a-server/sqlite')).sqliteStore(sqlite);
  return postgres ? (await import('@ferrule/a2a-postgres')).postgresStore(postgres, { schema }) : undefined;
}
