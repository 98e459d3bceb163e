import { expect, test, vi } from 'vitest';
import { cancel, defineTool, requireApproval, run, textOf } from '../index.ts';

const reply = ({ id, state, questions }, action = 'accept') => ({
  id,
  state,
  answers: { [questions[0].id]: { action } },
});

/** One tool as successive deployments define it. */
function deployments() {
  const [rounds, cancelled] = [[], vi.fn()];
  const deploy = (approval, more) =>
    defineTool({
      name: 'ship',
      description: '',
      approval,
      cancel: (_input, { state }) => cancelled(state),
      run: (_input, { state = 'start', ask }) => (
        rounds.push(state),
        state === 'start' ? ask('Where?', 'held') : 'shipped'
      ),
      ...more,
    });
  const settings = {
    none: deploy(false),
    waived: deploy(() => false),
    always: deploy(true),
    conditional: deploy(() => true),
    wrapped: requireApproval(deploy(false)),
    twice: requireApproval(deploy(true)),
  };
  return { rounds, cancelled, deploy, settings };
}
const [free, guarded] = [
  ['none', 'waived'],
  ['always', 'conditional', 'wrapped', 'twice'],
];
const pairs = (from, to) => from.flatMap((before) => to.map((after) => [before, after]));

test.each(pairs([...free, ...guarded], [...free, ...guarded]))(
  'a paused call goes on from %s to %s, each round once',
  async (before, after) => {
    for (let pauses = 1; ; pauses++) {
      const { rounds, settings } = deployments();
      let outcome = await run(settings[before], {});
      for (let i = 1; i < pauses && outcome.type === 'pause'; i++)
        outcome = await run(settings[before], {}, reply(outcome));
      if (outcome.type === 'result') return;
      const result = await run(settings[after], {}, { ...reply(outcome), onQuestion: () => ({ action: 'accept' }) });
      expect([textOf(result.content), rounds]).toEqual(['shipped', ['start', 'held']]);
    }
  },
);

test.each(pairs(free, guarded))(
  'from %s to %s, it asks before going on, and a refusal or a cancel gives up what it held',
  async (before, after) => {
    const { rounds, cancelled, settings } = deployments();
    const first = await run(settings[before], {});
    await cancel(settings[after], {}, first);
    const second = await run(settings[after], {}, reply(first));
    expect(second.questions).toMatchObject([{ kind: 'approval', call: { tool: 'ship' } }]);
    expect(textOf((await run(settings[after], {}, reply(second, 'decline'))).content)).toContain('had begun');
    expect([rounds, cancelled.mock.calls]).toEqual([['start'], [['held'], ['held']]]);
  },
);

test.each(pairs(guarded, free))('from %s to %s, an approval that was asked for still counts', async (before, after) => {
  const { rounds, settings } = deployments();
  const pause = await run(settings[before], {});
  expect((await run(settings[after], {}, pause)).questions).toEqual(pause.questions);
  expect((await run(settings[after], {}, reply(pause, 'decline'))).isError).toBe(true);
  expect(rounds).toEqual([]);
});

test('an interrupted call is still asked about after approval or its input has changed', async () => {
  const { rounds, deploy } = deployments();
  const saves = [];
  await run(deploy(false), {}, { save: (state) => void saves.push(state) });
  const approval = await run(deploy(true), {}, { state: saves[0] });
  expect((await run(deploy(true), {}, reply(approval))).questions[0].message).toContain('may or may not');
  const stricter = deploy(false, { input: { type: 'object', required: ['to'] } });
  expect(textOf((await run(stricter, {}, { state: saves[0] })).content)).toContain('do not call it again');
  expect(rounds).toEqual(['start']);
});

test('a misspelt or mistyped safeguard is refused', () => {
  const { deploy, settings } = deployments();
  expect(() => deploy(undefined, { aproval: true })).toThrow('defineTool has no option "aproval"');
  expect(() => deploy({ onAcept() {} })).toThrow('"onAcept"');
  expect(() => requireApproval(settings.none, { wen() {} })).toThrow('"wen"');
  expect(() => deploy(true, { repeatable: 'false' })).toThrow('true or false');
});

test.each([
  ['added', false, true],
  ['removed', true, false],
])('an approval %s around a wrapper of another name repeats nothing', async (_what, before, after) => {
  for (const approval of [false, true]) {
    const act = vi.fn(() => Promise.reject(new Error('crash')));
    const wrapper = { ...defineTool({ name: 'pay', description: '', approval, run: act }), name: 'outer' };
    const deployed = (guarded) => (guarded ? requireApproval(wrapper) : wrapper);
    const onQuestion = () => ({ action: 'accept' });
    let state;
    await run(deployed(before), {}, { onQuestion, save: (next) => void (state = next) }).catch(() => {});
    expect((await run(deployed(after), {}, { onQuestion, state })).content[0].text).toContain('was interrupted');
    expect(act).toHaveBeenCalledOnce();
  }
});

test('a call that is declined after its wrapper stopped needing approval does not run', async () => {
  const act = vi.fn();
  const wrapper = { ...defineTool({ name: 'pay', description: '', run: act }), name: 'outer' };
  const { state, questions } = await run(requireApproval(wrapper), {});
  const answers = { [questions[0].id]: { action: 'decline' } };
  expect(await run(wrapper, {}, { state, answers })).toMatchObject({ isError: true });
  expect(act).not.toHaveBeenCalled();
});
