import { setImmediate as nextTurn } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineTool } from '../function/define-tool.ts';
import { run } from '../run/run.ts';
import { CallScheduler } from './scheduler.ts';

/** The least parent: it calls each tool once, side by side, and gives their texts. */
function parentOf(...tools) {
  return {
    name: 'parent',
    description: '',
    inputSchema: {},
    async call(_input, context) {
      const calls = [...(context.state ?? tools.map(({ name }) => ({ id: name })))];
      const scheduler = new CallScheduler({ name: 'parent', context, snapshot: () => [...calls] });
      const open = calls.filter(({ text }) => !text);
      return scheduler.during(open, async () => {
        for (const stored of open) {
          const place = calls.indexOf(stored);
          scheduler.start({
            name: stored.id,
            input: {},
            stored,
            find: () => tools[place],
            onChange: (next) => (calls[place] = next),
            onEnd: ({ result }) => (calls[place] = { id: stored.id, text: result.content[0].text }),
          });
        }
        await scheduler.settled();
        if (scheduler.hasSuspended) return scheduler.pause();
        return { type: 'result', content: calls.map(({ text }) => ({ type: 'text', text })) };
      });
    },
  };
}

const toolOf = (name, work, more) => defineTool({ name, description: '', run: (_, context) => work(context), ...more });
const textsOf = ({ content }) => content.map(({ text }) => text);

test('siblings store their starts in one save, before either acts, and their results in another', async () => {
  const log = [];
  const tools = ['a', 'b'].map((name) => toolOf(name, () => (log.push(`${name} acts`), name)));
  const save = (calls) => void log.push(calls.map(({ text, state }) => text ?? state.started));
  await run(parentOf(...tools), {}, { save });
  expect(log).toEqual([[true, true], 'a acts', 'b acts', ['a', 'b']]);
});

test('when a save fails, no child acts', async () => {
  let actions = 0;
  const parent = parentOf(toolOf('a', () => `${++actions}`));
  await expect(run(parent, {}, { save: () => Promise.reject(new Error('Disk full')) })).rejects.toThrow();
  expect(actions).toBe(0);
});

test('a child that throws ends with an error, and its sibling goes on', async () => {
  const failing = toolOf('a', () => Promise.reject(new Error('No stock')));
  const outcome = await run(
    parentOf(
      failing,
      toolOf('b', () => 'done'),
    ),
    {},
  );
  expect(textsOf(outcome)).toEqual(['a failed: No stock', 'done']);
});

test('questions come in the order of the calls, and an answer enters only the child that asked', async () => {
  const entries = [];
  const asking = (name, delayMs) =>
    toolOf(name, async ({ answer, ask }) => {
      entries.push(name);
      await new Promise((resolve) => setTimeout(resolve, delayMs));
      return answer ? `${name} answered` : ask(`${name}?`);
    });
  const parent = parentOf(asking('slow', 10), asking('quick', 0));
  const first = await run(parent, {});
  expect(first.questions.map(({ path }) => path.join('/'))).toEqual(['parent/slow', 'parent/quick']);

  const answers = { [first.questions[1].id]: { action: 'accept', value: 'yes' } };
  const second = await run(parent, {}, { state: first.state, answers });
  expect(second.questions).toEqual([first.questions[0]]);
  expect(entries).toEqual(['slow', 'quick', 'quick']);
});

test('a child that only waits yields to a question, and goes on after the answer', async () => {
  const waiting = toolOf('waiting', async ({ state, save, signal }) => {
    if (state) return `back from ${state}`;
    await save('job 7', { waiting: true });
    if (!signal.aborted) await new Promise((resolve) => signal.addEventListener('abort', resolve));
    throw signal.reason;
  });
  const parent = parentOf(
    waiting,
    toolOf('refund', () => 'refunded', { approval: true }),
  );
  const { state, questions } = await run(parent, {});
  expect(state[0].yielded).toBe(true);
  const outcome = await run(parent, {}, { state, answers: { [questions[0].id]: { action: 'accept' } } });
  expect(textsOf(outcome)).toEqual(['back from job 7', 'refunded']);
});

test.each([undefined, 'manager'])(
  'an answer given again after a crash reaches a call further down, though the server closes (audience: %s)',
  async (audience) => {
    const inner = parentOf(toolOf('refund', () => 'refunded', { approval: { audience } }));
    const savingFirst = {
      ...inner,
      call: async (input, context) => (
        context.state && (await context.save(context.state)),
        inner.call(input, context)
      ),
    };
    const parent = parentOf(savingFirst);
    const asked = await run(parent, {});
    const answers = { [asked.questions[0].id]: { action: 'accept' } };
    let state;
    const crash = (saved) => ((state = saved), Promise.reject(new Error('Killed')));
    await expect(run(parent, {}, { state: asked.state, answers, save: crash })).rejects.toThrow();

    const host = { waitUpToMs: 0, routesAudiences: true, closing: AbortSignal.abort() };
    expect(await run(parent, {}, { state, host })).toMatchObject({ type: 'pause', questions: [], state });
    expect(textsOf(await run(parent, {}, { state, answers, host }))).toEqual(['refunded']);
  },
);

/** Children that tell `act` when they act. One that waits does so until it is told to yield, or for a moment. */
const CHILDREN = {
  plain: (name, act) => toolOf(name, act),
  approved: (name, act) => toolOf(name, act, { approval: true }),
  asking: (name, act) => toolOf(name, ({ answer, ask }) => (answer ? act() : ask('Which?'))),
  sleeping: (name, act) =>
    toolOf(name, ({ state }) => (state ? act() : { type: 'pause', questions: [], state: 'slept', retryAfterMs: 1 })),
  waiting: (name, act) =>
    toolOf(name, async ({ state, save, signal }) => {
      if (!state) await save('job', { waiting: true });
      await nextTurn();
      signal.throwIfAborted();
      await save('job');
      return act();
    }),
};

test('whatever the children do, and whichever save fails, each acts once, or the person is asked about it', async () => {
  const kinds = fc.array(fc.constantFrom(...Object.keys(CHILDREN)), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(kinds, fc.nat(12), async (chosen, failingSave) => {
    const [acted, doubted] = [[], []];
    const names = chosen.map((kind, place) => `${kind}${place}`);
    const parent = parentOf(...names.map((name, place) => CHILDREN[chosen[place]](name, () => `${acted.push(name)}`)));
    let [state, saves] = [undefined, 0];
    function save(next) {
      if (saves++ === failingSave) throw new Error('Killed');
      state = JSON.parse(JSON.stringify(next));
    }
    function onQuestion({ interrupted, path }) {
      if (!interrupted) return { action: 'accept', value: 'this one' };
      doubted.push(path.at(-1));
      return { action: 'decline' };
    }
    const goOn = () => run(parent, {}, { state, save, onQuestion });
    const outcome = await goOn().catch((error) => (expect(error).toBeInstanceOf(Error), goOn()));

    expect(outcome.content).toHaveLength(names.length);
    expect(new Set(acted).size).toBe(acted.length);
    expect(new Set([...acted, ...doubted])).toEqual(new Set(names));
    if (saves <= failingSave) expect(doubted).toEqual([]);
  });
  await fc.assert(property, { seed: 15, numRuns: 150 });
});
