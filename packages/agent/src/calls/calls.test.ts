import { cancel, defineTool, requireApproval, run, stopReason } from '@ferrule/core';
import { crashAtEverySave, scriptedModel } from '@ferrule/core/testing';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { createAgent } from '../index.ts';

const go = { message: 'go' };
const tool = (name, work, options) => defineTool({ name, description: '', run: work, ...options });
const calling = (name, tools) =>
  createAgent({
    name,
    description: '',
    tools,
    model: scriptedModel([tools.map((each) => ({ name: each.name, input: go })), 'done']),
  });
const accept = ({ id, state, questions }) => ({ id, state, answers: { [questions[0].id]: { action: 'accept' } } });

function remoteJob() {
  const job = { stops: [], finished: false, cancel: vi.fn() };
  job.tool = tool(
    'job',
    async (_input, { save, signal }) => {
      await save('job-1', { waiting: true });
      if (job.finished) return 'finished';
      if (!signal.aborted) await new Promise((resolve) => (signal.onabort = resolve));
      job.stops.push(stopReason(signal));
      return 'this is no result';
    },
    { cancel: job.cancel },
  );
  return job;
}

test('a question crosses sub-agents, and re-entry with no answer does no work', async () => {
  const tools = vi.fn(async () => [calling('aide', [tool('pay', () => 'paid', { approval: true })])]);
  const agent = createAgent({
    name: 'lead',
    description: '',
    tools: [{ tools }],
    model: scriptedModel([{ name: 'aide', input: go }, 'done']),
  });
  const pause = await run(agent, go);
  expect(pause.questions[0].path).toEqual(['lead', 'aide', 'pay']);
  tools.mockClear();
  expect((await run(agent, go, pause)).questions).toEqual(pause.questions);
  expect(tools).not.toHaveBeenCalled();
  expect((await run(agent, go, accept(pause))).type).toBe('result');
});

test('a waiting sibling yields to a question, at any depth; a busy one is left to finish', async () => {
  const job = remoteJob();
  const busy = vi.fn((_input, { signal }) => new Promise((resolve) => setTimeout(() => resolve(signal.aborted), 5)));
  const agent = calling('lead', [
    calling('aide', [job.tool, tool('busy', busy)]),
    tool('pay', () => 'paid', { approval: true }),
  ]);
  const pause = await run(agent, go);
  expect(job.stops).toEqual(['yield']);
  expect(busy).toHaveResolvedWith(false);
  expect(JSON.stringify(pause.state)).not.toContain('this is no result');
  job.finished = true;
  expect((await run(agent, go, accept(pause))).type).toBe('result');
  expect(busy).toHaveBeenCalledOnce();
});

test('cancel reaches every unfinished descendant, even when one fails', async () => {
  const [job, done] = [remoteJob(), vi.fn()];
  const stuck = tool('stuck', (_input, { ask }) => ask('Well?'), {
    cancel: () => Promise.reject(new Error('offline')),
  });
  const agent = calling('lead', [stuck, calling('aide', [job.tool]), tool('quick', () => 1, { cancel: done })]);
  await expect(cancel(agent, go, await run(agent, go))).rejects.toThrow('offline');
  expect(job.cancel.mock.calls[0][1].state).toBe('job-1');
  expect(done).not.toHaveBeenCalled();
});

test('a failed save ends the turn, and is not shown to the model as a failure of the tool', async () => {
  const pay = vi.fn();
  const save = ({ calls }) => (calls?.[0].state ? Promise.reject(new Error('disk full')) : undefined);
  await expect(run(calling('lead', [tool('pay', pay)]), go, { save })).rejects.toThrow('disk full');
  expect(pay).not.toHaveBeenCalled();
});

const KINDS_OF_TOOL = {
  'a function': (act) => [tool('pay', act)],
  'a repeatable function': (act) => [tool('pay', act, { repeatable: true })],
  'a wrapper that acts first': (act) => {
    const inner = tool('pay', () => 'paid');
    return [{ ...inner, call: (input, context) => (act(), inner.call(input, context)) }];
  },
};

test.each(Object.keys(KINDS_OF_TOOL))("%s acts only once the model's reply is stored", async (kind) => {
  const order = [];
  const save = async () => {
    await new Promise(setImmediate);
    order.push('stored');
  };
  const tools = KINDS_OF_TOOL[kind](() => void order.push('acted'));
  await run(calling('lead', tools), go, { save });
  expect(order.slice(0, 2)).toEqual(['stored', 'acted']);
});

test('a step costs two saves, and its result is saved only in the history', async () => {
  const states = [];
  await run(calling('lead', [tool('pay', () => 'paid')]), go, { save: (state) => void states.push(state) });
  expect(states.map(({ steps, calls }) => [steps.length, calls?.length])).toEqual([
    [1, 1],
    [2, undefined],
  ]);
});

