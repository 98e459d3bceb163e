import type { Logger } from '@ferrule/a2a-server';
import type { ClientBase } from 'pg';
import { VERSION_1 } from './version-1.ts';
import { VERSION_1_REPLICAS } from './version-1-replicas.ts';
import { VERSION_2 } from './version-2.ts';

/** `$schema` stands for the quoted schema name. Each entry brings the store to the next version; never edit a released one. */
const MIGRATIONS = [VERSION_1, VERSION_2 + VERSION_1_REPLICAS];

/** SQL_ASCII keeps bytes as they are, so it holds any text too. */
const WHOLE_ENCODINGS = ['UTF8', 'SQL_ASCII'];

/** A schema that already holds tasks stays in use, since refusing it would strand them. */
async function checkEncoding(client: ClientBase, isNew: boolean, logger: Logger | undefined): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>('SHOW server_encoding');
  const encoding = rows[0]!.server_encoding;
  if (WHOLE_ENCODINGS.includes(encoding)) return;
  const problem = `The database's encoding is ${encoding}, which cannot hold all text. Use one created with ENCODING 'UTF8'.`;
  if (isNew) throw new Error(problem);
  logger?.warn({ encoding }, problem);
}

/** Two agents on one schema would run each other's turns, which is an easy mistake while both leave `schema` out. */
export async function checkAgent(client: ClientBase, schema: string, name: string): Promise<void> {
  const { rows } = await client.query<{ agent: string }>(
    `UPDATE "${schema}".version SET agent = coalesce(agent, $1) RETURNING agent`,
    [name],
  );
  if (rows[0]!.agent === name) return;
  throw new Error(
    `The schema "${schema}" belongs to the agent "${rows[0]!.agent}". Give "${name}" a \`schema\` of its own or, if it was only renamed, name that one.`,
  );
}

/** Must run in a transaction, under the lock that starting replicas share. */
export async function migrate(client: ClientBase, schema: string, logger: Logger | undefined): Promise<void> {
  // Nothing is created when all is there, so that a role with no right to create can run the replicas.
  const { rows } = await client.query<{ found: boolean }>('SELECT to_regclass($1) IS NOT NULL AS found', [
    `"${schema}".version`,
  ]);
  const version = rows[0]!.found
    ? (await client.query<{ version: number }>(`SELECT version FROM "${schema}".version`)).rows[0]!.version
    : 0;
  if (version > MIGRATIONS.length) {
    throw new Error(
      `The schema "${schema}" has version ${version}, and this release reads up to ${MIGRATIONS.length}. Upgrade @ferrule/a2a-postgres.`,
    );
  }
  await checkEncoding(client, version === 0, logger);
  if (version === MIGRATIONS.length) return;
  const steps = [
    version === 0
      ? 'CREATE SCHEMA IF NOT EXISTS $schema; CREATE TABLE $schema.version AS SELECT 0 AS version, NULL::text AS agent;'
      : '',
    ...MIGRATIONS.slice(version),
    `UPDATE $schema.version SET version = ${MIGRATIONS.length};`,
  ];
  await client.query(steps.join('\n').replaceAll('$schema', `"${schema}"`));
}
