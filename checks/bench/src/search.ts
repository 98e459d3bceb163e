// Hybrid search over 100,000 passages, and how much of the exact scan's top ten it finds.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadKnowledge, type Embedder, type KnowledgeIndex, type ScoredPassage } from '@ferrule/retrieval';
import { sqliteIndex } from '@ferrule/retrieval/sqlite';
import { percentile, scratchPath, timed } from './harness.ts';
import { printTable } from './report.ts';
import { printTargets } from './targets.ts';

const FILES = 2000;
const PASSAGES_PER_FILE = 50;
const VOCABULARY = 50_000;
const DIMENSIONS = 384;
const QUERIES = 40;
/** The first searches also sketch the index. */
const FIRST_QUERIES = 10;
/** The stored index compares every vector when it is asked for more than a hundred. */
const EXACT_LIMIT = 101;

let seed = 1;
const random = (): number => (seed = (seed * 48271) % 2147483647) / 2147483647;
/** Zipf's law from rank 50 on, as the commonest words of a language are not indexed. */
const word = (): string => `w${Math.floor(50 * (VOCABULARY / 50) ** random()).toString(36)}or`;
const words = (count: number): string => Array.from({ length: count }, word).join(' ');
const randomVector = (): Float32Array => new Float32Array(DIMENSIONS).map(random);

function writeDocuments(): string {
  const folder = scratchPath();
  mkdirSync(folder);
  for (let file = 0; file < FILES; file++) {
    const passages = Array.from({ length: PASSAGES_PER_FILE }, () => `## ${word()}\n${words(80)}.\n`);
    writeFileSync(join(folder, `${file}.md`), passages.join('\n'));
  }
  return folder;
}

/** One query's results: the merged ones, and those by meaning alone. */
type Found = { ms: number; hybrid: ScoredPassage[]; byMeaning: ScoredPassage[] };

function recallOf(found: Found[], exact: Found[], kind: 'hybrid' | 'byMeaning'): number {
  const topTen = (each: Found): string[] => each[kind].slice(0, 10).map(({ text }) => text);
  const shared = exact.flatMap((each, query) => topTen(each).filter((text) => topTen(found[query]!).includes(text)));
  return shared.length / (10 * exact.length);
}

export async function search(): Promise<void> {
  const queries = new Map(Array.from({ length: FIRST_QUERIES + QUERIES }, () => [words(5), randomVector()]));
  const embedder: Embedder = {
    id: 'random',
    embed: async (texts) => texts.map((text) => queries.get(text)?.slice() ?? randomVector()),
  };
  const stored = sqliteIndex(scratchPath());
  let isExact = false;
  let byMeaning: ScoredPassage[] = [];
  const index: KnowledgeIndex = {
    ...stored,
    searchVector: async (vector, { limit }) =>
      (byMeaning = (await stored.searchVector(vector, { limit: isExact ? EXACT_LIMIT : limit })).slice(0, limit)),
  };
  const knowledge = await loadKnowledge({ paths: [writeDocuments()], index, embedder });

  async function ask(texts: string[]): Promise<Found[]> {
    const all: Found[] = [];
    for (const text of texts) {
      let hybrid: ScoredPassage[] = [];
      const { ms } = await timed(async () => (hybrid = await knowledge.search(text, { limit: 10 })));
      assert.equal(hybrid.length, 10);
      all.push({ ms, hybrid, byMeaning });
    }
    return all;
  }

  const texts = [...queries.keys()];
  const first = await ask(texts.splice(0, FIRST_QUERIES));
  const found = await ask(texts);
  isExact = true;
  const exact = await ask(texts);
  await knowledge.close();

  const timesOf = (all: Found[]): number[] => all.map(({ ms }) => ms);
  const spread = (all: Found[]): [number, number] => [percentile(timesOf(all), 0.5), Math.max(...timesOf(all))];
  const [hybridRecall, meaningRecall] = [recallOf(found, exact, 'hybrid'), recallOf(found, exact, 'byMeaning')];
  printTable(
    'Hybrid search',
    ['Searches', 'Median ms', 'Slowest ms', 'Recall@10', 'Recall@10 by meaning alone'],
    [
      ['The first ten after opening', ...spread(first), '', ''],
      ['Later ones', ...spread(found), hybridRecall, meaningRecall],
      ['With an exact scan', ...spread(exact), '', ''],
    ],
  );
  printTargets(
    ['Hybrid search over 100,000 passages: ms', spread(found)[0], 30],
    ['Hybrid search: the lower recall@10', Math.min(hybridRecall, meaningRecall), { atLeast: 0.95 }],
  );
}
