import type { Scope } from '@ferrule/core';
import type { Tool as Definition } from '@modelcontextprotocol/client';
import type { Services } from '../call/state.ts';
import type { Link } from '../connection/link.ts';
import type { McpTool } from '../types.ts';
import { messageOf, settlesWithin } from '../util.ts';
import { decide } from './policy.ts';
import { resourceTools } from './resource-tools.ts';
import { serverTool } from './server-tool.ts';
import { signInTool } from './sign-in-tool.ts';

interface Shelf {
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
  readonly #shelves = new WeakMap<Link, Shelf>();
  /** Kept under one of the caller's own links, so that it goes when they do. */
  readonly #merged = new WeakMap<object, { parts: McpTool[][]; tools: McpTool[] }>();
  readonly #own: McpTool[];

  constructor(services: Services) {
    this.#services = services;
    const wanted = services.runtime.options.resourceTools && services.pool.names.length > 0;
    this.#own = wanted ? resourceTools(services) : [];
  }

  async #current(scope: Scope | undefined): Promise<Link[]> {
    const { pool, runtime } = this.#services;
    const links = pool.links(scope);
    const unknown = links.filter((link) => link.state === 'idle' && !link.list.known);
    await Promise.all(
      unknown.map(async (link) => {
        await link.list
          .restore()
          .catch((error: unknown) => link.warn(`Its stored tool list is unusable: ${messageOf(error)}`));
        if (!link.list.known) link.ready().catch(() => {});
      }),
    );
    await pool.started(links);
    const refreshing = links.flatMap((link) => link.refresh() ?? []);
    if (refreshing.length > 0) await settlesWithin(Promise.all(refreshing), runtime.limits.startWaitMs);
    return links;
  }

  #shelf(link: Link): McpTool[] {
    const { definitions } = link.list;
    const lockedOut = link.state === 'needs-sign-in' && definitions.size === 0;
    const offersSignIn = lockedOut || link.signingIn.size > 0;
    const shelf = this.#shelves.get(link);
    if (shelf?.definitions === definitions && shelf.offersSignIn === offersSignIn) return shelf.tools;
    const tools = [...definitions.values()].map((definition) => {
      if (!this.#built.has(definition)) this.#built.set(definition, serverTool(this.#services, link, definition));
      return this.#built.get(definition)!;
    });
    if (offersSignIn && !definitions.has('sign_in')) {
      tools.push({ ...signInTool(this.#services, link.name), mcp: { server: link.name, tool: 'sign_in' } });
    }
    this.#shelves.set(link, { definitions, offersSignIn, tools });
    return tools;
  }

  #merge(links: Link[], parts: McpTool[][], scope: Scope | undefined): McpTool[] {
    const { policy } = this.#services.runtime.options;
    const byName = new Map<string, McpTool>();
    links.forEach((link, index) => {
      for (const tool of parts[index]!) {
        const { tool: name, annotations } = tool.mcp!;
        if (decide(policy, link, { name, annotations }, scope?.caller) === 'deny') continue;
        if (byName.has(tool.name)) link.warn(`The tool ${JSON.stringify(name)} was skipped: ${tool.name} is taken.`);
        else byName.set(tool.name, tool);
      }
    });
    return [...byName.values(), ...this.#own];
  }

  async tools(scope?: Scope): Promise<McpTool[]> {
    const links = await this.#current(scope);
    const parts = links.map((link) => this.#shelf(link));
    const key = links.find((link) => link.scope.caller) ?? this;
    const last = this.#merged.get(key);
    // A function may decide otherwise each time.
    const fixed = typeof this.#services.runtime.options.policy !== 'function';
    if (last && fixed && sameItems(last.parts, parts)) return last.tools;
    const merged = this.#merge(links, parts, scope);
    const tools = last && sameItems(last.tools, merged) ? last.tools : merged;
    this.#merged.set(key, { parts, tools });
    return tools;
  }

  /** Only from servers that have a tool on offer: one that the policy shuts out has no say in the prompt. */
  async instructions(scope?: Scope): Promise<string> {
    const offered = new Set((await this.tools(scope)).map((tool) => tool.mcp?.server));
    const sections = this.#services.pool.links(scope).flatMap(({ name, list: { instructions } }) => {
      if (!instructions || !offered.has(name)) return [];
      return [
        `The MCP server ${JSON.stringify(name)} says this about its tools:\n${instructions.slice(0, MAX_INSTRUCTION_CHARACTERS)}`,
      ];
    });
    return sections.join('\n\n');
  }
}
