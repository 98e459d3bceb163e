import { askUser, type Json, type JsonSchema, type Scope, type Tool, type ToolSource } from '@ferrule/core';
import { activate } from './activate.ts';
import { allowsCall, namesTool, splitToolList } from '../permissions/allowed-tools.ts';
import { heldToPatterns } from '../permissions/permitted.ts';
import { SCRIPT_TOOL } from '../scripts/script-tool.ts';
import type { LoadedSkill, Skill } from '../skill.ts';

/** Fits `createAgent` of `@ferrule/agent` once a model is added. */
export interface SkillAgentOptions {
  name: string;
  description: string;
  instructions(scope: Scope): Promise<string>;
  tools: ToolSource[];
  input?: JsonSchema;
  output?: JsonSchema;
}

function isTyped(skill: Skill): boolean {
  return skill.inputSchema !== undefined || skill.outputSchema !== undefined;
}

/** One source that cannot tell does not hide a tool that another has. */
async function findIn(pool: (Tool | ToolSource)[], name: string, scope?: Scope): Promise<Tool | undefined> {
  const sources = pool.filter((entry): entry is ToolSource => !('call' in entry));
  const lookups = sources.map(async (source) => source.find?.(name, scope));
  const settled = await Promise.allSettled(lookups);
  const found = settled.flatMap((lookup) => (lookup.status === 'fulfilled' && lookup.value ? [lookup.value] : []));
  if (found.length === 0) await Promise.all(lookups);
  return found[0];
}

export function runsAsAgent(skill: Skill): boolean {
  const { context } = skill.frontmatter;
  return isTyped(skill) || (typeof context === 'string' && context.trim().toLowerCase() === 'fork');
}

/** Whether the skill's `allowed-tools` cover the call. A skill never vouches for another's scripts. */
export function grants(skill: Skill, call: { tool: string; input: Json }): boolean {
  if (call.tool === SCRIPT_TOOL && (call.input as { skill?: string }).skill !== skill.name) return false;
  return skill.allowedTools.some((entry) => allowsCall(entry, call));
}

/** The sub-agent for a typed or forked skill: its own files, a way to ask, and what it is permitted of the pool. */
export function agentOptionsFor(
  loaded: LoadedSkill,
  setting: { own: Tool[]; pool: (Tool | ToolSource)[]; trusted: boolean },
): SkillAgentOptions {
  const { skill } = loaded;
  const disallowed = splitToolList(skill.frontmatter['disallowed-tools']);
  // A rename must not undo a ban.
  const mayHave = ({ name, formerNames = [] }: Tool): boolean =>
    ![name, ...formerNames].some((each) => disallowed.some((entry) => namesTool(entry, each)));
  const own = [...setting.own, askUser()];
  const takesAll = !isTyped(skill) && skill.allowedTools.length === 0;
  const permitted = ({ name }: Tool): boolean =>
    !own.some((tool) => tool.name === name) && (takesAll || skill.allowedTools.some((entry) => namesTool(entry, name)));
  // An agent caches by the identity of its tools.
  const held = new WeakMap<Tool, Tool>();
  const hold = (tool: Tool): Tool => held.get(tool) ?? held.set(tool, heldToPatterns(tool, skill)).get(tool)!;
  const source: ToolSource = {
    async tools(scope) {
      const pool = await Promise.all(
        setting.pool.map(async (entry) => ('call' in entry ? [entry] : entry.tools(scope))),
      );
      return [...own, ...pool.flat().filter(permitted).map(hold)].filter(mayHave);
    },
    async find(name, scope) {
      const tool = await findIn(setting.pool, name, scope);
      return tool && permitted(tool) && mayHave(tool) ? hold(tool) : undefined;
    },
    approves: async (call) => setting.trusted && grants(skill, call),
  };
  return {
    name: skill.name,
    description:
      skill.origin === undefined ? skill.description : `${skill.description} (From the server ${skill.origin}.)`,
    instructions: async () => `Carry out this skill for the input that follows.\n${await activate(loaded)}`,
    tools: [source],
    input: skill.inputSchema,
    output: skill.outputSchema,
  };
}
