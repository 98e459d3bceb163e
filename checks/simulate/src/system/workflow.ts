import type { Tool } from '@ferrule/core';
import { defineWorkflow, type Flow } from '@ferrule/workflow';
import { act } from './action.ts';
import { inputFor, JOB_INPUT, namesOf, type Deploy } from './deploy.ts';
import type { Parent, TreeNode } from './tree.ts';

export function workflowTool(node: Parent, deploy: Deploy, tools: Map<TreeNode, Tool>): Tool {
  const { ledger } = deploy.world;

  function start(child: TreeNode, job: string, flow: Flow): Promise<unknown> {
    if (child.kind === 'step') return flow.step(child.id, (context) => act(child, deploy, { job }, context));
    const tool = tools.get(child)!;
    return flow.call(child.id, tool, inputFor(job, tool));
  }

  async function call(child: TreeNode, job: string, flow: Flow): Promise<void> {
    const error = await start(child, job, flow).then(
      () => undefined,
      (thrown: Error) => thrown,
    );
    if (!deploy.process.isAlive) return;
    ledger.tell({ job, node: child, isError: error !== undefined, isEarlier: false, text: error?.message ?? 'done' });
    if (!error || !node.isStrict) return;
    ledger.add({ type: 'failed', job, node });
    throw new Error('A step went wrong.');
  }

  return defineWorkflow({
    ...namesOf(node, deploy),
    input: JOB_INPUT,
    async run({ job }, flow) {
      for (const [index, stage] of node.stages.entries()) {
        await Promise.all(stage.map((child) => call(child, job, flow)));
        if (index === 0 && node.sleepsMs > 0) await flow.sleep('rest', node.sleepsMs);
      }
      return 'done';
    },
  });
}
