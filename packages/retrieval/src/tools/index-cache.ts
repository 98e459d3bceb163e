import { hash } from 'node:crypto';
import type { ToolSpec } from '@ferrule/core';
import type { Embedder } from '../embed/embedder.ts';
import { cardTexts } from './card-texts.ts';
import { indexTools, type IndexToolsOptions, type ToolIndex } from './index-tools.ts';

/** Callers may each see other tools. */
const MAX_INDEXES = 16;
const MAX_VECTORS = 20_000;

function keepNewest<Key>(map: Map<Key, unknown>, count: number): void {
  for (const key of map.keys()) {
    if (map.size <= count) return;
    map.delete(key);
  }
}

/** When one tool changes, only that one is embedded again. */
function remembering(embedder: Embedder): Embedder {
  const known = new Map<string, ArrayLike<number>>();
  return {
    id: embedder.id,
    async embed(texts, options) {
      if (options.purpose === 'query') return embedder.embed(texts, options);
      const vectors = texts.map((text) => known.get(text));
      const missing = texts.filter((_, i) => !vectors[i]);
      const fresh = missing.length > 0 ? [...(await embedder.embed(missing, options))] : [];
      if (fresh.length !== missing.length) return fresh;
      for (const [i, text] of missing.entries()) known.set(text, Float32Array.from(fresh[i]!));
      keepNewest(known, MAX_VECTORS);
      return vectors.map((vector) => vector ?? fresh.shift()!);
    },
  };
}

/** Gives the index of a list of tools, built once for each distinct list. It holds no tool, as one may be a caller's own. */
export function indexCache(options: IndexToolsOptions): (tools: ToolSpec[]) => Promise<ToolIndex<ToolSpec>> {
  const embedder = options.embedder && remembering(options.embedder);
  const digests = new WeakMap<ToolSpec, string>();
  const indexes = new Map<string, Promise<ToolIndex<ToolSpec>>>();
  const specOf = ({ name, description, inputSchema }: ToolSpec): ToolSpec => ({ name, description, inputSchema });

  function digestOf(tool: ToolSpec): string {
    if (!digests.has(tool))
      digests.set(tool, hash('sha256', JSON.stringify([specOf(tool), cardTexts(tool)]), 'base64'));
    return digests.get(tool)!;
  }

  const given = new Map(Object.entries(options.examples ?? {}));
  const examplesOf = (tools: ToolSpec[]): Record<string, string[]> =>
    Object.fromEntries(tools.map((tool) => [tool.name, [...cardTexts(tool), ...(given.get(tool.name) ?? [])]]));

  return (tools) => {
    const key = hash('sha256', tools.map(digestOf).join(), 'base64');
    const index =
      indexes.get(key) ?? indexTools(tools.map(specOf), { ...options, embedder, examples: examplesOf(tools) });
    index.catch(() => indexes.delete(key));
    indexes.delete(key);
    indexes.set(key, index);
    keepNewest(indexes, MAX_INDEXES);
    return index;
  };
}
