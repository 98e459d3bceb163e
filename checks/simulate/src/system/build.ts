// Turns a part of the tree into tools, as a user's program would when it starts.
import { remoteAgent } from '@ferrule/a2a-client';
import { createAgent } from '@ferrule/agent';
import type { Tool, ToolSource } from '@ferrule/core';
import { createMcpHost } from '@ferrule/mcp-host';
import { SECOND, sleep } from '../machine/clock.ts';
import { actionTool } from './action.ts';
import { JOB_INPUT, namesOf, urlOf, type Deploy } from './deploy.ts';
import { PRIVATE } from './marks.ts';
import { modelOf } from './model.ts';
import { isParent, type TreeNode } from './tree.ts';
import { workflowTool } from './workflow.ts';

const headers = { authorization: 'Bearer service' };

/** With the card at hand a program starts while the agent is away. The card goes stale when that one is redeployed. */
function overA2A(node: TreeNode, { world, fetch }: Deploy): Promise<Tool> {
  return remoteAgent(urlOf(node), { fetch, headers, card: world.cards.get(node) });
}

async function overMcp(node: TreeNode, { fetch, closers }: Deploy): Promise<ToolSource> {
  const servers = { [node.id]: { url: `${urlOf(node)}/mcp`, headers, oauth: false as const } };
  const host = await createMcpHost({ servers, fetch, policy: 'allow' });
  closers.push(() => host.close());
  return host;
}

/** A workflow takes a tool and not a source, so its program waits for the server. */
async function onlyToolOf(source: ToolSource): Promise<Tool> {
  for (; ; await sleep(SECOND)) {
    const [tool] = await source.tools();
    if (tool) return tool;
  }
}

function reach(node: TreeNode, deploy: Deploy): Promise<Tool | ToolSource> {
  return { local: buildTool, a2a: overA2A, mcp: overMcp }[node.link](node, deploy);
}

export async function buildTool(node: TreeNode, deploy: Deploy): Promise<Tool> {
  if (!isParent(node)) return actionTool(node, deploy);
  const children = node.stages.flat().filter(({ kind }) => kind !== 'step');
  if (node.kind === 'agent') {
    const tools = await Promise.all(children.map((child) => reach(child, deploy)));
    const model = modelOf(node, deploy);
    return createAgent({ ...namesOf(node, deploy), input: JOB_INPUT, instructions: PRIVATE, model, tools });
  }
  const tools = new Map<TreeNode, Tool>();
  for (const child of children) {
    const reached = await reach(child, deploy);
    tools.set(child, 'call' in reached ? reached : await onlyToolOf(reached));
  }
  return workflowTool(node, deploy, tools);
}
