import {
  checkOptionNames,
  defineTool,
  FerruleError,
  scopeOf,
  type Scope,
  type Tool,
  type ToolSource,
} from '@ferrule/core';
import { checkCount } from '../search/options.ts';
import { asDirectCalls, CALL_TOOL, callByName, SEARCH_TOOLS } from './call-tool.ts';
import { indexCache } from './index-cache.ts';
import type { IndexToolsOptions } from './index-tools.ts';

export interface SearchableToolsOptions extends Omit<IndexToolsOptions, 'signal'> {
  /** The tools and sources to search, as for an agent. */
  tools: (Tool | ToolSource)[];
  /** The names of tools that are always offered directly. Default none. */
  visible?: string[];
  /** How much a search gives. */
  limits?: {
    /** Tools that one search gives. Default 5. */
    results?: number;
  };
}

const INSTRUCTIONS = `You have more tools than those listed. Before you say that you cannot do something, look for a tool with ${SEARCH_TOOLS}. Call any tool that is not listed through ${CALL_TOOL}.`;

/**
 * Offers any number of tools as one fixed pair, `search_tools` and `call_tool`, so that the prompt stays small and
 * cached.
 *
 * @example
 * const agent = createAgent({ name, description, model, tools: [searchableTools({ tools: [host] })] });
 */
export function searchableTools(options: SearchableToolsOptions): Required<ToolSource> {
  if (!Array.isArray(options?.tools))
    throw new FerruleError('invalid-option', 'searchableTools needs `tools`, a list of tools and sources.');
  checkOptionNames('searchableTools', options, ['tools', 'visible', 'limits', 'embedder', 'examples', 'mappings']);
  checkOptionNames('`limits`', options.limits, ['results']);
  const { embedder, examples, mappings } = options;
  const entries = [...options.tools];
  for (const [i, entry] of entries.entries()) {
    if (typeof entry !== 'object' || entry === null || !('call' in entry || 'tools' in entry))
      throw new FerruleError('invalid-option', `tools[${i}] is neither a Tool nor a ToolSource. Is an await missing?`);
  }
  const sources = entries.filter((entry): entry is ToolSource => !('call' in entry));
  const visible = new Set(options.visible);
  const limit = checkCount('limits.results', options.limits?.results ?? 5, 1);
  // An index is shared between calls, so only closing stops the building of one.
  const closing = new AbortController();
  const indexOf = indexCache({ embedder, examples, mappings, signal: closing.signal });

  async function all(scope: Scope | undefined): Promise<Map<string, Tool>> {
    const lists = await Promise.all(entries.map(async (entry) => ('call' in entry ? [entry] : entry.tools(scope))));
    const byName = new Map<string, Tool>();
    for (const tool of lists.flat()) {
      if (byName.has(tool.name))
        throw new FerruleError('invalid-option', `Two of the searchable tools are named "${tool.name}". Rename one.`);
      byName.set(tool.name, tool);
    }
    return byName;
  }

  const search = defineTool({
    name: SEARCH_TOOLS,
    description: `Find tools for a task. Then use one with ${CALL_TOOL}.`,
    input: {
      type: 'object',
      properties: { query: { type: 'string', description: 'What the tool should do, in a few words.' } },
      required: ['query'],
    },
    repeatable: true,
    async run({ query }, context) {
      const tools = [...(await all(scopeOf(context))).values()];
      const found = await (await indexOf(tools)).search(query as string, { limit, signal: context.signal });
      if (found.length === 0) return 'No tool matches. Try other words, or go on without one.';
      return [`Use one of these with ${CALL_TOOL}:`, ...found.map((spec) => JSON.stringify(spec))].join('\n');
    },
  });

  /** By its name or a former one, also where its source leaves it out for now. */
  async function find(name: string, scope: Scope | undefined): Promise<Tool | undefined> {
    const byName = await all(scope);
    const listed = byName.get(name) ?? [...byName.values()].find(({ formerNames }) => formerNames?.includes(name));
    if (listed) return listed;
    // One source that cannot tell does not hide a tool that another has.
    const lookups = await Promise.allSettled(sources.map(async (source) => source.find?.(name, scope)));
    for (const lookup of lookups) if (lookup.status === 'fulfilled' && lookup.value) return lookup.value;
    for (const lookup of lookups) if (lookup.status === 'rejected') throw lookup.reason;
    return undefined;
  }
  const call = callByName(find);

  return {
    async tools(scope) {
      const byName = await all(scope);
      return [search, call, ...[...visible].flatMap((name) => byName.get(name) ?? [])];
    },
    find,
    async explain(name, scope) {
      if ((await all(scope)).has(name)) return `Call ${name} through ${CALL_TOOL}, with its arguments as "input".`;
      const advice = await Promise.all(sources.map(async (source) => source.explain?.(name, scope)));
      return advice.find((text) => text !== undefined);
    },
    async instructions(scope) {
      const texts = await Promise.all(sources.map(async (source) => source.instructions?.(scope)));
      return [INSTRUCTIONS, ...texts].filter(Boolean).join('\n\n');
    },
    async augment(request, scope) {
      return (await Promise.all(sources.map(async (source) => (await source.augment?.(request, scope)) ?? []))).flat();
    },
    async approves(asked, messages, scope) {
      const direct = asDirectCalls(messages);
      for (const source of sources) if (await source.approves?.(asked, direct, scope)) return true;
      return false;
    },
    async forget(scope) {
      await Promise.all(entries.map(async (entry) => entry.forget?.(scope)));
    },
    async close() {
      closing.abort(new FerruleError('unavailable', 'The searchable tools were closed.'));
      await Promise.all(entries.map(async (entry) => ('close' in entry ? entry.close?.() : undefined)));
    },
  };
}
