import type { Tool, ToolSource } from '@ferrule/core';
import { buildCatalog, searchTool } from './catalog.ts';
import { loadTool, readTool, type SkillsByName } from './file-tools.ts';
import { scriptTool, type ScriptOptions } from '../scripts/script-tool.ts';
import type { LoadedSkill, Skill } from '../skill.ts';
import { agentOptionsFor, runsAsAgent, type SkillAgentOptions } from './sub-agent.ts';

export interface OfferOptions {
  /** How scripts run, or false to offer none. By default each needs approval, and is not confined. */
  scripts?: ScriptOptions | false;
  /** Makes the sub-agent of a typed or forked skill: `(options) => createAgent({ ...options, model })`. */
  createAgent?(this: void, options: SkillAgentOptions): Tool;
  /** What those sub-agents may be given. Each gets the ones that its `allowed-tools` names, held to its patterns. */
  tools?: (Tool | ToolSource)[];
}

/** What a model sees of a set of skills. */
export interface Offer {
  catalog: string;
  tools: Tool[];
  /** Typed and forked skills, by name. */
  agents: Map<string, Tool>;
}

function byName(skills: LoadedSkill[]): SkillsByName {
  return new Map(skills.map((loaded) => [loaded.skill.name, loaded]));
}

export function buildOffer(
  all: LoadedSkill[],
  options: OfferOptions,
  catalogTokens: number,
  isTrusted: (skill: Skill) => boolean,
): Offer {
  const { createAgent, scripts = {}, tools: pool = [] } = options;
  function fileTools(skills: LoadedSkill[]): Tool[] {
    if (skills.length === 0) return [];
    const withScripts = scripts && skills.some(({ hasScripts }) => hasScripts);
    return [readTool(byName(skills)), ...(withScripts ? [scriptTool(byName(skills), scripts, isTrusted)] : [])];
  }

  const agents = new Map<string, Tool>();
  for (const loaded of all) {
    if (!createAgent || !runsAsAgent(loaded.skill)) continue;
    agents.set(
      loaded.skill.name,
      createAgent(agentOptionsFor(loaded, { own: fileTools([loaded]), pool, trusted: isTrusted(loaded.skill) })),
    );
  }
  const inline = all.filter(({ skill }) => !agents.has(skill.name));
  const loadable = inline.filter(({ skill }) => skill.modelInvocable);
  const listed = loadable.map(({ skill }) => skill);
  const { text, needsSearch } = buildCatalog(listed, catalogTokens);
  return {
    catalog: text,
    agents,
    tools: [
      ...(needsSearch ? [searchTool(listed)] : []),
      ...(loadable.length > 0 ? [loadTool(byName(loadable), !needsSearch)] : []),
      ...fileTools(inline.filter(({ skill }) => skill.modelInvocable || skill.userInvocable)),
      ...all.flatMap(({ skill }) => (skill.modelInvocable ? (agents.get(skill.name) ?? []) : [])),
    ],
  };
}
