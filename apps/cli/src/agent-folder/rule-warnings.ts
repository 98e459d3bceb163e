import type { Tool } from '@ferrule/core';
import { matcher } from './policy.ts';
import type { AgentFolder } from './read.ts';

/**
 * A misspelt name in a rule would leave the real tool without its approver. These are no errors, since a tool's server
 * may only be down.
 */
export function ruleWarnings({ approval, at }: AgentFolder, tools: Tool[]): string[] {
  const fieldsOf = ({ inputSchema }: Tool): string[] => Object.keys(inputSchema.properties ?? {});
  return (approval?.ask ?? []).flatMap((rule, index) => {
    if (typeof rule === 'string') return [];
    const named = (patterns: string[]): Tool[] => tools.filter(({ name }) => matcher(patterns)(name));
    const warning = (field: string, text: string): string => at(['approval', 'ask', index, field], `warning: ${text}`);
    const unknownTools = rule.tool.filter((pattern) => named([pattern]).length === 0);
    if (unknownTools.length > 0)
      return unknownTools.map((pattern) => warning('tool', `No tool that is offered now is named "${pattern}".`));
    const fields = named(rule.tool).flatMap(fieldsOf);
    return (rule.editable ?? [])
      .filter((field) => !fields.includes(field))
      .map((field) => warning('editable', `"${field}" is no field of ${rule.tool.join(' or ')}.`));
  });
}
