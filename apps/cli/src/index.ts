import { FerruleError } from '@ferrule/core';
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

/** Runs the command with these arguments, and gives its exit code. */
export async function main(args: string[]): Promise<number> {
  // A reader such as `head` may leave early.
  process.stdout.on('error', () => process.exit());
  try {
    await createProgram().parseAsync(args, { from: 'user' });
    return Number(process.exitCode ?? EXIT.done);
  } catch (error) {
    if (error instanceof CommanderError && !(error instanceof InvalidArgumentError))
      return error.exitCode === 0 ? EXIT.done : EXIT.usage;
    if (error === 'cancel' || (error as Error).name === 'AbortError') return EXIT.interrupted;
    process.stderr.write(`${paint('red', printable(explain(error)))}\n`);
    return error instanceof InvalidArgumentError || (error instanceof FerruleError && error.code === 'invalid-option')
      ? EXIT.usage
      : EXIT.failed;
  }
}
