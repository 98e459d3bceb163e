import { hash } from 'node:crypto';
import {
  FerruleError,
  requireApproval,
  type Content,
  type Json,
  type Message,
  type Scope,
  type Tool,
  type ToolChanges,
  type ToolSource,
} from '@ferrule/core';

export interface Offer {
  list: Tool[];
  byName: Map<string, Tool>;
  /** Changes when anything that the model is told about the tools does. */
  digest: string;
}

const digests = new WeakMap<Tool, string>();

function digestOf(tool: Tool): string {
  let digest = digests.get(tool);
  if (!digest)
    digests.set(
      tool,
      (digest = hash('sha1', JSON.stringify([tool.name, tool.description, tool.inputSchema]), 'base64')),
    );
  return digest;
}

function toOffer(list: Tool[]): Offer {
  const byName = new Map<string, Tool>();
  for (const tool of list) {
    if (byName.has(tool.name))
      throw new FerruleError('invalid-option', `Two of the agent's tools are named "${tool.name}". Rename one.`);
    byName.set(tool.name, tool);
  }
  return { list, byName, digest: hash('sha1', list.map(digestOf).join(), 'base64') };
}

/** An agent's tools and sources as one. */
export class Toolbox {
  readonly #entries: (Tool | ToolSource)[];
  readonly #sources: ToolSource[];
  readonly #changes: ToolChanges;
  /** The agent's own tools when the offer was made. */
  #own: Tool[];
  #offer: Offer;

  constructor(entries: (Tool | ToolSource)[], changes: ToolChanges = {}) {
    for (const [index, entry] of entries.entries()) {
      if (typeof entry === 'object' && entry !== null && ('call' in entry || 'tools' in entry)) continue;
      throw new FerruleError(
        'invalid-option',
        `tools[${index}] is neither a Tool nor a ToolSource. Is an await missing?`,
      );
    }
    this.#entries = [...entries];
    this.#sources = entries.filter((entry): entry is ToolSource => !('call' in entry));
    this.#changes = changes;
    this.#own = entries.filter((entry) => 'call' in entry);
    this.#offer = toOffer(this.#changed(this.#own));
  }

  /** The toolbox of one request. */
  with(changes: ToolChanges | undefined): Toolbox {
    return changes ? new Toolbox(this.#entries, changes) : this;
  }

  /** The current tools. The same list comes back while they are unchanged, which adapters cache by. */
  offer(scope: Scope): Offer | Promise<Offer> {
    return this.#sources.length === 0 ? this.#offer : this.#offerWithSources(scope);
  }

  async #offerWithSources(scope: Scope): Promise<Offer> {
    const list = (await Promise.all(this.#lists(scope))).flat();
    const known = this.#own;
    if (list.length === known.length && list.every((tool, i) => tool === known[i])) return this.#offer;
    this.#offer = toOffer(this.#changed(list));
    this.#own = list;
    return this.#offer;
  }

  /**
   * The tool of an open call, by its name or a former one. Absent is not gone: this gives undefined only if every
   * source has answered, and otherwise throws what one of them threw.
   */
  async find(name: string, scope: Scope, lists: PromiseSettledResult<Tool[]>[]): Promise<Tool | undefined> {
    const tool = (await this.#findOwn(name, scope, lists)) ?? this.#changes.added?.find((each) => each.name === name);
    return tool && this.#guarded(tool);
  }

  #changed(own: Tool[]): Tool[] {
    const taken = new Set(own.flatMap(({ name, formerNames = [] }) => [name, ...formerNames]));
    const added = this.#changes.added?.filter(({ name }) => !taken.has(name)) ?? [];
    return [...own, ...added].map((tool) => this.#guarded(tool));
  }

  #guarded(tool: Tool): Tool {
    const { askFirst } = this.#changes;
    if (askFirst === undefined) return tool;
    return requireApproval(tool, { message: () => `${askFirst} Allow ${tool.name} to run?` });
  }

  async #findOwn(name: string, scope: Scope, lists: PromiseSettledResult<Tool[]>[]): Promise<Tool | undefined> {
    const tools = lists.flatMap((list) => (list.status === 'fulfilled' ? list.value : []));
    const listed = tools.find((tool) => tool.name === name) ?? tools.find((tool) => tool.formerNames?.includes(name));
    if (listed) return listed;
    const found = await Promise.allSettled(this.#sources.map(async (source) => source.find?.(name, scope)));
    for (const each of found) if (each.status === 'fulfilled' && each.value) return each.value;
    for (const each of [...lists, ...found]) if (each.status === 'rejected') throw each.reason;
    return undefined;
  }

  /** What each source lists. One that is down must not keep the calls of the others from going on. */
  survey(scope: Scope): Promise<PromiseSettledResult<Tool[]>[]> {
    return Promise.allSettled(this.#lists(scope));
  }

  /** What a source has to say about a name that is no tool. */
  async explain(name: string, scope: Scope): Promise<string | undefined> {
    const advice = await Promise.all(this.#sources.map(async (source) => source.explain?.(name, scope)));
    return advice.find(Boolean);
  }

  #lists(scope: Scope): Promise<Tool[]>[] {
    return this.#entries.map(async (entry) => ('call' in entry ? [entry] : entry.tools(scope)));
  }

  instructions(scope: Scope): Promise<(string | undefined)[]> {
    return Promise.all(this.#sources.map(async (source) => source.instructions?.(scope)));
  }

  async augment(request: string, scope: Scope): Promise<Content[]> {
    return (
      await Promise.all(this.#sources.map(async (source) => (await source.augment?.(request, scope)) ?? []))
    ).flat();
  }

  async approves(call: { tool: string; input: Json }, messages: Message[], scope: Scope): Promise<boolean> {
    if (this.#changes.askFirst !== undefined) return false;
    for (const source of this.#sources) if (await source.approves?.(call, messages, scope)) return true;
    return false;
  }

  async forget(scope: Scope): Promise<void> {
    await Promise.all(this.#entries.map(async (entry) => entry.forget?.(scope)));
  }

  async close(): Promise<void> {
    await Promise.all(this.#entries.map(async (entry) => ('close' in entry ? entry.close?.() : undefined)));
  }
}
