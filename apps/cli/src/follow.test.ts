import { connect } from '@ferrule/a2a-client';
import { expect, test } from 'vitest';
import { eventsOf } from './follow.ts';

test('a task of an agent that refuses subscriptions is followed to its end', async () => {
  const url = 'http://localhost';
  const supportedInterfaces = [{ url, protocolBinding: 'JSONRPC', protocolVersion: '1.0' }];
  const card = { name: 'a', description: 'b', version: '1', capabilities: { streaming: true }, supportedInterfaces };
  const states = ['TASK_STATE_WORKING', 'TASK_STATE_WORKING', 'TASK_STATE_COMPLETED'];
  async function fetch(input, init) {
    const request = new Request(input, init);
    if (request.method === 'GET') return Response.json(card);
    const { id, method } = await request.json();
    if (method !== 'GetTask') return Response.json({ jsonrpc: '2.0', id, error: { code: -32004, message: 'No' } });
    return Response.json({
      jsonrpc: '2.0',
      id,
      result: { id: 't', contextId: 'c', status: { state: states.shift() } },
    });
  }
  const events = await Array.fromAsync(eventsOf(await connect(url, { fetch }), 't', new AbortController().signal));
  expect(events.map(({ task, statusUpdate }) => (task ?? statusUpdate).status.state)).toEqual([
    'TASK_STATE_WORKING',
    'TASK_STATE_COMPLETED',
  ]);
});
