import { requireApproval, type Scope, type Tool, type ToolSource } from '@ferrule/core';
import picomatch from 'picomatch';
import type { ApprovalPolicy } from './schema.ts';

export type Decide = (tool: string) => keyof ApprovalPolicy | undefined;

export function decider(policy: ApprovalPolicy = {}): Decide {
  const rules = (['deny', 'ask', 'allow'] as const).map((decision) => ({
    decision,
    matches: picomatch(policy[decision] ?? [], { bash: true, dot: true }),
  }));
  return (tool) => rules.find(({ matches }) => matches(tool))?.decision;
}

/** Applies the policy to tools that have none of their own. `asksAlready` names those that need no second approval. */
export function underPolicy(entry: Tool | ToolSource, decide: Decide, asksAlready: string[] = []): ToolSource {
  const source: ToolSource = 'call' in entry ? { tools: async () => [entry] } : entry;
  const guarded = new WeakMap<Tool, Tool>();
  function guard(tool: Tool): Tool[] {
    const decision = decide(tool.name);
    if (decision === 'deny') return [];
    if (decision !== 'ask' || asksAlready.includes(tool.name)) return [tool];
    if (!guarded.has(tool)) guarded.set(tool, requireApproval(tool));
    return [guarded.get(tool)!];
  }
  return {
    tools: async (scope?: Scope) => (await source.tools(scope)).flatMap(guard),
    async find(name, scope) {
      // Asking a server that is down would make the call wait for a tool that it may not use.
      if (decide(name) === 'deny') return undefined;
      const tool = await source.find?.(name, scope);
      return tool && guard(tool)[0];
    },
    explain: source.explain?.bind(source),
    instructions: source.instructions?.bind(source),
    augment: source.augment?.bind(source),
    approves: async (call, messages, scope) =>
      decide(call.tool) === 'allow' ||
      (decide(call.tool) !== 'ask' && (await source.approves?.(call, messages, scope)) === true),
  };
}
