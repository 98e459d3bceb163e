import { FerruleError, type Scope } from '@ferrule/core';
import type { Tool as Definition } from '@modelcontextprotocol/client';
import type { Services } from '../call/state.ts';
import type { Supervisor } from '../connection/supervisor.ts';
import { toFailure } from '../failure.ts';
import { isSomeone } from '../person.ts';
import type { McpTool } from '../types.ts';
import { messageOf, settlesWithin } from '../util.ts';
import { mayBelongTo, toolName } from './names.ts';
import { decide } from './policy.ts';
import { resourceTools } from './resource-tools.ts';
import { serverTool } from './server-tool.ts';
import { signInTool } from './sign-in-tool.ts';

interface ServerTools {
  definitions: Map<string, Definition>;
  offersSignIn: boolean;
  tools: McpTool[];
}

const MAX_INSTRUCTION_CHARACTERS = 8000;

const sameItems = (a: unknown[], b: unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

/** The tools of all servers as one list, rebuilt only where something has changed. */
export class Catalog {
  readonly #services: Services;
  readonly #built = new WeakMap<Definition, McpTool>();
  readonly #byServer = new WeakMap<Supervisor, ServerTools>();
  /** Kept under one of the caller's own supervisors, so that it goes when they do. */
  readonly #merged = new WeakMap<object, { parts: McpTool[][]; tools: McpTool[] }>();
  readonly #own: McpTool[];

  constructor(services: Services) {
    this.#services = services;
    const wanted = services.runtime.options.resourceTools && services.pool.names.length > 0;
    this.#own = wanted ? resourceTools(services) : [];
  }

  async #current(scope: Scope | undefined): Promise<Supervisor[]> {
    const { pool, runtime } = this.#services;
    await pool.waitForRoom(scope);
    const supervisors = pool.supervisors(scope);
    const unknown = supervisors.filter((supervisor) => supervisor.state === 'idle' && !supervisor.list.known);
    await Promise.all(
      unknown.map(async (supervisor) => {
        await supervisor.list
          .restore()
          .catch((error: unknown) => supervisor.warn(`Its stored tool list is unusable: ${messageOf(error)}`));
        if (!supervisor.list.known) supervisor.ready().catch(() => {});
      }),
    );
    await pool.started(supervisors);
    const refreshing = supervisors.flatMap((supervisor) => supervisor.refresh() ?? []);
    if (refreshing.length > 0) await settlesWithin(Promise.all(refreshing), runtime.limits.startWaitMs);
    return supervisors;
  }

  #toolsOf(supervisor: Supervisor): McpTool[] {
    const { definitions } = supervisor.list;
    const lockedOut = supervisor.state === 'needs-sign-in' && definitions.size === 0;
    const offersSignIn = lockedOut || supervisor.signingIn.size > 0;
    const last = this.#byServer.get(supervisor);
    if (last?.definitions === definitions && last.offersSignIn === offersSignIn) return last.tools;
    const tools = [...definitions.values()].map((definition) => {
      if (!this.#built.has(definition)) this.#built.set(definition, serverTool(this.#services, supervisor, definition));
      return this.#built.get(definition)!;
    });
    if (offersSignIn && !definitions.has('sign_in')) tools.push(this.#signInTool(supervisor.name));
    this.#byServer.set(supervisor, { definitions, offersSignIn, tools });
    return tools;
  }

  #signInTool(server: string): McpTool {
    return { ...signInTool(this.#services, server), mcp: { server, tool: 'sign_in' } };
  }

  #merge(supervisors: Supervisor[], parts: McpTool[][], scope: Scope | undefined): McpTool[] {
    const { policy } = this.#services.runtime.options;
    const byName = new Map<string, McpTool>();
    supervisors.forEach((supervisor, index) => {
      for (const tool of parts[index]!) {
        const { tool: name, annotations } = tool.mcp!;
        if (decide(policy, supervisor, { name, annotations }, scope?.caller) === 'deny') continue;
        if (byName.has(tool.name))
          supervisor.warn(`The tool ${JSON.stringify(name)} was skipped: ${tool.name} is taken.`);
        else byName.set(tool.name, tool);
      }
    });
    return [...byName.values(), ...this.#own];
  }

  async tools(scope?: Scope): Promise<McpTool[]> {
    const supervisors = await this.#current(scope);
    const parts = supervisors.map((supervisor) => this.#toolsOf(supervisor));
    const key = supervisors.find((supervisor) => isSomeone(supervisor.scope)) ?? this;
    const last = this.#merged.get(key);
    // A function may decide otherwise each time.
    const fixed = typeof this.#services.runtime.options.policy !== 'function';
    if (last && fixed && sameItems(last.parts, parts)) return last.tools;
    const merged = this.#merge(supervisors, parts, scope);
    const tools = last && sameItems(last.tools, merged) ? last.tools : merged;
    this.#merged.set(key, { parts, tools });
    return tools;
  }

  /** Absent is not gone: only a list that the server has just given shows that it has no such tool. */
  async #findAt(server: string, name: string, scope: Scope | undefined): Promise<McpTool | undefined> {
    const supervisor = this.#services.pool.supervisor(server, scope);
    const listed = (): McpTool | undefined =>
      this.#toolsOf(supervisor).find((tool) => tool.name === name || tool.formerNames?.includes(name));
    const isSignIn = supervisor.credentials !== undefined && name === toolName(server, 'sign_in');
    const known = listed() ?? (isSignIn ? this.#signInTool(server) : undefined);
    if (known) return known;
    const hadList = supervisor.connection !== undefined;
    await supervisor.readySoon();
    if (hadList) supervisor.list.changed = true;
    const isFresh = await settlesWithin(Promise.resolve(supervisor.refresh()), supervisor.limits.startWaitMs);
    const found = listed();
    if (found || (isFresh && supervisor.connection && !supervisor.list.failed)) return found;
    throw new Error('it has not listed its tools');
  }

  /** It also gives a tool that the policy now denies: such a call is refused when entered, and can still be cancelled. */
  async find(name: string, scope?: Scope): Promise<McpTool | undefined> {
    let absent: FerruleError | undefined;
    for (const server of this.#services.pool.enabled.filter((each) => mayBelongTo(each, name))) {
      try {
        const tool = await this.#findAt(server, name, scope);
        if (tool) return tool;
      } catch (cause) {
        const message = `The MCP server "${server}" cannot say whether it has ${name}: ${toFailure(cause).message}`;
        absent = new FerruleError('absent', message, { retryable: true, cause });
      }
    }
    if (absent) throw absent;
    return this.#own.find((tool) => tool.name === name);
  }

  /** Only from servers that have a tool on offer: one that the policy shuts out has no say in the prompt. */
  async instructions(scope?: Scope): Promise<string> {
    const offered = new Set((await this.tools(scope)).map((tool) => tool.mcp?.server));
    const sections = this.#services.pool.supervisors(scope).flatMap(({ name, list: { instructions } }) => {
      if (!instructions || !offered.has(name)) return [];
      return [
        `The MCP server ${JSON.stringify(name)} says this about its tools:\n${instructions.slice(0, MAX_INSTRUCTION_CHARACTERS)}`,
      ];
    });
    return sections.join('\n\n');
  }
}
