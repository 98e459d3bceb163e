import { spawn } from 'node:child_process';
import { FerruleError } from '@ferrule/core';
import { endTree, guardGroup } from '@ferrule/core/process';

export interface ScriptJob {
  /** The interpreter. The script's path is the first of `args`, after any that its `#!` line gives. */
  command: string;
  args: string[];
  stdin: string;
  /** The whole environment. */
  env: Record<string, string>;
  cwd: string;
  /** To be readable. */
  skillFolder: string;
  /** To be writable, like `cwd`. What the script leaves here goes back as content. */
  outputFolder: string;
  /** For stdout and stderr together. Past it the script is ended. */
  maxOutputBytes: number;
  /** End the script and all that it started. */
  signal: AbortSignal;
}

export interface ScriptOutcome {
  /** Null when the script was ended from outside. */
  exitCode: number | null;
  stdout: string;
  stderr: string;
  outputLimitReached?: boolean;
}

export interface ScriptRunner {
  /** Whether the script is kept from the user's files and network. Approvals say which. */
  confined: boolean;
  /** Resolves once the script has ended, also after an abort. */
  run(job: ScriptJob): Promise<ScriptOutcome>;
}

/** A script that is ended has had its time. */
const AT_ONCE = { graceMs: 0 };

/** Runs the job as a plain child process, in a process group of its own. */
export function runProcess({
  command,
  args,
  stdin,
  env,
  cwd,
  maxOutputBytes,
  signal,
}: ScriptJob): Promise<ScriptOutcome> {
  signal.throwIfAborted();
  const child = spawn(command, args, { cwd, env, detached: process.platform !== 'win32' });
  const dismissGuard = child.pid === undefined ? undefined : guardGroup(child.pid, AT_ONCE);
  const output = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
  let room = maxOutputBytes;
  const end = (): void => {
    if (child.pid !== undefined) void endTree(child.pid, AT_ONCE);
  };
  // A process that left the group could hold the pipes open for ever.
  const abandon = (): void => {
    end();
    child.stdout.destroy();
    child.stderr.destroy();
  };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].on('data', (chunk: Buffer) => {
      output[name].push(chunk.subarray(0, Math.max(0, room)));
      if ((room -= chunk.length) < 0) abandon();
    });
  }
  child.stdin.on('error', () => {}).end(stdin);
  child.on('exit', end);
  signal.addEventListener('abort', abandon);
  process.on('exit', end);
  return new Promise<ScriptOutcome>((resolve, reject) => {
    child.on('error', (cause) =>
      reject(
        new FerruleError('unavailable', `${command} could not be started. Is it installed, and does ${cwd} exist?`, {
          cause,
        }),
      ),
    );
    child.on('close', (exitCode) =>
      resolve({
        exitCode,
        stdout: Buffer.concat(output.stdout).toString(),
        stderr: Buffer.concat(output.stderr).toString(),
        outputLimitReached: room < 0,
      }),
    );
  }).finally(() => {
    signal.removeEventListener('abort', abandon);
    process.off('exit', end);
    dismissGuard?.();
  });
}
