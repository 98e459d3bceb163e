// What happens to open calls when their tools go away, come back or are renamed.
import { cancel, defineTool, FerruleError, requireApproval, run, textOf } from '@ferrule/core';
import { scriptedModel, skippingClock } from '@ferrule/core/testing';
import { describe, expect, test, vi } from 'vitest';
import { createAgent } from '../index.ts';

const go = { message: 'go' };
const tool = (name, work, more) => defineTool({ name, description: '', run: work, ...more });
const report = ({ messages }) =>
  messages
    .at(-1)
    .content.map(({ content }) => textOf(content))
    .join('|');
const agent = (tools, calls, more) =>
  createAgent({ name: 'lead', description: '', tools, model: scriptedModel([calls, report]), ...more });
const answering = ({ id, state, questions }, answer) => ({
  id,
  state: JSON.parse(JSON.stringify(state)),
  answers: { [questions[0].id]: { action: 'accept', ...answer } },
});
const host = { waitUpToMs: 0, routesAudiences: true };
const said = (result) => textOf(result.content);

function flakySource(...tools) {
  const source = {
    isUp: true,
    tools: async () => (source.isUp ? tools : []),
    find: async () => (source.isUp ? undefined : Promise.reject(new FerruleError('absent', 'down'))),
  };
  const { isUp: _, ...members } = source;
  return [source, members];
}

describe('a source that is down', () => {
  test.each([undefined, 'manager'])(
    'makes an approved call wait, and the approval (audience %s) is kept past its expiry',
    async (audience) => {
      const [clock, pay] = [skippingClock(), vi.fn(() => 'paid')];
      const [server, source] = flakySource(tool('pay', pay, { approval: { audience, expiresInMs: 1000 } }));
      const lead = agent([source], { name: 'pay' });
      const asked = await run(lead, go, { clock });
      server.isUp = false;
      const waiting = await run(lead, go, { ...answering(asked), clock, host });
      expect([waiting.questions, waiting.retryAfterMs, pay.mock.calls]).toEqual([[], 250, []]);
      server.isUp = true;
      clock.skip(5000);
      expect(said(await run(lead, go, { id: waiting.id, state: waiting.state, clock }))).toBe('paid');
    },
  );

  test('does not hide that a call was interrupted', async () => {
    const [server, source] = flakySource(tool('pay', () => stop.abort()));
    const [lead, stop, clock] = [agent([source], { name: 'pay' }), new AbortController(), skippingClock()];
    let state;
    await run(lead, go, { signal: stop.signal, save: (next) => void (state = next) }).catch(() => {});
    server.isUp = false;
    const waiting = await run(lead, go, { state, clock, host });
    server.isUp = true;
    expect((await run(lead, go, { state: waiting.state, clock })).questions).toMatchObject([{ interrupted: true }]);
  });

  test('is asked about after `absentMs`', async () => {
    const clock = skippingClock(new Date(0));
    const [server, source] = flakySource(tool('pay', () => 'paid', { approval: true }));
    const lead = agent([source], { name: 'pay' }, { limits: { absentMs: 10_000 } });
    const asked = await run(lead, go, { clock });
    server.isUp = false;
    const stuck = await run(lead, go, { ...answering(asked), clock });
    expect([clock.now(), stuck.questions[0].path]).toEqual([10_000, ['lead', 'pay']]);
    expect(said(await run(lead, go, { ...answering(stuck), clock }))).toContain('gave it up. This call did not run.');
    server.isUp = true;
    expect(said(await run(lead, go, { ...answering(stuck, { value: { choice: 'try-again' } }), clock }))).toBe('paid');
  });

  test('is not needed to decline', async () => {
    const [server, source] = flakySource(tool('pay', () => 'paid', { approval: true }));
    const lead = agent([source], { name: 'pay' });
    const asked = await run(lead, go);
    server.isUp = false;
    expect(said(await run(lead, go, answering(asked, { action: 'decline' })))).toContain('declined, so it did not run');
  });
});

describe('a renamed tool', () => {
  const named = (name, more) => agent([tool(name, () => 'paid', { approval: true, ...more })], { name: 'pay' });

  test.each(['accept', 'decline'])('that only waited for approval did not run, on %s', async (action) => {
    const result = await run(named('charge'), go, answering(await run(named('pay'), go), { action }));
    expect([said(result), result.cancelPending]).toEqual([
      'pay is no longer available. This call did not run.',
      undefined,
    ]);
  });

  test('goes on under `formerNames`, with the same approval', async () => {
    expect(said(await run(named('charge', { formerNames: ['pay'] }), go, answering(await run(named('pay'), go))))).toBe(
      'paid',
    );
  });

  test('is cancelled under `formerNames`', async () => {
    const onCancel = vi.fn();
    const holding = (name, formerNames) =>
      agent([tool(name, (_input, { ask }) => ask('Well?'), { cancel: onCancel, formerNames })], { name: 'pay' });
    const pause = await run(holding('pay'), go);
    await expect(cancel(holding('charge'), go, pause)).rejects.toMatchObject({ retryable: true });
    await cancel(holding('charge', ['pay']), go, pause);
    expect(onCancel).toHaveBeenCalledOnce();
  });
});

test('a question does not wait for a repeatable sibling that ignores its signal', async () => {
  const search = vi
    .fn()
    .mockReturnValueOnce(new Promise(() => {}))
    .mockReturnValue('found');
  const lead = agent(
    [tool('pay', () => 'paid', { approval: true }), tool('search', search, { repeatable: true })],
    [{ name: 'pay' }, { name: 'search' }],
  );
  expect(said(await run(lead, go, answering(await run(lead, go))))).toBe('paid|found');
});

test('a sub-agent that fails after an action tells its parent what ran', async () => {
  const model = scriptedModel([
    { name: 'refund', input: { order: 'A' } },
    () => Promise.reject(new Error('overloaded')),
  ]);
  const aide = createAgent({
    name: 'aide',
    description: '',
    model,
    tools: [tool('refund', () => 'paid', { approval: true })],
  });
  const lead = agent([aide], { name: 'aide', input: go });
  expect(said(await run(lead, go, answering(await run(lead, go))))).toBe(
    'aide failed: overloaded\nBefore that, these of its own calls had run, and are not undone:\nrefund {"order":"A"}',
  );
});

test("approval around an agent holds for the agent's invoke", async () => {
  const pay = vi.fn();
  const guarded = requireApproval(agent([tool('pay', pay)], { name: 'pay' }));
  await expect(guarded.invoke(go)).rejects.toMatchObject({ code: 'unanswered' });
  expect(pay).not.toHaveBeenCalled();
  await guarded.invoke(go, { onQuestion: () => ({ action: 'accept' }) });
  expect(pay).toHaveBeenCalledOnce();
});

test('a source never approves for an audience', async () => {
  const approves = vi.fn(async () => true);
  const lead = agent(
    [tool('pay', () => 'paid', { approval: { audience: 'manager' } }), { tools: async () => [], approves }],
    { name: 'pay' },
  );
  expect([(await run(lead, go)).type, approves.mock.calls]).toEqual(['pause', []]);
});
