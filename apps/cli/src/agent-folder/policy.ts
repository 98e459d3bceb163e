import {
  childContext,
  requireApproval,
  type ApprovalOptions,
  type Scope,
  type Tool,
  type ToolSource,
} from '@ferrule/core';
import picomatch from 'picomatch';
import type { ApprovalPolicy } from './schema.ts';

type Terms = Pick<ApprovalOptions, 'expiresInMs' | 'editable'> & { audience?: string };

export interface Policy {
  decide(this: void, tool: string): 'allow' | 'ask' | 'deny' | undefined;
  /** From the first rule that covers the tool. A bare name in `ask` is no rule, so it hides none. */
  termsFor(this: void, tool: string): Terms | undefined;
}

export function matcher(patterns: string[] = []): (tool: string) => boolean {
  const matches = picomatch(patterns, { bash: true, dot: true });
  return (tool) => matches(tool);
}

export function policyOf({ allow, ask = [], deny }: ApprovalPolicy = {}): Policy {
  const decisions = [
    ['deny', matcher(deny)],
    ['ask', matcher(ask.flatMap((entry) => (typeof entry === 'string' ? entry : entry.tool)))],
    ['allow', matcher(allow)],
  ] as const;
  const rules = ask
    .filter((entry) => typeof entry !== 'string')
    .map(({ tool, audience, expiresIn, editable }) => ({
      covers: matcher(tool),
      terms: { audience, expiresInMs: expiresIn, editable },
    }));
  return {
    decide: (tool) => decisions.find(([, covers]) => covers(tool))?.[0],
    termsFor: (tool) => rules.find(({ covers }) => covers(tool))?.terms,
  };
}

/** The rule's approval takes the place of the one that the tool would ask of the caller. One for an audience stays. */
function underRule(tool: Tool, terms: Terms): Tool {
  const { name, description, inputSchema, outputSchema, formerNames } = tool;
  const approved: Tool = {
    name,
    description,
    inputSchema,
    outputSchema,
    formerNames,
    effectiveInput: tool.effectiveInput?.bind(tool),
    cancel: tool.cancel?.bind(tool),
    forget: tool.forget?.bind(tool),
    async call(input, context) {
      const outcome = await tool.call(input, context);
      if (context.state !== undefined || outcome.type !== 'pause' || outcome.questions.length !== 1) return outcome;
      const { id, kind, path, call, audience } = outcome.questions[0]!;
      if (kind !== 'approval' || path.length > 1 || call?.tool !== name || audience !== undefined) return outcome;
      return tool.call(input, childContext(context, { state: outcome.state, answers: { [id]: { action: 'accept' } } }));
    },
  };
  return requireApproval(approved, terms);
}

/** The tool as the policy offers it, unless it is denied. `asksAlready` says that it needs no second, plain approval. */
export function guarded(tool: Tool, { decide, termsFor }: Policy, asksAlready = false): Tool | undefined {
  const [decision, terms] = [decide(tool.name), termsFor(tool.name)];
  if (decision === 'deny') return undefined;
  if (terms) return underRule(tool, terms);
  return decision === 'ask' && !asksAlready ? requireApproval(tool) : tool;
}

/** Applies the policy to a tool, or to all that a source offers. */
export function underPolicy(
  entry: Tool | ToolSource,
  policy: Policy,
  asksAlready: (tool: string) => boolean = () => false,
): ToolSource {
  const { decide } = policy;
  const source: ToolSource = 'call' in entry ? { tools: async () => [entry] } : entry;
  const offered = new WeakMap<Tool, Tool | undefined>();
  function guard(tool: Tool): Tool | undefined {
    if (!offered.has(tool)) offered.set(tool, guarded(tool, policy, asksAlready(tool.name)));
    return offered.get(tool);
  }
  return {
    tools: async (scope?: Scope) => (await source.tools(scope)).flatMap((tool) => guard(tool) ?? []),
    async find(name, scope) {
      // Asking a server that is down would make the call wait for a tool that it may not use.
      if (decide(name) === 'deny') return undefined;
      const tool = await source.find?.(name, scope);
      return tool && guard(tool);
    },
    explain: source.explain?.bind(source),
    instructions: source.instructions?.bind(source),
    augment: source.augment?.bind(source),
    forget: entry.forget?.bind(entry),
    approves: async (call, messages, scope) =>
      decide(call.tool) === 'allow' ||
      (decide(call.tool) !== 'ask' && (await source.approves?.(call, messages, scope)) === true),
  };
}
