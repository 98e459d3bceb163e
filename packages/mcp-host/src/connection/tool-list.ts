import { readState, type Json } from '@ferrule/core';
import { sameJson } from '@ferrule/core/internal';
import type { Tool as Definition } from '@modelcontextprotocol/client';
import type { McpStore } from '../store.ts';
import { matches } from '../tools/filter.ts';
import { UNANNOUNCED_MS } from '../transport/repair.ts';
import { isObject, messageOf } from '../util.ts';
import type { Connection } from './connection.ts';

const FORMAT = { format: 'mcp-tools', version: 1 };

/** A list with `ttlMs: 0` is stale at once. This only spares the several readings of one model step. */
const SHORTEST_TTL_MS = 1000;

/** MCP Apps, and OpenAI's apps before them, keep some tools for their own user interface. */
function isForModels({ _meta }: Definition): boolean {
  const visibility = isObject(_meta?.ui) ? _meta.ui.visibility : undefined;
  if (Array.isArray(visibility)) return visibility.includes('model');
  return visibility !== 'app' && _meta?.['openai/visibility'] !== 'private';
}

export interface ToolListOptions {
  timeoutMs: number;
  wanted(name: string): boolean;
  /** The patterns of `includeTools`. */
  included?: string[];
  warn(message: string): void;
  /** Where a lazy server's list is kept, so that listing need not start it. */
  kept?: { store: McpStore; key: string };
}

/** A server's tool definitions. They stay while it is down, as a paused call must still find its tool. */
export class ToolList {
  /** Replaced only when its content changes, and then with the same objects for unchanged tools. */
  definitions: Map<string, Definition> = new Map();
  instructions?: string;
  known = false;
  changed = false;
  /** The last listing did not succeed, so no notice may be waited for. */
  failed = false;
  readonly #options: ToolListOptions;
  #expiresAt = 0;

  constructor(options: ToolListOptions) {
    this.#options = options;
  }

  get expired(): boolean {
    return Date.now() >= this.#expiresAt;
  }

  async restore(): Promise<void> {
    const { kept } = this.#options;
    const stored =
      kept &&
      readState<typeof FORMAT & { tools: Definition[]; instructions?: string }>(await kept.store.get(kept.key), FORMAT);
    if (!stored || this.known) return;
    this.instructions = stored.instructions;
    this.#replace(stored.tools);
  }

  async load(connection: Connection): Promise<void> {
    const { timeoutMs: timeout, kept } = this.#options;
    const instructions = connection.client.getInstructions()?.trim() ?? '';
    this.instructions = instructions;
    this.changed = false;
    // Set first, so that a server whose list fails is not asked before every model step.
    this.#expiresAt = Date.now() + UNANNOUNCED_MS;
    this.failed = true;
    const { tools, ttlMs } = await connection.use(() =>
      connection.client.listTools(undefined, { cacheMode: 'bypass', timeout }),
    );
    this.failed = false;
    if (typeof ttlMs === 'number') this.#expiresAt = Date.now() + (ttlMs > 0 ? ttlMs : SHORTEST_TTL_MS);
    if (!this.#replace(tools) || !kept) return;
    await kept.store
      .set(kept.key, { ...FORMAT, instructions, tools: tools as Json })
      .catch((error: unknown) => this.#options.warn(`Its tool list could not be stored: ${messageOf(error)}`));
  }

  /** The list may have been private to someone who has signed out. */
  async forget(): Promise<void> {
    const { kept } = this.#options;
    this.definitions = new Map();
    this.known = false;
    await kept?.store.delete(kept.key);
  }

  /** A misspelt name would otherwise cost its tool with no word. */
  #reportUnmatched(tools: Definition[]): void {
    for (const pattern of this.#options.included ?? []) {
      if (pattern !== '*' && !tools.some(({ name }) => matches(pattern, name)))
        this.#options.warn(`It has no tool that matches ${JSON.stringify(pattern)}, of the tools to include.`);
    }
  }

  #replace(tools: Definition[]): boolean {
    const next = new Map<string, Definition>();
    let differs = !this.known;
    for (const tool of tools) {
      if (!this.#options.wanted(tool.name) || !isForModels(tool)) continue;
      if (next.has(tool.name)) {
        this.#options.warn(`The tool ${JSON.stringify(tool.name)} is listed twice; the first is used.`);
        continue;
      }
      const before = this.definitions.get(tool.name);
      const same = before !== undefined && sameJson(before, tool);
      next.set(tool.name, same ? before : tool);
      differs ||= !same;
    }
    differs ||= next.size !== this.definitions.size;
    if (!this.known) this.#reportUnmatched(tools);
    if (differs) this.definitions = next;
    this.known = true;
    return differs;
  }
}
