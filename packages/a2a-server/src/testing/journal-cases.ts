// The abilities `journal` and `blobs`.
import assert from 'node:assert/strict';
import { textOf } from '@ferrule/a2a-protocol';
import type { JournalEntry, StoredBlob, TaskWrite } from '../store/contract.ts';
import type { Turn } from '../turn/turn.ts';
import { change, creation, say, type Cases } from './support.ts';

const entry = (number: number, isSnapshot = false): JournalEntry => ({ number, text: `"é😀${number}"`, isSnapshot });
const blob = (key: string, isInJournal = false): StoredBlob => ({ key, text: `"é😀${key}"`, isInJournal });

export const JOURNAL_CASES: Cases = {
  async 'keeps the journal from its last snapshot on, and reads it from any place'({ open }) {
    const first = await open();
    await first.write(creation('t', { state: 'not JSON', journal: entry(1, true) }));
    await first.write(creation('other', { journal: entry(1, true) }));
    await change(first, 't', { journal: entry(2) });
    assert.deepEqual(await first.readJournal?.('t', 0), [entry(1, true), entry(2)]);
    for (const journal of [entry(3, true), entry(4), entry(5)]) await change(first, 't', { journal });
    await first.write({ taskId: 't', owner: 'ann', fence: 99, events: [], journal: entry(6, true) });
    await first.close();

    const store = await open();
    assert.deepEqual(await store.readJournal?.('t', 1), [entry(3, true), entry(4), entry(5)]);
    assert.deepEqual(await store.readJournal?.('t', 4), [entry(5)]);
    assert.deepEqual([await store.readJournal?.('t', 5), await store.readJournal?.('absent', 0)], [[], []]);
    assert.deepEqual(await store.readJournal?.('other', 0), [entry(1, true)]);
    assert.equal((await store.load('t'))?.savedState, 'not JSON');
  },

  async 'refuses a write that was based on an older state'({ open }) {
    const store = await open();
    await store.write(creation('t'));
    const fence = (await store.get('t'))?.fence ?? NaN;
    const tryWrite = async (ifSaved: TaskWrite['ifSaved']): Promise<string> =>
      (await store.write({ taskId: 't', owner: 'ann', fence, events: [], ifSaved })).type;
    assert.equal(await tryWrite({ savedState: undefined }), 'written');
    await change(store, 't', { state: 'name', journal: entry(1, true) });
    await change(store, 't', { journal: entry(2) });
    assert.equal(await tryWrite({ savedState: undefined }), 'conflict');
    assert.equal(await tryWrite({ savedState: 'name', journalNumber: 1 }), 'conflict');
    assert.equal(await tryWrite({ savedState: 'name', journalNumber: 2 }), 'written');
  },

  async 'replicas that take turns each see the whole of a large state'({ serve }) {
    const padding = 'x'.repeat(100);
    async function handler(turn: Turn): Promise<void> {
      const list = (turn.state ?? Array.from({ length: 200 }, () => padding)) as string[];
      list.shift();
      await turn.save(list);
      list.push(turn.text);
      await turn.ask(`${list.length}: ${list.filter((item) => item !== padding).join('')}`, list);
    }
    const [a, b] = [await serve({ handler }), await serve({ handler })];
    let task = (await a.service.sendMessage(say('1'))).task;
    for (const [index, { service }] of [b, a, a, b].entries())
      task = (await service.sendMessage(say(`${index + 2}`, task?.id))).task;
    assert.equal(textOf(task?.status.message?.parts), '200: 12345');
  },
};

export const BLOB_CASES: Cases = {
  async 'keeps the blobs of a write that succeeds, and of no other'({ open }) {
    const first = await open();
    await first.write(creation('t', { blobs: [blob('a'), blob('b')] }));
    await first.write(creation('u', { blobs: [blob('a')] }));
    await first.write(creation('t', { blobs: [blob('refused')] }));
    await first.close();
    const found = await (await open()).readBlobs?.(['b', 'refused', 'a']);
    assert.deepEqual(found, [blob('b').text, undefined, blob('a').text]);
  },

  async 'drops at a snapshot the blobs that only the older entries used'({ open }) {
    const store = await open();
    const keys = ['dropped', 'kept', 'also in the log', 'shared'];
    await store.write(creation('t', { journal: entry(1, true), blobs: keys.map((key) => blob(key, true)) }));
    await store.write(creation('u', { journal: entry(1, true), blobs: [blob('shared', true)] }));
    await change(store, 't', { events: ['2'], blobs: [blob('also in the log')] });
    await change(store, 't', { journal: entry(2), blobs: [blob('also in the log', true)] });
    await change(store, 't', { journal: entry(3, true), blobs: [blob('kept', true)] });
    const stored = async (): Promise<string[]> => {
      const texts = (await store.readBlobs?.(keys)) ?? [];
      return keys.filter((_, index) => texts[index] !== undefined);
    };
    assert.deepEqual(await stored(), ['kept', 'also in the log', 'shared']);
    await change(store, 'u', { journal: entry(2, true) });
    assert.deepEqual(await stored(), ['kept', 'also in the log']);
  },

  async 'a file comes back whole from the message, the state and an artifact, on another replica'({ serve }) {
    const raw = Buffer.alloc(60_000, 'file').toString('base64');
    async function handler(turn: Turn): Promise<void> {
      if (turn.state === undefined) return turn.ask('Sure?', { raw: turn.message.parts[0]?.raw ?? '' });
      await turn.artifact({ parts: [turn.state as { raw: string }] });
    }
    const [a, b] = [await serve({ handler }), await serve({ handler })];
    const id = (await a.service.sendMessage({ message: { ...say('').message, parts: [{ raw }] } })).task?.id;
    const { task } = await b.service.sendMessage(say('yes', id));
    assert.deepEqual([task?.history?.[0]?.parts, task?.artifacts?.[0]?.parts], [[{ raw }], [{ raw }]]);
    assert.deepEqual(await a.service.getTask({ id: id ?? '' }), task);
  },
};
