import { bestFirst, similarity, WordIndex, type Hit } from '../search/ranking.ts';
import { searchedText, type KnowledgeIndex, type Passage, type ScoredPassage } from './knowledge-index.ts';

export function memoryIndex(): KnowledgeIndex {
  const files = new Map<string, { fingerprint: string; ids: number[] }>();
  const held = new Map<number, { passage: Passage; vector?: Float32Array }>();
  const words = new WordIndex();
  let nextId = 0;

  function remove(source: string): void {
    for (const id of files.get(source)?.ids ?? []) {
      words.remove(id, searchedText(held.get(id)!.passage));
      held.delete(id);
    }
    files.delete(source);
  }

  const passagesOf = (hits: Hit<number>[], limit: number): ScoredPassage[] =>
    hits.slice(0, limit).map(({ key, score }) => ({ ...held.get(key)!.passage, score }));

  return {
    fingerprints: async () => new Map(Array.from(files, ([source, { fingerprint }]) => [source, fingerprint])),
    async put(given) {
      for (const { source, fingerprint, passages } of given) {
        remove(source);
        const ids = passages.map(({ vector, ...passage }) => {
          held.set(nextId, { passage, vector });
          words.add(nextId, searchedText(passage));
          return nextId++;
        });
        files.set(source, { fingerprint, ids });
      }
    },
    remove: async (sources) => sources.forEach(remove),
    searchWords: async (query, { limit }) => passagesOf(words.search(query), limit),
    async searchVector(query, { limit }) {
      const hits: Hit<number>[] = [];
      for (const [key, { vector }] of held)
        if (vector?.length === query.length) hits.push({ key, score: similarity(query, vector) });
      return passagesOf(hits.sort(bestFirst), limit);
    },
  };
}
