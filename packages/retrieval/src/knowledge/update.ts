import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import { BATCH, embedAll } from '../embed/embedder.ts';
import { findFiles, type FoundFile } from './find-files.ts';
import { searchedText, type IndexedFile } from './knowledge-index.ts';
import type { Diagnostic, KnowledgeUpdate, Settings } from './options.ts';
import { formatOf } from './read/formats.ts';
import { readPassages } from './read/read-passages.ts';

const PASSAGES_PER_WRITE = 1000;

/** A fingerprint ends in what was not read of its file, so that this is told again while the file is unchanged. */
function partsOf(fingerprint = ''): { digest: string; warning: string } {
  const [digest = '', ...words] = fingerprint.split(' ');
  return { digest, warning: words.join(' ') };
}

/** Undefined when the index has the file as it is. The content decides, as copies and checkouts do not keep times. */
async function readIfChanged(
  { file, source }: FoundFile,
  known: string | undefined,
  { limits, embedder }: Settings,
): Promise<IndexedFile | undefined> {
  const revision = formatOf(source).revision?.() ?? 1;
  const stats = await stat(file);
  if (!stats.isFile()) throw new Error('It is not a regular file.');
  if (stats.size > limits.fileBytes)
    throw new Error(`It has ${stats.size} bytes, and limits.fileBytes is ${limits.fileBytes}.`);
  const bytes = await readFile(file);
  const recipe = JSON.stringify([revision, limits.passageChars, embedder?.id]);
  const digest = createHash('sha256').update(recipe).update(bytes).digest('base64url');
  if (digest === partsOf(known).digest) return undefined;
  const warnings: string[] = [];
  const reading = { maxBytes: limits.fileBytes, warn: (message: string) => void warnings.push(message) };
  const passages = await readPassages(source, bytes, limits.passageChars, reading);
  return { source, fingerprint: [digest, ...warnings].join(' '), passages };
}

async function store(files: IndexedFile[], { index, embedder }: Settings, signal: AbortSignal): Promise<void> {
  if (files.length === 0) return;
  if (embedder) {
    const passages = files.flatMap((file) => file.passages);
    const vectors = await embedAll(embedder, passages.map(searchedText), { purpose: 'document', signal });
    for (const [i, passage] of passages.entries()) passage.vector = vectors[i];
  }
  await index.put(files);
}

/** Brings the index in line with the files. A failing embedder or index ends it, and what was stored by then is kept. */
export async function update(
  settings: Settings,
  signal: AbortSignal,
): Promise<{ counts: KnowledgeUpdate; diagnostics: Diagnostic[] }> {
  const { index, embedder, onProgress, logger } = settings;
  const diagnostics: Diagnostic[] = [];
  const partlyRead: Diagnostic[] = [];
  const files = await findFiles(settings.paths, diagnostics, signal);
  const unmet = new Map(await index.fingerprints());
  const counts = { added: 0, changed: 0, removed: 0, unchanged: 0 };
  // Embedding is slow and may cost money, so little of it is left to lose.
  const writeAt = embedder ? BATCH * 2 : PASSAGES_PER_WRITE;
  let pending: IndexedFile[] = [];
  let pendingPassages = 0;

  for (const [i, found] of files.entries()) {
    signal.throwIfAborted();
    try {
      const known = unmet.get(found.source);
      const read = await readIfChanged(found, known, settings);
      unmet.delete(found.source);
      counts[!read ? 'unchanged' : known ? 'changed' : 'added']++;
      const { warning } = partsOf(read?.fingerprint ?? known);
      if (warning) partlyRead.push({ file: found.file, message: warning });
      if (read) pending.push(read);
      pendingPassages += read?.passages.length ?? 0;
    } catch (error) {
      diagnostics.push({ file: found.file, message: (error as Error).message });
    }
    if (pendingPassages >= writeAt || i === files.length - 1) {
      await store(pending, settings, signal);
      [pending, pendingPassages] = [[], 0];
    }
    onProgress?.({ file: found.file, done: i + 1, total: files.length });
  }
  if (unmet.size > 0) await index.remove([...unmet.keys()]);
  for (const { file, message } of diagnostics) logger?.warn({ file }, `Skipped a knowledge file. ${message}`);
  for (const { file, message } of partlyRead) logger?.warn({ file }, `Skipped part of a knowledge file. ${message}`);
  return {
    counts: { ...counts, removed: unmet.size, skipped: diagnostics.length },
    diagnostics: [...diagnostics, ...partlyRead],
  };
}
