// What the declarations of the commands share.
import { Option, type Command } from 'commander';
import { examples } from './output.ts';

type Action = (...args: never[]) => Promise<void>;

export function lazily<Name extends string>(
  load: () => Promise<Record<Name, Action>>,
  name: Name,
): (...args: unknown[]) => Promise<void> {
  return async (...args) => (await load())[name](...(args as never[]));
}

export function command(parent: Command, usage: string, description: string, ...shown: string[]): Command {
  return parent
    .command(usage)
    .description(description)
    .addHelpText('after', examples(...shown));
}

export function reporting(...args: Parameters<typeof command>): Command {
  return command(...args).option('--json', 'print JSON');
}

export function stateOption(): Option {
  return new Option('--state <state>').choices([
    'submitted',
    'working',
    'input-required',
    'auth-required',
    'completed',
    'failed',
    'canceled',
    'rejected',
  ]);
}
