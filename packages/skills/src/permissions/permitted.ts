import { childContext, errorResult, requireApproval, type Json, type Tool } from '@ferrule/core';
import { fitOf, namesTool, type Fit } from './allowed-tools.ts';
import type { Skill } from '../skill.ts';

/** By name too, as a class may keep them on its prototype. */
function copyOf(tool: Tool): Tool {
  const { name, description, inputSchema, outputSchema, formerNames } = tool;
  const optional = { ...(outputSchema && { outputSchema }), ...(formerNames && { formerNames }) };
  const effectiveInput = tool.effectiveInput?.bind(tool);
  return { ...tool, name, description, inputSchema, ...optional, ...(effectiveInput && { effectiveInput }) };
}

/** For a call that a person has just approved: the tool's own approval of that same call is not put to them again. */
function approvedAlready(tool: Tool): Tool {
  return {
    ...copyOf(tool),
    cancel: tool.cancel?.bind(tool),
    async call(input, context) {
      const outcome = await tool.call(input, context);
      if (context.state !== undefined || outcome.type !== 'pause') return outcome;
      const [question, ...others] = outcome.questions;
      const isOwn = question?.kind === 'approval' && question.path.length === 1 && question.call?.tool === tool.name;
      if (!isOwn || others.length > 0 || question.audience !== undefined) return outcome;
      const answers = { [question.id]: { action: 'accept' } } as const;
      return tool.call(input, childContext(context, { state: outcome.state, answers }));
    },
  };
}

/** Holds each call to the skill's patterns. One that they neither cover nor rule out is put to a person. */
export function heldToPatterns(tool: Tool, { name, allowedTools }: Skill): Tool {
  const entries = allowedTools.filter((entry) => namesTool(entry, tool.name));
  if (entries.length === 0 || entries.some((entry) => !entry.includes('('))) return tool;
  const patterns = entries.join(', ');
  const doubtful = requireApproval(approvedAlready(tool), {
    message: () => `Allow ${tool.name} to run? This call may go beyond what the skill ${name} permits: ${patterns}.`,
  });
  function toolFor(input: Json): Tool | undefined {
    const fits = new Set<Fit>(entries.map((entry) => fitOf(entry, { tool: tool.name, input })));
    return fits.has('covered') ? tool : fits.has('doubtful') ? doubtful : undefined;
  }
  const rule = `This skill permits only these calls, with no shell operators: ${patterns}.`;
  return {
    ...copyOf(tool),
    description: `${tool.description}\n${rule}`.trim(),
    call: async (input, context) => toolFor(input)?.call(input, context) ?? errorResult(`It did not run. ${rule}`),
    cancel: async (input, context) => toolFor(input)?.cancel?.(input, context),
  };
}
