import { existsSync, readFileSync } from 'node:fs';

const IO_FILE = '/proc/self/io';

/** This process's CPU, and all that it has written to files and sockets. Only Linux tells the latter. */
export function spentSoFar(): { cpuUs: number; writtenBytes: number } {
  const { user, system } = process.cpuUsage();
  const written = existsSync(IO_FILE) ? /wchar: (\d+)/.exec(readFileSync(IO_FILE, 'utf8'))?.[1] : undefined;
  return { cpuUs: user + system, writtenBytes: Number(written) };
}
