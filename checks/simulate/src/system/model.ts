import { FerruleError, textOf, type Message, type Model, type ToolResult } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { sleep } from '../machine/clock.ts';
import { never } from '../machine/process.ts';
import { inputFor, type Deploy } from './deploy.ts';
import { jobIn } from './marks.ts';
import { idIn, isParent, type Parent, type TreeNode } from './tree.ts';

const resultsIn = (messages: Message[]): ToolResult[] =>
  messages.flatMap((message) => (message.role === 'tool' ? message.content : []));

/**
 * A careful model with no memory but its messages. It calls each child once, stage by stage.
 * Asked to try again, it repeats only the actions that it was told did not run.
 */
export function modelOf(node: Parent, { world, process }: Deploy): Model {
  const { ledger, faults, random } = world;
  return scriptedModel(async ({ messages, tools = [], signal }) => {
    await sleep(random.pick([0, 0, 30, 1200]));
    if (!process.isAlive) return never();
    signal?.throwIfAborted();
    const requestAt = messages.findLastIndex(({ role }) => role === 'user');
    const job = jobIn(JSON.stringify(messages[requestAt]))!;
    const current = resultsIn(messages.slice(requestAt));
    const all = resultsIn(messages);
    for (const result of all) {
      const child = ledger.nodeNamed(result.name);
      const isEarlier = !current.includes(result);
      ledger.tell({ job, node: child, isError: result.isError === true, isEarlier, text: textOf(result.content) });
    }
    if (faults.failsModel()) {
      ledger.add({ type: 'failed', job, node });
      throw new FerruleError('overloaded', 'The model is overloaded.');
    }

    function isDue(child: TreeNode): boolean {
      const last = all.findLast(({ name }) => idIn(name) === child.id);
      if (!last) return true;
      return !current.includes(last) && !isParent(child) && textOf(last.content).includes('did not run');
    }
    for (const stage of node.stages) {
      const due = stage.filter(isDue).flatMap((child) => tools.filter(({ name }) => idIn(name) === child.id));
      if (due.length > 0) return due.map((tool) => ({ name: tool.name, input: inputFor(job, tool) }));
    }
    return 'done';
  });
}
