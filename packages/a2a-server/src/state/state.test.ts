import assert from 'node:assert';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { capture, handOut } from './capture.ts';
import { applyChanges } from './changes.ts';
import { diff } from './diff.ts';
import { planSave, replay } from './journal.ts';

const immutable = (node) => Object.defineProperty(node, Symbol.for('ferrule.immutable'), { value: true });
const viaText = (value) => JSON.parse(JSON.stringify(value));

// Few keys and leaves, so that two values have much in common. Some keys are indexes, and some are inherited names.
const key = fc.constantFrom('a', 'b', 'c', '0', '7', '__proto__', 'constructor');
const leaf = fc.constantFrom(null, true, 0, 1, '', 'x'.repeat(70), 'x'.repeat(90), `${'x'.repeat(70)}\ud83d`);
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    leaf,
    fc.array(tie('json'), { maxLength: 6 }),
    fc.array(fc.tuple(key, tie('json')), { maxLength: 5 }).map((entries) => Object.fromEntries(entries)),
  ),
}));

describe('capture', () => {
  test('gives what a trip through JSON text would', async () => {
    const anything = fc.anything({
      withDate: true,
      withMap: true,
      withBoxedValues: true,
      withNullPrototype: true,
      withSparseArray: true,
    });
    const property = fc.property(fc.oneof(anything, json), (value) => {
      const state = {
        value,
        list: [value, () => 1, -0, Uint8Array.of(1)],
        own: { toJSON: () => 'own' },
        raw: JSON.rawJSON('12'),
      };
      assert.deepStrictEqual(capture(state), viaText(state));
      expect(JSON.stringify(handOut(capture(state)))).toBe(JSON.stringify(state));
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test('refuses what JSON cannot hold, and says why', () => {
    const circle = { list: [] };
    circle.list.push(circle);
    expect(() => capture(circle)).toThrow(/circular/);
    expect(() => capture({ count: 1n })).toThrow(/BigInt/);
    expect(() => capture(undefined)).toThrow('must be a JSON value');
  });

  test('visits an immutable node once, also after the state has been handed out', () => {
    let visits = 0;
    const node = immutable({
      get text() {
        return `visit ${++visits}`;
      },
    });
    const first = capture({ list: [node] });
    const second = capture({ list: [0, node] });
    expect([visits, second.list[1] === first.list[0]]).toEqual([1, true]);
    expect(capture(handOut(second)).list[1]).toBe(first.list[0]);
  });

  test('visits a frozen immutable node once, and leaves no trace on any node', () => {
    let visits = 0;
    const frozen = Object.freeze(
      immutable({
        get visit() {
          return ++visits;
        },
      }),
    );
    const open = immutable({ n: 1 });
    const keys = Reflect.ownKeys(open);
    const first = capture({ frozen, open });
    expect(capture([frozen, open])).toStrictEqual([{ visit: 1 }, { n: 1 }]);
    expect([Reflect.ownKeys(open), Reflect.ownKeys(first.open)]).toEqual([keys, ['n']]);
  });

  test('gives the same with the last copy as without, however a list and its items have changed', async () => {
    const lists = fc.array(fc.tuple(fc.boolean(), fc.array(fc.nat(3), { maxLength: 5 })), { maxLength: 6 });
    const property = fc.property(lists, (versions) => {
      const changing = { n: 0 };
      const items = [immutable({ n: 1 }), immutable([2]), undefined, 'three'];
      let before;
      for (const [isMarked, picks] of versions) {
        changing.n++;
        const list = picks.map((pick) => items[pick]);
        const state = { list: isMarked ? immutable(list) : [...list, changing] };
        const last = JSON.stringify(before);
        const copy = capture(state, before);
        expect([JSON.stringify(copy), JSON.stringify(before)]).toEqual([JSON.stringify(state), last]);
        before = copy;
      }
    });
    await fc.assert(property, { seed: 1 });
  });

  test.each([
    ['an unmarked node', { n: 1 }],
    ['a mark that a spread would copy', { n: 1, [Symbol.for('ferrule.immutable')]: true }],
    ['a frozen node that is not marked', Object.freeze({ inner: { n: 1 } })],
  ])('notices a change in place under %s', (_, node) => {
    const before = capture(node);
    (node.inner ?? node).n = 2;
    expect(diff(before, capture(node))).toMatchObject([{ set: 2 }]);
  });
});

describe('diff', () => {
  test('its changes turn one state into the other, with the same order of keys, and leave the first alone', async () => {
    const property = fc.property(json, json, (before, after) => {
      const text = JSON.stringify(before);
      expect(JSON.stringify(applyChanges(before, viaText(diff(before, after))))).toBe(JSON.stringify(after));
      expect(JSON.stringify(before)).toBe(text);
      expect(diff(before, viaText(before))).toEqual([]);
    });
    await fc.assert(property, { seed: 2, numRuns: 3000 });
  });

  test('a few edits anywhere in a long list cost only themselves', async () => {
    const edit = fc.record({ kind: fc.constantFrom('remove', 'insert', 'change', 'append'), place: fc.nat(190) });
    const property = fc.property(fc.array(edit, { maxLength: 4 }), (edits) => {
      const before = Array.from({ length: 200 }, (_, id) => ({ id, text: `${id}`.padEnd(500, '.') }));
      const after = viaText(before);
      for (const { kind, place } of edits) {
        if (kind === 'remove') after.splice(place, 1);
        if (kind === 'insert') after.splice(place, 0, { id: -1 });
        if (kind === 'change') after[place].isDone = true;
        if (kind === 'append') after.push({ id: -2 });
      }
      const changes = diff(before, after);
      expect(applyChanges(before, changes)).toEqual(after);
      expect(JSON.stringify(changes).length).toBeLessThan(2 + 700 * edits.length + 1);
    });
    await fc.assert(property, { seed: 3, numRuns: 300 });
  });

  test('a window that slides, a text that grows and keys that move store no old value again', () => {
    const text = 'x'.repeat(100);
    expect(diff([1, 2, 3, 4], [2, 3, 4, 5])).toEqual([
      { at: [], from: 0, remove: 1, insert: [] },
      { at: [], from: 3, remove: 0, insert: [5] },
    ]);
    expect(diff({ text }, { text: `${text}!` })).toEqual([{ at: ['text'], append: '!' }]);
    expect(diff({ a: text, b: 1 }, { b: 1, a: text })).toEqual([{ at: [], order: ['b', 'a'] }]);
  });

  test('a very long insertion is applied', () => {
    const long = Array.from({ length: 300_000 }, (_, index) => index);
    expect(applyChanges(['end'], diff(['end'], [...long, 'end']))).toEqual([...long, 'end']);
  });
});

describe('the journal', () => {
  test('gives the last state, from nothing or from any earlier one, and stays under twice its snapshot while its size holds', async () => {
    const property = fc.property(fc.array(fc.tuple(json, fc.nat(3)), { minLength: 1, maxLength: 25 }), (steps) => {
      const earlier = [];
      let entries = [];
      for (const [value, filler] of steps) {
        const { fields, saved } = planSave(earlier.at(-1), capture({ value, filler: `${filler}`.repeat(5000) }), true);
        if (fields.journal) entries = [...(fields.journal.isSnapshot ? [] : entries), fields.journal];
        for (const known of [undefined, ...earlier]) {
          const unread = entries.filter(({ number }) => number > (known?.journal.number ?? 0));
          expect(JSON.stringify(replay(saved.text, known, unread))).toBe(JSON.stringify(saved));
        }
        expect(entries.map(({ text }) => text).join('').length).toBeLessThanOrEqual(2 * entries[0].text.length);
        earlier.push(saved);
      }
    });
    await fc.assert(property, { seed: 4, numRuns: 60 });
  });

  /** Saves each state in turn, and gives the entries that the store holds after each. */
  function journalsOf(states) {
    let saved;
    let entries = [];
    return states.map((state) => {
      const plan = planSave(saved, capture(state), true);
      const { journal } = plan.fields;
      if (journal) entries = [...(journal.isSnapshot ? [] : entries), journal];
      saved = plan.saved;
      return entries;
    });
  }

  test('of a state that only grows has no second snapshot', () => {
    const steps = Array.from({ length: 100 }, (_, index) => `${index}`.padEnd(5000, '.'));
    const entries = journalsOf(steps.map((_, index) => steps.slice(0, index + 1))).at(-1);
    expect(entries.filter(({ isSnapshot }) => isSnapshot)).toMatchObject([{ number: 1 }]);
    expect(replay('name', undefined, entries).value).toEqual(steps);
  });

  test('stays under twice the largest state since its snapshot, however that grows, changes and shrinks', async () => {
    const kind = fc.constantFrom('grow', 'grow', 'rewrite', 'shrink');
    const edits = fc.array(fc.tuple(kind, fc.nat(6000)), { minLength: 20, maxLength: 60 });
    const property = fc.property(edits, (list) => {
      let state = ['x'.repeat(5000)];
      const states = list.map(([how, length], index) => {
        const kept = how === 'grow' ? state : [state[0], ...state.slice(2)];
        return (state = how === 'shrink' ? kept : [...kept, `${index}`.padEnd(length, '.')]);
      });
      let largest = 0;
      for (const [index, entries] of journalsOf(states).entries()) {
        const size = JSON.stringify(states[index]).length;
        largest = entries.length === 1 ? size : Math.max(largest, size);
        expect(entries.map(({ text }) => text).join('').length).toBeLessThanOrEqual(2 * largest);
        expect(replay('name', undefined, entries).value).toEqual(states[index]);
      }
    });
    await fc.assert(property, { seed: 5, numRuns: 60 });
  });

  test('with a gap is an error, never a wrong state', () => {
    const snapshot = { number: 1, text: '{}', isSnapshot: true };
    expect(() => replay('name', undefined, [snapshot, { number: 3, text: '[]', isSnapshot: false }])).toThrow(
      'lacks an entry',
    );
    expect(() => replay('name', undefined, [])).toThrow('is empty');
  });
});
