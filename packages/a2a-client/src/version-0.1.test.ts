import { run } from '@ferrule/core';
import { expect, test, vi } from 'vitest';
import { startAgent } from './fixtures/servers.ts';
import { connect, remoteAgent } from './index.ts';

test('a 0.1 client that goes on with an ended task gets a new one under that name, in the same context', async () => {
  const { url } = await startAgent({
    async handler(turn) {
      if (turn.text === 'ask') return turn.ask('Well?');
      return turn.complete(`${turn.text} after ${(await turn.earlierTasks()).length}`);
    },
  });
  async function rpc(method, text) {
    const params = { id: 'chat', ...(text && { message: { role: 'user', parts: [{ text }] } }) };
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params });
    const { result } = await (
      await fetch(url, { method: 'POST', headers: { 'content-type': 'application/json' }, body })
    ).json();
    return [result.id, result.status.state, result.status.message?.parts[0].text];
  }
  for (let i = 0; i < 10; i++) {
    expect(await rpc('tasks/send', 'ask')).toEqual(['chat', 'input-required', 'Well?']);
    expect(await rpc('tasks/send', 'hi')).toEqual(['chat', 'completed', `hi after ${i}`]);
    expect(await rpc('tasks/get')).toEqual(['chat', 'completed', `hi after ${i}`]);
  }
  await rpc('tasks/send', 'ask');
  expect((await rpc('tasks/cancel'))[1]).toBe('canceled');
});

test('its stream holds data lines alone, as it drops any other frame', async () => {
  const { url } = await startAgent({ handler: (turn) => turn.complete('id: 1\nevent: x\n') });
  const params = { id: 'chat', message: { role: 'user', parts: [{ text: 'hi' }] } };
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tasks/sendSubscribe', params });
  const response = await fetch(url, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
  const events = (await response.text())
    .trim()
    .split('\n\n')
    .map((frame) => JSON.parse(frame.replace(/^data: /, '')).result);
  expect(events.at(-1)).toMatchObject({ final: true, status: { message: { parts: [{ text: 'id: 1\nevent: x\n' }] } } });
});

test.each([
  ['0.1', 'tasks/get'],
  ['0.3', 'message/stream'],
  ['1.0', 'SendStreamingMessage'],
])('in %s, an answer for a cancelled task begins with %s, and is no new request', async (version, firstMethod) => {
  const methods = [];
  const recording = (url, init) => {
    if (init?.body) methods.push(JSON.parse(init.body).method);
    return fetch(url, init);
  };
  const handler = vi.fn((turn) => turn.ask('Which?'));
  const { url } = await startAgent({ handler });
  const tool = await remoteAgent(url, { versions: [version], binding: 'JSONRPC', fetch: recording });
  const { id, state, questions } = await run(tool, { message: 'go' });
  await (await connect(url, { versions: [version] })).cancelTask(state.taskId);
  methods.length = 0;
  const answers = { [questions[0].id]: { action: 'accept', value: 'all' } };
  expect(await run(tool, { message: 'go' }, { id, state, answers })).toMatchObject({ isError: true });
  expect(methods[0]).toBe(firstMethod);
  expect(handler).toHaveBeenCalledOnce();
});
