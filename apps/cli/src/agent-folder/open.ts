import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createAgent, type Agent } from '@ferrule/agent';
import type { Traffic } from '@ferrule/console';
import { defineTool, type JsonSchema, type Model, type Tool, type ToolOptions, type ToolSource } from '@ferrule/core';
import type { McpHost } from '@ferrule/mcp-host';
import { loadSkills } from '@ferrule/skills';
import { namedModel, tuned } from '@ferrule/terminal';
import { connectOptions, usageError } from '../arguments.ts';
import { openHost } from '../mcp-config.ts';
import { describeDiagnostic, note } from '../output.ts';
import { rolesAskedOf } from './cross-checks.ts';
import { guarded, policyOf, underPolicy, type Policy } from './policy.ts';
import { isModulePath, readAgentFolder, type AgentFolder } from './read.ts';
import { openRemote } from './remote.ts';
import { ruleWarnings } from './rule-warnings.ts';

export interface OpenAgent {
  agent: Agent<unknown, unknown>;
  /** All that its model is offered. */
  sources: ToolSource[];
  /** Its typed skills, which are served beside it. */
  functions: Tool[];
  host?: McpHost;
  /** The path for a file of the agent's own, in a folder that git ignores. */
  dataFile(this: void, name: string): string;
  close(this: void): Promise<void>;
}

async function defaultExport(path: string): Promise<unknown> {
  const { default: exported } = (await import(pathToFileURL(path).href)) as { default?: unknown };
  if (exported === undefined) throw new Error(`${path} has no default export.`);
  return exported;
}

async function modelOf({ model, baseUrl, calling, temperature }: AgentFolder): Promise<Model> {
  if (!isModulePath(model)) return namedModel(model, { baseUrl, calling, temperature });
  const exported = (await defaultExport(model)) as Model | null;
  if (typeof exported?.generate !== 'function') throw new Error(`${model} must export a Model, which has generate().`);
  return tuned(exported, { calling, temperature });
}

async function toolsIn(path: string, policy: Policy): Promise<{ sources: ToolSource[]; close(): Promise<void> }> {
  const entries = [await defaultExport(path)].flat() as (Tool | ToolSource | ToolOptions<JsonSchema>)[];
  if (entries.some((entry) => typeof entry !== 'object' || entry === null))
    throw new Error(`${path} must export a tool, the options of defineTool, a tool source, or a list of these.`);
  return {
    sources: entries.map((entry) =>
      'call' in entry || 'tools' in entry
        ? underPolicy(entry, policy)
        : underPolicy(defineTool(entry), policy, () => entry.approval === true),
    ),
    async close() {
      await Promise.all(entries.map(async (entry) => ('close' in entry ? entry.close?.() : undefined)));
    },
  };
}

async function openKnowledge(paths: string[], file: string): Promise<ToolSource> {
  const [{ loadKnowledge }, { sqliteIndex }] = await Promise.all([
    import('@ferrule/retrieval'),
    import('@ferrule/retrieval/sqlite'),
  ]);
  let reportedAt = Date.now();
  return loadKnowledge({
    paths,
    index: sqliteIndex(file),
    onProgress({ done, total }) {
      if (Date.now() - reportedAt < 1000) return;
      reportedAt = Date.now();
      note(`Indexed ${done} of ${total} files…`);
    },
  });
}

export interface OpenOptions {
  /** Offered beside its own. */
  extraTools?: ToolSource[];
  /** Gets the messages of its MCP servers. */
  traffic?: Traffic;
  fetchFor?(this: void, agent: string): typeof fetch;
}

/** Opens a folder for a command that has no inbox, where a call that needs someone else's approval fails. */
export async function openAgentAlone(target: string, options?: OpenOptions): Promise<OpenAgent> {
  const config = await readAgentFolder(target);
  if (rolesAskedOf(config).some(([path]) => path.includes('audience')))
    note('Here nobody can approve the calls that need a role. For those, run "ferrule serve" and use its URL.');
  return openAgent(config, options);
}

/** Builds the agent that a folder describes. */
export async function openAgent(target: string | AgentFolder, options: OpenOptions = {}): Promise<OpenAgent> {
  const { extraTools = [], traffic, fetchFor } = options;
  const config = typeof target === 'string' ? await readAgentFolder(target) : target;
  const policy = policyOf(config.approval);
  const { decide } = policy;
  const opened: { close?(): Promise<void> }[] = [];
  async function close(): Promise<void> {
    await Promise.all(opened.map(async (each) => each.close?.()));
  }

  /** Names the line of agent.yaml when what it describes cannot be opened. */
  async function open<T extends object>(field: PropertyKey[], work: Promise<T>): Promise<T> {
    const thing = await work.catch((error: unknown) =>
      Promise.reject(usageError(config.at(field, (error as Error).message))),
    );
    opened.push(thing);
    const { diagnostics = [] } = thing as { diagnostics?: Parameters<typeof describeDiagnostic>[0][] };
    for (const diagnostic of diagnostics) note(describeDiagnostic(diagnostic));
    return thing;
  }

  function dataFile(name: string): string {
    const folder = join(config.folder, '.ferrule');
    if (mkdirSync(folder, { recursive: true, mode: 0o700 })) writeFileSync(join(folder, '.gitignore'), '*\n');
    return join(folder, name);
  }

  try {
    const {
      name,
      description,
      instructions,
      input,
      output,
      limits,
      mcp = [],
      skills: skillPaths = [],
      knowledge = [],
    } = config;
    const model = await open(['model'], modelOf(config));
    const host =
      mcp.length > 0
        ? await open(['mcp'], openHost(mcp, { policy: ({ server, tool }) => decide(`${server}__${tool}`), traffic }))
        : undefined;
    // The host asks and denies by itself, and only rules are added to that.
    const sources: ToolSource[] = host ? [underPolicy(host, policy, () => true)] : [];
    for (const [index, path] of (config.tools ?? []).entries())
      sources.push(...(await open(['tools', index], toolsIn(path, policy))).sources);
    const remotes = (config.agents ?? []).map((remote, index) => {
      const fetch = fetchFor?.(remote.name ?? new URL(remote.url).host);
      const connecting = async (): Promise<ToolSource> =>
        openRemote(remote.url, { name: remote.name, fetch, ...connectOptions(remote) }, dataFile);
      return open(['agents', index], connecting());
    });
    for (const remote of await Promise.all(remotes)) sources.push(underPolicy(remote, policy));
    if (knowledge.length > 0)
      sources.push(underPolicy(await open(['knowledge'], openKnowledge(knowledge, dataFile('knowledge.db'))), policy));
    const skills = await open(
      ['skills'],
      loadSkills({
        paths: skillPaths,
        tools: [...sources],
        createAgent: (options) => createAgent({ ...options, model }),
      }),
    );
    sources.push(
      underPolicy(skills, policy, (tool) => tool === 'run_skill_script'),
      ...extraTools,
    );
    const typed = skills.list().filter((skill) => (skill.inputSchema ?? skill.outputSchema) && skill.userInvocable);
    const functions = typed.flatMap((skill) => guarded(skills.tool(skill.name), policy) ?? []);
    if (config.approval?.ask?.some((entry) => typeof entry !== 'string')) {
      const offered = await Promise.all(sources.map((source) => source.tools()));
      for (const warning of ruleWarnings(config, [...offered.flat(), ...functions])) note(warning);
    }
    return {
      agent: createAgent({ name, description, instructions, model, tools: sources, input, output, limits }),
      sources,
      functions,
      host,
      dataFile,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
