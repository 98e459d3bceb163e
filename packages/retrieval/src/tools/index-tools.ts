import { checkOptionNames, FerruleError, type Tool, type ToolSpec } from '@ferrule/core';
import { embedAll, type Embedder } from '../embed/embedder.ts';
import { readSearch, type SearchOptions } from '../search/options.ts';
import { bestFirst, CANDIDATES, fuse, similarity, WordIndex, type Hit } from '../search/ranking.ts';
import { termsOf } from '../search/terms.ts';
import { cardTexts } from './card-texts.ts';

export interface ToolMapping {
  /** A pattern, or words that the query must all hold, in any order and form. */
  query: string | RegExp;
  /** The names of the tools that then come first. */
  tools: string[];
}

export interface IndexToolsOptions {
  /** With one, tools are also ranked by meaning. By default only by keywords. */
  embedder?: Embedder;
  /** By tool name: requests that the tool serves. */
  examples?: Record<string, string[]>;
  /** Rules that put certain tools first for certain queries. Default none. */
  mappings?: ToolMapping[];
  /** Stops the indexing. */
  signal?: AbortSignal;
}

export interface ToolIndex<T extends ToolSpec = Tool> {
  /** Best first. With keywords alone, a tool that shares no word with the query is left out. */
  search(query: string, options?: SearchOptions): Promise<T[]>;
}

/** Remote embedders refuse a text that is longer than their window. */
const MAX_EMBEDDED_CHARS = 2000;
const MAX_LIST_ITEMS = 50;

function spaced(name: string): string {
  return name.replaceAll(/(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|[_.-]+/g, ' ');
}

/** A tool ranks as its best text does. A list item stands alone too, as it often is one of several abilities. */
function textsOf(
  { name, description, inputSchema }: ToolSpec,
  examples: string[],
): { words: string; meaning: string }[] {
  const about = description ?? '';
  const parameters = Object.keys(inputSchema?.properties ?? {}).join(' ');
  const items = (about.match(/(?<=^[-*] ).+/gm) ?? []).slice(0, MAX_LIST_ITEMS);
  return [
    { words: `${name} ${about} ${parameters}`, meaning: `${spaced(name)}: ${about}` },
    ...[...items, ...examples].filter((text) => text.trim()).map((text) => ({ words: text, meaning: text })),
  ];
}

function matches({ query }: ToolMapping, text: string): boolean {
  if (typeof query !== 'string') return text.search(query) >= 0;
  const [wanted, given] = [termsOf(query), new Set(termsOf(text))];
  return wanted.length > 0 ? wanted.every((term) => given.has(term)) : query.toLowerCase() === text.toLowerCase();
}

/**
 * Indexes tools for search. Names in `examples` and `mappings` that no tool has are passed over, as a source's tools
 * come and go.
 *
 * @example
 * const index = await indexTools(await host.tools());
 * const best = await index.search('weather in Oslo', { limit: 5 });
 */
export async function indexTools<T extends ToolSpec = Tool>(
  given: readonly T[],
  options: IndexToolsOptions = {},
): Promise<ToolIndex<T>> {
  if (!Array.isArray(given) || given.some((tool: T) => typeof tool?.name !== 'string'))
    throw new FerruleError(
      'invalid-option',
      'indexTools needs a list of tools. For a source, pass `await source.tools()`.',
    );
  checkOptionNames('indexTools', options, ['embedder', 'examples', 'mappings', 'signal']);
  const tools: T[] = [...given];
  const { embedder, mappings = [], signal } = options;
  const examples = new Map(Object.entries(options.examples ?? {}));
  const texts = tools.flatMap((tool, owner) =>
    textsOf(tool, [...cardTexts(tool), ...(examples.get(tool.name) ?? [])]).map((text) => ({ ...text, owner })),
  );
  const byName = Map.groupBy(tools, ({ name }) => name);
  const words = new WordIndex();
  for (const [id, text] of texts.entries()) words.add(id, text.words);
  const meanings = texts.map(({ meaning }) => meaning.slice(0, MAX_EMBEDDED_CHARS).toWellFormed());
  const vectors = embedder ? await embedAll(embedder, meanings, { purpose: 'document', signal }) : [];

  function bestOfEach(hits: Hit<number>[], count: number): Hit<T>[] {
    const best = new Map<T, number>();
    for (const { key, score } of hits) {
      if (best.size >= count) break;
      const tool = tools[texts[key]!.owner]!;
      if (!best.has(tool)) best.set(tool, score);
    }
    return Array.from(best, ([key, score]) => ({ key, score }));
  }

  async function byMeaning(text: string, signal: AbortSignal | undefined): Promise<Hit<number>[]> {
    if (!embedder || !text || vectors.length === 0) return [];
    const [query] = await embedAll(embedder, [text], { purpose: 'query', signal });
    return vectors.map((vector, key) => ({ key, score: similarity(query!, vector) })).sort(bestFirst);
  }

  return {
    async search(query, searchOptions) {
      const { text, limit } = readSearch(query, searchOptions);
      const count = Math.max(limit, CANDIDATES);
      const named = [...mappings.flatMap((mapping) => (matches(mapping, text) ? mapping.tools : [])), text];
      const ranked = fuse(
        bestOfEach(words.search(text), count),
        bestOfEach(await byMeaning(text, searchOptions?.signal), count),
      );
      return [...new Set([...named.flatMap((name) => byName.get(name) ?? []), ...ranked.map(({ key }) => key)])].slice(
        0,
        limit,
      );
    },
  };
}
