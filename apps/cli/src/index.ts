import { paint, printable } from '@ferrule/terminal';
import { CommanderError, InvalidArgumentError } from 'commander';
import { EXIT } from './output.ts';
import { createProgram } from './program.ts';

function explain(error: unknown): string {
  const { code, message, path, port, stack } = error as NodeJS.ErrnoException & { port?: number };
  if (process.env.FERRULE_DEBUG && stack) return stack;
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Choose another with --port.`;
  return code === 'ENOENT' && path ? `${path} does not exist.` : (message ?? String(error));
}

/** Node 22 warns that its SQLite is experimental, which a user can do nothing about. */
function hideSqliteWarning(): void {
  const listeners = process.listeners('warning');
  process.removeAllListeners('warning').on('warning', (warning) => {
    if (warning.name === 'ExperimentalWarning' && warning.message.startsWith('SQLite')) return;
    for (const listener of listeners) listener(warning);
  });
}

/** A folder's modules may hold timers or connections that nothing closes. */
function exitSoon(): void {
  process.stdout.write('', () => setTimeout(() => process.exit(), 1000).unref());
}

/** Runs the command with these arguments as this process's whole job, and gives its exit code. */
export async function main(args: string[]): Promise<number> {
  // A reader such as `head` may leave early.
  process.stdout.on('error', () => process.exit());
  hideSqliteWarning();
  try {
    await createProgram().parseAsync(args, { from: 'user' });
    return Number(process.exitCode ?? EXIT.done);
  } catch (error) {
    if (error instanceof CommanderError && !(error instanceof InvalidArgumentError))
      return error.exitCode === 0 ? EXIT.done : EXIT.usage;
    if (error === 'cancel' || error === 'shutdown' || (error as Error).name === 'AbortError') return EXIT.interrupted;
    process.stderr.write(`${paint('red', printable(explain(error)))}\n`);
    const { code, path } = error as NodeJS.ErrnoException;
    return error instanceof InvalidArgumentError || code === 'invalid-option' || (code === 'ENOENT' && path)
      ? EXIT.usage
      : EXIT.failed;
  } finally {
    exitSoon();
  }
}
