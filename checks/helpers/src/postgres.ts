// A throwaway PostgreSQL cluster on loopback, for tests, chaos and benchmarks.
import { execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, globSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Cluster {
  url: string;
  /** Stops it as a crash would. */
  crash(this: void): void;
  start(this: void): void;
  remove(this: void): void;
}

/** Below the range that the system hands out, so that nothing else is given it while the server is down. */
async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(15_000, 32_000);
    const server = createServer().listen(port, '127.0.0.1');
    try {
      await once(server, 'listening');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') continue;
      throw error;
    }
    await once(server.close(), 'close');
    return port;
  }
}

export async function startPostgres(): Promise<Cluster> {
  // Debian keeps the server's programs off the PATH.
  const programs =
    globSync('/usr/lib/postgresql/*/bin/initdb')
      .map((path) => join(path, '..'))
      .sort()
      .at(-1) ?? '';
  const folder = mkdtempSync(join(tmpdir(), 'ferrule-postgres-'));
  // PostgreSQL refuses to run as root.
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]): void =>
    void execFileSync(join(programs, program), ['-D', folder, ...args], {
      ...user,
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  const port = await freePort();
  const start = (): void =>
    run('pg_ctl', 'start', '-l', join(folder, 'log'), '-o', `-p ${port} -h 127.0.0.1 -k '' -N 300`);
  const crash = (): void => run('pg_ctl', 'stop', '-m', 'immediate');
  run('initdb', '--no-sync', '--auth=trust', '--username=ferrule', '--encoding=UTF8', '--no-locale');
  start();
  function remove(): void {
    crash();
    rmSync(folder, { recursive: true });
  }
  return { url: `postgres://ferrule@127.0.0.1:${port}/postgres`, crash, start, remove };
}
