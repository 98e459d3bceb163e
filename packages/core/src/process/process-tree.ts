// For `@ferrule/mcp-host` and `@ferrule/skills`, which start programs in process groups of their own. Node only.
import { execFile, spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

const KILL_WAIT_MS = 250;
const POLL_MS = 10;

/** Whether there was anything to signal. A negative id names a process group. */
function send(id: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(id, signal);
  } catch {
    return false;
  }
}

/** Finds descendants that left the process group, too. Without `ps`, the group is all that is known. @internal */
export async function descendantsOf(root: number): Promise<number[]> {
  if (process.platform === 'win32') return [];
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=']).catch(() => ({ stdout: '' }));
  const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const children = Map.groupBy(rows, ([, parent]) => parent);
  const tree = new Set([root]);
  for (const parent of tree) for (const [child] of children.get(parent) ?? []) tree.add(child!);
  return [...tree].slice(1);
}

async function signalAndWait(ids: number[], signal: NodeJS.Signals, waitMs: number): Promise<number[]> {
  let alive = ids.filter((id) => send(id, signal));
  for (const deadline = Date.now() + waitMs; alive.length > 0 && Date.now() < deadline;) {
    await sleep(POLL_MS);
    alive = alive.filter((id) => send(id, 0));
  }
  return alive;
}

/**
 * Ends the group that `leader` started, and `others`: by SIGTERM, and after `graceMs` by SIGKILL.
 * With no grace, SIGKILL is sent before this returns, so that an exit handler can use it.
 * @internal
 */
export async function endTree(leader: number, options: { graceMs: number; others?: number[] }): Promise<void> {
  if (process.platform === 'win32') {
    await promisify(execFile)('taskkill', ['/pid', String(leader), '/T', '/F']).catch(() => {});
    return;
  }
  const { graceMs, others = [] } = options;
  const all = [-leader, ...others];
  await signalAndWait(graceMs > 0 ? await signalAndWait(all, 'SIGTERM', graceMs) : all, 'SIGKILL', KILL_WAIT_MS);
}

/**
 * Ends the group if this process dies first, even by SIGKILL: a shell waits for the end of a pipe that only we hold.
 * Returns a function that dismisses the shell.
 * @internal
 */
export function guardGroup(leader: number, { graceMs }: { graceMs: number }): () => void {
  if (process.platform === 'win32') return () => {};
  const warning = graceMs > 0 ? `kill -s TERM -- "-$1" && sleep ${Math.ceil(graceMs / 1000)} && ` : '';
  const guard = spawn('/bin/sh', ['-c', `read _; ${warning}kill -s KILL -- "-$1"`, 'ferrule-guard', String(leader)], {
    env: { PATH: process.env.PATH },
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  guard.on('error', () => {}).unref();
  return () => void guard.kill('SIGKILL');
}
