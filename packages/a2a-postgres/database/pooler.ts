// Debian's PgBouncer in transaction mode, in front of a test cluster.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** It listens on a socket in a folder of its own, so it needs no free port. */
export async function startPooler(databaseUrl) {
  const { port, username } = new URL(databaseUrl);
  const folder = mkdtempSync(join(tmpdir(), 'ferrule-pooler-'));
  chmodSync(folder, 0o777);
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    `[databases]\npostgres = host=127.0.0.1 port=${port} user=${username}\n` +
      `[pgbouncer]\nunix_socket_dir = ${folder}\nauth_type = any\npool_mode = transaction\nmax_client_conn = 500\n`,
  );
  // PgBouncer refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
  const child = spawn('pgbouncer', [join(folder, 'pgbouncer.ini')], {
    ...user,
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  await new Promise((resolve, reject) => {
    child.on('error', reject).on('exit', () => reject(new Error('PgBouncer did not start.')));
    createInterface(child.stderr).on('line', (line) => line.includes('process up') && resolve(undefined));
  });
  return {
    url: `postgres://${username}@localhost:6432/postgres?host=${folder}`,
    async remove() {
      child.kill('SIGKILL');
      await once(child, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}
