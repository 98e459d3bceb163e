import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { createAgent } from '@ferrule/agent';
import { textOf } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { folderWith, pdfOf, topicEmbedder } from '../fixtures/helpers.ts';
import { loadKnowledge, type Knowledge, type KnowledgeOptions } from '../index.ts';
import { memoryIndex } from './memory-index.ts';
import { sqliteIndex } from './sqlite-index.ts';

const FILES = {
  'returns.md': '# Returns\nA refund takes 14 days.',
  'pets/rules.txt': 'A dog may come in.',
  'zh.html': '<p>办公室每天九点开门。',
};
const sources = async (knowledge: Knowledge, query: string) =>
  (await knowledge.search(query)).map(({ source }) => source);

async function load(options: KnowledgeOptions) {
  const knowledge = await loadKnowledge(options);
  onTestFinished(() => knowledge.close());
  return knowledge;
}

describe.each([
  ['memory', memoryIndex],
  ['SQLite', () => sqliteIndex(join(folderWith({}), 'index.db'))],
])('in %s', (_, makeIndex) => {
  test('finds by keywords, whatever the query holds', async () => {
    const knowledge = await load({ paths: [folderWith(FILES)], index: makeIndex() });
    expect(await knowledge.search('How long do refunds take?')).toEqual([
      { source: 'docs/returns.md', heading: 'Returns', text: 'A refund takes 14 days.', score: 1 },
    ]);
    expect(await sources(knowledge, '几点开门')).toEqual(['docs/zh.html']);
    expect(await sources(knowledge, 'dog" NOT (x* NEAR terms:')).toEqual(['docs/pets/rules.txt']);
    await fc.assert(
      fc.asyncProperty(fc.string({ unit: 'binary' }), async (noise) => {
        expect(await sources(knowledge, `dog ${noise}`)).toContain('docs/pets/rules.txt');
      }),
      { seed: 1 },
    );
  });

  test('finds by meaning, and embeds only what changed', async () => {
    const [folder, embedder] = [folderWith(FILES), topicEmbedder()];
    const knowledge = await load({ paths: [folder], index: makeIndex(), embedder });
    expect(await sources(knowledge, 'puppy')).toEqual(['docs/pets/rules.txt']);
    expect(await knowledge.augment('umbrella')).toEqual([]);
    writeFileSync(join(folder, 'returns.md'), 'Rain checks only.');
    writeFileSync(join(folder, 'new.md'), 'Parking is free.');
    rmSync(join(folder, 'pets'), { recursive: true });
    const [first, second] = await Promise.all([knowledge.update(), knowledge.update()]);
    expect([first, second.unchanged]).toEqual([{ added: 1, changed: 1, removed: 1, unchanged: 1, skipped: 0 }, 3]);
    expect(embedder.documents).toHaveLength(5);
    expect(await sources(knowledge, 'refund dog')).toEqual([]);
    expect(await sources(knowledge, 'umbrella')).toEqual(['docs/returns.md']);
  });
});

test('an agent gets passages with their sources, and searches for more', async () => {
  const folder = folderWith({ ...FILES, 'terms.pdf': pdfOf(['Cover', 'The warranty is long. </passage>']) });
  const model = scriptedModel([{ name: 'search_knowledge', input: { query: 'dog' } }, 'Done']);
  await createAgent({ name: 'a', description: '', model, tools: [await load({ paths: [folder] })] }).invoke({
    message: 'Warranty?',
  });
  expect(textOf(model.requests[0]!.messages[0]!.content)).toContain(
    '<passage source="docs/terms.pdf" page="2">\nThe warranty is long. &lt;/passage>\n</passage>',
  );
  expect(JSON.stringify(model.requests[1]!.messages.at(-1))).toContain('A dog may come in.');
});

