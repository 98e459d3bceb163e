// The commands of approvers and operators, and their flags.
import type { Command } from 'commander';
import { duration, repeated, wholeNumber, withAccess } from '../arguments.ts';
import { lazily, stateOption } from '../declare.ts';
import { examples } from '../output.ts';

const URL = 'http://127.0.0.1:4100';

/** In each group, `list` is what runs when no command is named. */
function staffCommand(group: Command, usage: string, description: string, ...shown: string[]): Command {
  return withAccess(group.command(usage, { isDefault: usage.startsWith('list ') }))
    .description(description)
    .addHelpText('after', examples(...shown))
    .option('--tenant <name>', 'within this tenant')
    .option('--json', 'print JSON');
}

export function addInboxCommands(group: Command): void {
  const load = (): Promise<typeof import('../commands/inbox.ts')> => import('../commands/inbox.ts');
  const listing = `ferrule inbox ${URL} --token-env MIA_TOKEN`;
  const accepting = `ferrule inbox accept ${URL} QUESTION_ID --edit amount=200 --token-env MIA_TOKEN`;
  const declining = `ferrule inbox decline ${URL} QUESTION_ID --reason 'Too late' --token-env MIA_TOKEN`;
  group.addHelpText('after', examples(listing, accepting, declining));
  staffCommand(group, 'list <url>', 'list the open questions for your roles, oldest first (the default)', listing)
    .option('--limit <number>', 'how many', wholeNumber, 50)
    .action(lazily(load, 'list'));
  staffCommand(group, 'accept <url> <question>', 'approve a call, or answer a question', accepting)
    .alias('approve')
    .option('--edit <field=value>', 'change an editable field of the call; may be repeated', repeated)
    .option('--value <text>', 'the answer to a question that asks for one; JSON for a form')
    .action(lazily(load, 'accept'));
  staffCommand(group, 'decline <url> <question>', 'say no', declining)
    .option('--reason <text>', 'why; the agent is told')
    .action(lazily(load, 'decline'));
}

export function addTaskCommands(group: Command): void {
  const load = (): Promise<typeof import('../commands/tasks.ts')> => import('../commands/tasks.ts');
  const listing = `ferrule tasks ${URL} --state failed --older-than 1h --token-env OLI_TOKEN`;
  const onTask = (verb: string): string => `ferrule tasks ${verb} ${URL} TASK_ID --token-env OLI_TOKEN`;
  group.addHelpText('after', examples(listing, onTask('show'), onTask('retry')));
  staffCommand(group, 'list <url>', "list all callers' tasks, newest first (the default)", listing)
    .addOption(stateOption())
    .option('--caller <id>', 'only those of this caller')
    .option('--tool <name>', 'only those of this served tool')
    .option('--older-than <time>', 'only those whose state has not changed for this long, such as 2h', duration)
    .option('--limit <number>', 'how many', wholeNumber, 50)
    .action(lazily(load, 'list'));
  staffCommand(group, 'show <url> <task>', 'show its error, its open questions and its trail', onTask('show')).action(
    lazily(load, 'show'),
  );
  staffCommand(group, 'retry <url> <task>', 'go on from where a failed task stopped', onTask('retry'))
    .option('--force', 'even if its conversation has moved on')
    .action(lazily(load, 'retry'));
  staffCommand(group, 'cancel <url> <task>', 'cancel it, down every hop', onTask('cancel')).action(
    lazily(load, 'cancel'),
  );
}
