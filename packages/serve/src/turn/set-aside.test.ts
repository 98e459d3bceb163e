// Questions survive: an accepted answer is kept while its question is out of view.
import { join } from 'node:path';
import { remoteAgent } from '@ferrule/a2a-client';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import { createQuestion, defineTool } from '@ferrule/core';
import { expect, test, vi } from 'vitest';
import { agent, delegating, eventually, scratchFolder, served } from '../fixtures/agents.ts';
import { desk } from '../fixtures/staff.ts';
import { afterPause, withAnswers } from './set-aside.ts';

const ACCEPT = { action: 'accept' };

async function approve(people, who, callId, tool) {
  const isAbout = ({ call }) => call.tool === tool;
  const { id } = await eventually(async () => {
    const { questions } = await people[who].get(who === 'ann' ? `/calls/${callId}` : '/inbox');
    expect(questions.some(isAbout)).toBe(true);
    return questions.find(isAbout);
  });
  if (who !== 'ann') return expect((await people[who].post(`/inbox/${id}`, ACCEPT)).code).toBe(200);
  // The reply waits for the turn, which the restart cuts short.
  void people.ann.post(`/calls/${callId}/answers`, { [id]: ACCEPT }).catch(() => {});
  await people.ann.call(callId, 'working');
}

test.each([
  ['mia', 'ann'],
  ['ann', 'mia'],
  ['mia', 'max'],
])('while an agent below works on the answer of %s, that of %s outlives a restart', async (first, second) => {
  const shipped = Promise.withResolvers();
  const [ship, bill] = [vi.fn(() => shipped.promise), vi.fn(() => 'billed')];
  const tools = Object.entries({ ship, bill }).map(([name, run]) =>
    defineTool({ name, description: '', approval: true, run }),
  );
  const calls = tools.map(({ name }) => ({ name, input: {} }));
  const below = await served(agent('below', tools, calls));
  const file = join(scratchFolder(), 'tasks.db');
  const answerers = { ship: first, bill: second };
  const audienceOf = ({ call }) => (answerers[call.tool] === 'ann' ? undefined : 'manager');
  const open = async () =>
    desk(delegating('front', await remoteAgent(below.url)), { store: sqliteStore(file), audienceOf });

  const before = await open();
  const { id } = await before.ann.post('/tools/front', { message: 'go' });
  await approve(before, first, id, 'ship');
  await eventually(() => expect(ship).toHaveBeenCalled());
  await approve(before, second, id, 'bill');
  await before.close();
  const after = await open();
  shipped.resolve('shipped');

  expect((await after.ann.call(id, 'completed')).output).toBe('shipped|billed');
  expect([ship.mock.calls.length, bill.mock.calls.length]).toEqual([1, 1]);
});

const question = createQuestion({ kind: 'approval', message: 'Pay?', call: { tool: 'pay', input: { amount: 5 } } });
const withdrawn = afterPause([], { asked: [], withdrawn: [question] });
const answered = withAnswers(withdrawn, { [question.id]: ACCEPT });

test('a kept answer waits for its question, and is given once', () => {
  const waiting = afterPause(answered, { asked: [], withdrawn: [] });
  const due = afterPause(waiting, { asked: [question], withdrawn: [] });
  expect(due).toEqual([{ state: 'due', question, answer: ACCEPT }]);
  expect(afterPause(due, { asked: [question], withdrawn: [] })).toEqual([]);
});

test('a kept answer does not answer another call that comes under the same id', () => {
  const changed = { ...question, call: { tool: 'pay', input: { amount: 500 } } };
  expect(afterPause(answered, { asked: [changed], withdrawn: [] })).toEqual([]);
});

test('a question that got no answer is forgotten, and one for a credential is never set aside', () => {
  expect(afterPause(withAnswers(withdrawn, {}), { asked: [], withdrawn: [] })).toEqual([]);
  expect(afterPause([], { asked: [], withdrawn: [{ ...question, kind: 'auth' }] })).toEqual([]);
});
