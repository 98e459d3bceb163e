import { FerruleError, type Scope } from '@ferrule/core';
import type { Tool as Definition } from '@modelcontextprotocol/client';
import type { McpDecision, McpPolicy, McpPolicyRequest, ServerConfig } from '../options.ts';
import { isObject, own } from '../util.ts';

const isDecision = (value: unknown): value is McpDecision => value === 'allow' || value === 'ask' || value === 'deny';

/** A misspelt rule must not pass silently: it may be a `deny`. */
export function checkPolicy(policy: McpPolicy | undefined, servers: string[]): void {
  if (policy === undefined || typeof policy === 'function') return;
  const rules = isObject(policy) ? Object.values(policy) : [policy];
  if (!rules.flatMap((rule) => (isObject(rule) ? Object.values(rule) : [rule])).every(isDecision)) {
    throw new FerruleError('invalid-option', 'Each rule of the policy must be "allow", "ask" or "deny".');
  }
  for (const key of isObject(policy) ? Object.keys(policy) : []) {
    const server = servers.includes(key) ? undefined : servers.find((name) => key.startsWith(`${name}__`));
    if (server === undefined) continue;
    const row = `{ ${JSON.stringify(server)}: { ${JSON.stringify(key.slice(server.length + 2))}: … } }`;
    throw new FerruleError('invalid-option', `The policy goes by server and then by tool. For "${key}", write ${row}.`);
  }
}

function ruleFor(policy: McpPolicy | undefined, request: McpPolicyRequest): unknown {
  if (typeof policy === 'function') return policy(request);
  if (typeof policy !== 'object') return policy;
  const within = (rule: (typeof policy)[string] | undefined): McpDecision | undefined =>
    typeof rule === 'object' ? (own(rule, request.tool) ?? own(rule, '*')) : rule;
  return within(own(policy, request.server)) ?? within(own(policy, '*'));
}

export function decide(
  policy: McpPolicy | undefined,
  { name: server, config }: { name: string; config: ServerConfig },
  tool: Pick<Definition, 'name' | 'annotations'>,
  caller: Scope['caller'],
  fallback: McpDecision = 'ask',
): McpDecision {
  const annotations = (config.trusted && tool.annotations) || {};
  const rule = ruleFor(policy, { server, tool: tool.name, annotations, ...(caller && { caller }) });
  if (rule === undefined) return config.policy ?? (annotations.readOnlyHint ? 'allow' : fallback);
  if (isDecision(rule)) return rule;
  throw new FerruleError(
    'invalid-option',
    'A policy function must return "allow", "ask", "deny" or nothing, and not a promise.',
  );
}