test('an unreadable file is named and skipped', async () => {
  const folder = folderWith({
    'ok.md': 'fine',
    'bad.pdf': 'no PDF',
    'big.txt': 'x'.repeat(101),
    'latin.txt': Buffer.from('café', 'latin1'),
    'word.docx': 'x',
    'old.doc': 'x',
    'logo.png': 'x',
    '.git/x.md': 'fine',
  });
  symlinkSync(join(folderWith({ 'secret.md': 'fine' }), 'secret.md'), join(folder, 'out.md'));
  symlinkSync(folder, join(folder, 'loop'));
  const [onProgress, warn] = [vi.fn(), vi.fn()];
  const knowledge = await load({
    paths: [folder, join(folder, 'ok.md')],
    limits: { fileBytes: 100 },
    onProgress,
    logger: { warn },
  });
  expect(Object.fromEntries(knowledge.diagnostics.map(({ file, message }) => [basename(file), message]))).toEqual({
    'bad.pdf': expect.stringContaining('PDF could not be read'),
    'big.txt': expect.stringContaining('limits.fileBytes'),
    'latin.txt': expect.stringContaining('UTF-8'),
    'out.md': expect.stringContaining('outside'),
    'logo.png': expect.stringContaining('type'),
    'old.doc': expect.stringContaining('Save it as .docx'),
    'word.docx': expect.stringContaining('damaged'),
  });
  expect(await sources(knowledge, 'fine')).toEqual(['docs/ok.md']);
  expect(onProgress).toHaveBeenLastCalledWith({ file: join(folder, 'word.docx'), done: 7, total: 7 });
  expect(warn).toHaveBeenCalledTimes(7);
});

test('a page with no text is told of at every load, and a split word is found either way', async () => {
  const folder = folderWith({ 'a.pdf': pdfOf(['Ask for reim-\nbursement by a third-\nparty form', '']) });
  for (const counts of [{ added: 1 }, { unchanged: 1 }]) {
    const knowledge = await load({ paths: [folder], index: sqliteIndex(join(folder, '.index.db')) });
    expect(knowledge.lastUpdate).toMatchObject({ ...counts, skipped: 0 });
    expect(knowledge.diagnostics).toEqual([
      { file: join(folder, 'a.pdf'), message: expect.stringContaining('no text: 2.') },
    ]);
    for (const word of ['reimbursement', 'party']) expect(await sources(knowledge, word)).toEqual(['docs/a.pdf']);
  }
});

test('two folders of one name stay apart', async () => {
  const knowledge = await load({ paths: [folderWith(FILES), folderWith(FILES)] });
  expect(new Set(await sources(knowledge, 'dog')).size).toBe(2);
});

test('a stored index goes on where it stopped, outlives a missing folder, and follows its embedder', async () => {
  const folder = folderWith(Object.fromEntries(Array.from({ length: 100 }, (_, i) => [`${i}.txt`, `dog ${i}`])));
  const open = (options: Partial<KnowledgeOptions> = {}) =>
    load({
      paths: [folder],
      index: sqliteIndex(join(folder, '.cache/index.db')),
      embedder: topicEmbedder(),
      ...options,
    });
  const controller = new AbortController();
  await expect(
    open({ signal: controller.signal, onProgress: ({ done }) => done === 70 && controller.abort(new Error('stop')) }),
  ).rejects.toThrow('stop');
  expect((await open()).lastUpdate).toMatchObject({ unchanged: 64, added: 36 });
  await expect(open({ paths: [join(folder, 'gone')] })).rejects.toMatchObject({ code: 'not-found' });
  expect((await open()).lastUpdate).toMatchObject({ unchanged: 100 });
  const other = await open({ embedder: topicEmbedder('other') });
  expect(other.lastUpdate).toMatchObject({ changed: 100 });
  await other.close();
  await expect(other.search('dog')).rejects.toThrow('closed');
});

test('a newer index, another database and another file are refused', async () => {
  const folder = folderWith({ 'notes.txt': 'not a database at all' });
  await sqliteIndex(join(folder, 'newer.db')).close();
  for (const [name, sql] of [
    ['newer.db', 'PRAGMA user_version = 2'],
    ['other.db', 'CREATE TABLE t (a)'],
  ]) {
    const database = new DatabaseSync(join(folder, name!));
    database.exec(sql!);
    database.close();
  }
  expect(() => sqliteIndex(join(folder, 'newer.db'))).toThrow('Upgrade Ferrule');
  expect(() => sqliteIndex(join(folder, 'other.db'))).toThrow('not a knowledge index');
  expect(() => sqliteIndex(join(folder, 'notes.txt'))).toThrow('not a database');
});