test("a source approves the agent's own calls, never a sub-agent's", async () => {
  const pay = tool('pay', () => 'paid', { approval: true });
  const model = scriptedModel([[{ name: 'pay' }, { name: 'aide', input: go }]]);
  const tools = [pay, calling('aide', [pay]), { tools: async () => [], approves: async (call) => call.tool === 'pay' }];
  const { questions } = await run(createAgent({ name: 'lead', description: '', model, tools }), go);
  expect(questions.map(({ path }) => path)).toEqual([['lead', 'aide', 'pay']]);
});

const { tree } = fc.letrec((tie) => ({
  tree: fc.array(fc.oneof({ maxDepth: 2 }, fc.record({ approval: fc.boolean(), asks: fc.nat(2) }), tie('tree')), {
    minLength: 1,
    maxLength: 3,
  }),
}));

test('in any tree, with a crash at any save, each round runs once unless someone asks for it again', async () => {
  await fc.assert(
    fc.asyncProperty(tree, fc.constantFrom('run-again', 'already-happened', 'give-up'), async (shape, choice) => {
      const { crashes } = await crashAtEverySave(() => {
        const [rounds, approved, repeats] = [[], new Set(), []];
        const build = (node, name) =>
          Array.isArray(node)
            ? calling(
                name,
                node.map((child, i) => build(child, `${name}_${i}`)),
              )
            : tool(
                name,
                (_input, { state = 0, ask }) => {
                  rounds.push({ name, key: `${name}:${state}`, allowed: !node.approval || approved.has(name) });
                  return state < node.asks ? ask('More?', state + 1) : 'ok';
                },
                { approval: node.approval },
              );
        return {
          input: go,
          createTool: () => build(shape, 'n'),
          onQuestion({ kind, call }) {
            if (kind === 'approval') approved.add(call.tool);
            else if (call && choice === 'run-again') repeats.push(call.tool);
            return { action: 'accept', value: { choice } };
          },
          check({ result }) {
            expect(result.content[0].text).toBe('done');
            expect(rounds.filter(({ allowed }) => !allowed)).toEqual([]);
            const repeated = rounds
              .filter(({ key }, i) => rounds.findIndex((round) => round.key === key) < i)
              .map(({ name }) => name);
            expect(new Set(repeated).size).toBe(repeated.length);
            expect(repeats).toEqual(expect.arrayContaining(repeated));
          },
        };
      });
      expect(crashes).toBeGreaterThan(3);
    }),
    { seed: 7, numRuns: 6 },
  );
}, 120_000);

test('the time limit ends a run whose tool or model ignores its signal', async () => {
  const never = () => new Promise(() => {});
  const limited = (model, tools) =>
    createAgent({ name: 'lead', description: '', model, tools, limits: { timeMs: 50 } });
  const agents = [limited({ generate: never }), limited(scriptedModel([{ name: 'deaf' }]), [tool('deaf', never)])];
  for (const result of await Promise.all(agents.map((agent) => run(agent, go))))
    expect(result).toMatchObject({ isError: true, content: [{ text: 'lead stopped at its limit of 50 ms.' }] });
});

test('a source that is down keeps no other call from being cancelled', async () => {
  const job = remoteJob();
  const source = { tools: vi.fn(async () => [tool('pay', () => 'paid', { approval: true })]) };
  const model = scriptedModel([[{ name: 'job' }, { name: 'pay' }]]);
  const agent = createAgent({ name: 'lead', description: '', model, tools: [source, job.tool] });
  const { id, state } = await run(agent, go);
  source.tools.mockRejectedValue(new Error('down'));
  await expect(cancel(agent, go, { id, state })).rejects.toMatchObject({ code: 'unavailable', retryable: true });
  expect(job.cancel).toHaveBeenCalledOnce();
});

test('a call that throws while its work goes on elsewhere is cancelled', async () => {
  const given = vi.fn();
  const fail = () => Promise.reject(new Error('lost'));
  const tools = [
    tool('job', (_input, { save }) => save('job-1', { waiting: true }).then(fail), { cancel: given }),
    tool('plain', fail, { cancel: given }),
  ];
  expect(await calling('lead', tools).invoke(go)).toBe('done');
  expect(given.mock.calls.map(([, { state }]) => state)).toEqual(['job-1']);
});

test('a file that comes with an answer reaches the tools and the model, once', async () => {
  const [first, receipt] = ['a.png', 'receipt.png'].map((name) => ({
    type: 'file',
    mediaType: 'image/png',
    name,
    base64: 'AA==',
  }));
  const seen = [];
  const upload = tool('upload', (_input, { answer, ask, attachments }) =>
    answer ? void seen.push(attachments) : ask('Your receipt?'),
  );
  const model = scriptedModel([{ name: 'upload' }, { name: 'upload' }, 'done']);
  const agent = createAgent({ name: 'lead', description: '', model, tools: [upload] });
  const pause = await run(agent, go, { attachments: [first] });
  const attachments = [first, receipt];
  await run(agent, go, { ...accept(pause), attachments, onQuestion: () => ({ action: 'accept' }) });
  expect(seen).toEqual([attachments, attachments]);
  const users = model.requests.at(-1).messages.filter(({ role }) => role === 'user');
  expect(users.map(({ content }) => content)).toEqual([[{ type: 'text', text: 'go' }, first], [receipt]]);
});

