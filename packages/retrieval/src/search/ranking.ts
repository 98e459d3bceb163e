import MiniSearch from 'minisearch';
import { termsOf } from './terms.ts';

export type Hit<Key> = { key: Key; score: number };

/** How many of each kind of hit are weighed against each other. */
export const CANDIDATES = 50;
const WEIGHT_OF_MEANING = 0.75;
/** Embedders are blind to codes and rare names, so the best keyword match is never placed lower than this. */
const KEYWORD_PLACE = 3;

export const bestFirst = (a: { score: number }, b: { score: number }): number => b.score - a.score;

/** BM25 in memory, with its textbook parameters. */
export class WordIndex {
  readonly #index = new MiniSearch<{ id: number; text: string }>({
    fields: ['text'],
    tokenize: termsOf,
    processTerm: (term) => term,
    searchOptions: { bm25: { k: 1.2, b: 0.75, d: 0 }, tokenize: (query) => [...new Set(termsOf(query))] },
  });

  add(id: number, text: string): void {
    this.#index.add({ id, text });
  }

  remove(id: number, text: string): void {
    this.#index.remove({ id, text });
  }

  search(query: string): Hit<number>[] {
    // MiniSearch multiplies by the number of matching terms, which lets several common words beat one telling word.
    return this.#index
      .search(query)
      .map(({ id, score, queryTerms }) => ({ key: id as number, score: score / queryTerms.length }))
      .sort((a, b) => bestFirst(a, b) || a.key - b.key);
  }
}

/** The cosine of two vectors of length 1. */
export function similarity(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

/** Merges two lists, each best first, by their scores scaled to between 0 and 1. */
export function fuse<Key>(byWords: Hit<Key>[], byMeaning: Hit<Key>[]): Hit<Key>[] {
  const scores = new Map<Key, number>();
  const weight = byMeaning.length > 0 ? WEIGHT_OF_MEANING : 0;
  // In a short list even the last one is a good match.
  const floor = byMeaning.length < CANDIDATES ? Math.min(0, byMeaning.at(-1)?.score ?? 0) : byMeaning.at(-1)!.score;
  for (const { key, score } of byMeaning)
    scores.set(key, (weight * (score - floor)) / (byMeaning[0]!.score - floor || 1));
  for (const { key, score } of byWords)
    scores.set(key, (scores.get(key) ?? 0) + ((1 - weight) * score) / (byWords[0]!.score || 1));
  const hits = Array.from(scores, ([key, score]) => ({ key, score })).sort(bestFirst);
  const place = hits.findIndex(({ key }) => key === byWords[0]?.key);
  if (place >= KEYWORD_PLACE)
    hits.splice(KEYWORD_PLACE - 1, 0, { key: hits.splice(place, 1)[0]!.key, score: hits[KEYWORD_PLACE - 1]!.score });
  return hits;
}
