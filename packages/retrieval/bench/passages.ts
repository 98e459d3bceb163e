// Indexing time, query time and memory: node bench/passages.ts [PASSAGES...]
// Each case runs in a process of its own, so that its peak memory is its own.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadKnowledge, type Embedder } from '../src/index.ts';
import { sqliteIndex } from '../src/knowledge/sqlite-index.ts';

const PASSAGES_PER_FILE = 50;
const WORDS_PER_PASSAGE = 80;
const VOCABULARY = 50_000;
const DIMENSIONS = 384;
const QUERIES = 20;
/** The memory index is for small collections. */
const MAX_IN_MEMORY = 10_000;

let seed = 1;
const random = (): number => (seed = (seed * 48271) % 2147483647) / 2147483647;
/** Zipf's law from rank 50 on, as the commonest words of a language are not indexed. */
const word = (): string => `w${Math.floor(50 * (VOCABULARY / 50) ** random()).toString(36)}or`;
const words = (count: number): string => Array.from({ length: count }, word).join(' ');
const fileText = (): string =>
  Array.from({ length: PASSAGES_PER_FILE }, () => `## ${word()}\n${words(WORDS_PER_PASSAGE)}.\n`).join('\n');

/** Costs next to nothing, so that the figures are the index's and not a model's. */
const randomEmbedder: Embedder = {
  id: 'random',
  embed: async (texts) => texts.map(() => new Float32Array(DIMENSIONS).map(random)),
};

async function timed<T>(work: () => Promise<T>): Promise<[T, number]> {
  const began = performance.now();
  return [await work(), performance.now() - began];
}

async function measure(folder: string, store: string, search: string): Promise<string[]> {
  const file = join(folder, `.${search}.db`);
  const index = store === 'SQLite' ? sqliteIndex(file) : undefined;
  const [knowledge, indexMs] = await timed(() =>
    loadKnowledge({ paths: [folder], index, embedder: search === 'hybrid' ? randomEmbedder : undefined }),
  );
  const times: number[] = [];
  for (let i = 0; i < QUERIES; i++) {
    const [found, ms] = await timed(() => knowledge.search(words(5)));
    if (found.length === 0) throw new Error('A query found nothing.');
    times.push(ms);
  }
  times.sort((a, b) => a - b);
  writeFileSync(join(folder, '0.md'), `${fileText()}${store} ${search}`);
  const [{ changed }, updateMs] = await timed(() => knowledge.update());
  if (changed !== 1) throw new Error(`${changed} files were indexed again.`);
  await knowledge.close();
  return [
    `${(indexMs / 1000).toFixed(1)} s`,
    `${updateMs.toFixed(0)} ms`,
    `${times[QUERIES / 2]!.toFixed(1)}, ${times.at(-1)!.toFixed(1)} ms`,
    `${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MiB`,
    index ? `${(statSync(file).size / 2 ** 20).toFixed(0)} MiB` : '',
  ];
}

function report(passages: number): void {
  const parent = mkdtempSync(join(tmpdir(), 'ferrule-bench-'));
  const folder = join(parent, 'docs');
  try {
    mkdirSync(folder);
    for (let i = 0; i < passages / PASSAGES_PER_FILE; i++) writeFileSync(join(folder, `${i}.md`), fileText());
    for (const store of passages <= MAX_IN_MEMORY ? ['memory', 'SQLite'] : ['SQLite']) {
      for (const search of ['keywords', 'hybrid']) {
        const command = [...process.execArgv, import.meta.filename, '--case', folder, store, search];
        const cells = execFileSync(process.execPath, command, { encoding: 'utf8' }).trimEnd();
        console.log(`| ${passages.toLocaleString('en')} | ${store} | ${search} | ${cells} |`);
      }
    }
  } finally {
    rmSync(parent, { recursive: true });
  }
}

const given = process.argv.slice(2);
if (given[0] === '--case') {
  console.log((await measure(given[1]!, given[2]!, given[3]!)).join(' | '));
} else {
  console.log(
    '| Passages | Index | Search | Indexing | Update of one file | Query: median, slowest | Peak memory | File |',
  );
  console.log(`|${' --- |'.repeat(8)}`);
  for (const passages of given.length > 0 ? given.map(Number) : [10_000, 100_000]) report(passages);
}
