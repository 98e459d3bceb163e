import { execFile, spawn } from 'node:child_process';
import { promisify } from 'node:util';
import { sleep } from '../util.ts';

const GRACE_MS = 1000;

/** Whether there was anything to signal. A negative id names a process group. */
function send(id: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(id, signal);
  } catch {
    return false;
  }
}

/** Finds descendants that left the server's process group, too. Without `ps`, the group is all that is known. */
export async function descendantsOf(root: number): Promise<number[]> {
  if (process.platform === 'win32') return [];
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=']).catch(() => ({ stdout: '' }));
  const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const children = Map.groupBy(rows, ([, parent]) => parent);
  const tree = new Set([root]);
  for (const parent of tree) for (const [child] of children.get(parent) ?? []) tree.add(child!);
  return [...tree].slice(1);
}

/** SIGTERM, then SIGKILL, for the group that `leader` started and for `others`. */
export async function endTree(leader: number, others: number[]): Promise<void> {
  if (process.platform === 'win32') {
    await promisify(execFile)('taskkill', ['/pid', String(leader), '/T', '/F']).catch(() => {});
    return;
  }
  let alive = [-leader, ...others];
  for (const [signal, waitMs] of [['SIGTERM', GRACE_MS] as const, ['SIGKILL', GRACE_MS / 4] as const]) {
    alive = alive.filter((id) => send(id, signal));
    for (const deadline = Date.now() + waitMs; alive.length > 0 && Date.now() < deadline;) {
      await sleep(10);
      alive = alive.filter((id) => send(id, 0));
    }
  }
}

/**
 * Ends the group if this process dies first, even by SIGKILL: a shell waits for the end of a pipe that only we hold.
 * Returns a function that dismisses the shell.
 */
export function guardGroup(leader: number): () => void {
  if (process.platform === 'win32') return () => {};
  const script = 'read _; kill -s TERM -- "-$1" && sleep 1 && kill -s KILL -- "-$1"';
  const guard = spawn('/bin/sh', ['-c', script, 'mcp-guard', String(leader)], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  guard.on('error', () => {}).unref();
  return () => void guard.kill('SIGKILL');
}