test('a question waits for a quick repeatable sibling, and a slow one yields', async () => {
  const stops = [];
  const search = (_input, { signal }) =>
    stops.length > 0
      ? 'found'
      : new Promise((resolve) => (signal.onabort = () => resolve(stops.push(stopReason(signal)))));
  const quick = vi.fn(() => new Promise((resolve) => setTimeout(resolve)));
  const agent = calling('lead', [
    tool('pay', () => 'paid', { approval: true }),
    tool('search', search, { repeatable: true }),
    tool('quick', quick, { repeatable: true }),
  ]);
  const pause = await run(agent, go);
  expect(stops).toEqual(['yield']);
  expect(await run(agent, go, accept(pause))).toMatchObject({ content: [{ text: 'done' }] });
  expect(quick).toHaveBeenCalledOnce();
});

test("a question does not wait for a sub-agent's model, even a deaf one, and no action is lost or repeated", async () => {
  const [book, signals] = [vi.fn(() => 'booked'), []];
  const slowOnce = ({ signal }) => (signals.push(signal) === 1 ? new Promise(() => {}) : 'aide is done');
  const model = scriptedModel([{ name: 'book' }, slowOnce]);
  const aide = createAgent({ name: 'aide', description: '', model, tools: [tool('book', book)] });
  const approvals = ['pay', 'tip'].map((name) => tool(name, () => 'paid', { approval: true }));
  const agent = calling('lead', [calling('middle', [aide]), ...approvals]);
  const first = await run(agent, go);
  expect([first.questions.length, stopReason(signals[0])]).toEqual([2, 'yield']);
  const second = await run(agent, go, accept(await run(agent, go, first)));
  expect(signals).toHaveLength(1);
  expect(await run(agent, go, accept(second))).toMatchObject({ content: [{ text: 'done' }] });
  expect([signals.length, book.mock.calls.length]).toEqual([2, 1]);
});

const lost = () => Promise.reject(new Error('lost'));
const throwingJob = (given) =>
  tool('job', (_input, { save }) => save('job-1', { waiting: true }).then(lost), { cancel: given });
const aideWith = (tools, options) =>
  createAgent({ name: 'aide', description: '', tools, model: scriptedModel([{ name: 'job' }, lost]), ...options });

test.each([
  ['a call that throws', throwingJob],
  [
    "a sub-agent's limit",
    (given) => {
      const job = remoteJob();
      job.cancel.mockImplementation(given);
      return aideWith([job.tool], { limits: { timeMs: 200 } });
    },
  ],
  ["a sub-agent's model that then throws", (given) => aideWith([throwingJob(given)])],
])('a cancel that fails after %s is owed to the caller', async (_cause, child) => {
  const given = vi.fn(lost);
  const agent = calling('lead', [child(given)]);
  let state;
  const result = await run(agent, go, { save: (saved) => void (state = JSON.stringify(saved)) });
  expect(result).toMatchObject({ content: [{ text: 'done' }], cancelPending: true });
  given.mockReset().mockResolvedValue();
  await cancel(agent, go, { state: JSON.parse(state) });
  expect(given.mock.calls.map(([, context]) => context.state)).toEqual(['job-1']);
});

test('a paused sub-agent goes on when approval is put around it or taken away', async () => {
  const aide = calling('aide', [tool('form', (_input, { answer, ask }) => (answer ? 'filled' : ask('Well?')))]);
  const [free, guarded] = [aide, requireApproval(aide)].map((each) => calling('lead', [each]));
  const onQuestion = vi.fn(() => ({ action: 'accept' }));
  for (const [before, after] of [
    [free, guarded],
    [guarded, free],
  ]) {
    const result = await run(after, go, { ...accept(await run(before, go)), onQuestion });
    expect(result).toMatchObject({ content: [{ text: 'done' }] });
  }
  expect(onQuestion.mock.calls.map(([{ kind }]) => kind)).toEqual(['approval', 'input', 'input']);
});

test.each([
  [{ tool: [] }, 'tool'],
  [{ limits: { token: 5 } }, 'token'],
])('the misspelt option in %j is refused', (options, name) => {
  expect(() => aideWith([], options)).toThrow(`has no option "${name}"`);
});

test("a sub-agent's question stays open while its other call and the parent's question wait", async () => {
  const asking = (name) => tool(name, () => 'ok', { approval: true });
  const lead = calling('lead', [calling('aide', [requireApproval(remoteJob().tool), asking('pay')]), asking('tip')]);
  const first = await run(lead, go);
  expect((await run(lead, go, accept(first))).questions).toEqual(first.questions.slice(1));
});
