import { join } from 'node:path';
import { connect } from '@ferrule/a2a-client';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import { createAgent } from '@ferrule/agent';
import { defineTool, textOf } from '@ferrule/core';
import { describe, expect, test, vi } from 'vitest';
import { charging, eventually, hanging, scratchFolder } from '../fixtures/agents.ts';
import { desk, headersOf, refunding, STORES } from '../fixtures/staff.ts';

const reply = (content) => ({ message: { role: 'assistant', content: [content] } });
const said = ({ messages }) => messages.filter(({ role }) => role === 'user').map(({ content }) => textOf(content));

/** Calls its tool once, and then replies with all that the user has said. */
function listener(tool, beforeReply = async () => {}) {
  async function generate(request) {
    if (!request.messages.some(({ role }) => role === 'tool'))
      return reply({ type: 'tool-call', id: 'c1', name: tool.name, input: { amount: 1 } });
    await beforeReply();
    return reply({ type: 'text', text: said(request).join('|') });
  }
  return createAgent({ name: 'listener', description: '', tools: [tool], model: { name: 'm', generate } });
}

function gate() {
  const { promise, resolve: open } = Promise.withResolvers();
  const wait = vi.fn(() => promise);
  return { open, wait, reached: () => eventually(() => expect(wait).toHaveBeenCalled()) };
}

async function begin(tool, options) {
  const server = await desk(tool, { whenBusy: 'steer', ...options });
  const client = await connect(server.url, { headers: headersOf('ann') });
  const send = async (text, more?) => {
    const message = { messageId: text, role: 'ROLE_USER', parts: [{ text }], ...more };
    return (await client.send({ message, configuration: { returnImmediately: true } })).task;
  };
  return { ...server, client, send };
}

describe.each(STORES)('on %s', (_name, storeOf) => {
  test('messages sent during a call reach the next model request, in order and once', async () => {
    const { open, wait, reached } = gate();
    const { send, ann, client } = await begin(listener(defineTool({ name: 'slow', description: '', run: wait })), {
      store: storeOf(),
    });
    const { id: taskId } = await send('Book Rome');
    await reached();
    for (const text of ['No, Milan', 'No, Milan', 'By train']) await send(text, { taskId });
    open('ok');
    expect((await ann.call(taskId, 'completed')).output).toMatch(/^Book Rome\|No, Milan\W+By train$/);
    const { history } = await client.getTask(taskId);
    expect(history.filter(({ role }) => role === 'ROLE_USER').map(({ messageId }) => messageId)).toEqual([
      'Book Rome',
      'No, Milan',
      'By train',
    ]);
  });

  test('a message sent during the last model request is not lost', async () => {
    const { open, wait, reached } = gate();
    const { send, ann } = await begin(listener(defineTool({ name: 'quick', description: '', run: () => 'ok' }), wait), {
      store: storeOf(),
    });
    const { id: taskId } = await send('Book Rome');
    await reached();
    await send('No, Milan', { taskId });
    open();
    expect((await ann.call(taskId, 'completed')).output).toContain('No, Milan');
    await expect(send('Too late', { taskId })).rejects.toThrow(/completed|ended|terminal/i);
  });
});

test('a message survives a restart, and never answers a manager’s question', async () => {
  const file = join(scratchFolder(), 'tasks.db');
  const { refund, paid } = refunding();
  const first = await begin(listener(refund), { store: sqliteStore(file) });
  const { id: taskId } = await first.send('Refund me');
  await first.mia.questions();
  await first.send('yes', { taskId });
  await first.close();

  const { ann, mia } = await begin(listener(refund), { store: sqliteStore(file) });
  expect(paid).not.toHaveBeenCalled();
  await mia.post(`/inbox/${(await mia.questions())[0].id}`, { action: 'accept' });
  expect((await ann.call(taskId, 'completed')).output).toBe('Refund me|yes');
});

test('while the caller is asked, their message is the answer', async () => {
  const { send, ann } = await begin(listener(charging().charge));
  const { id: taskId } = await send('Charge me');
  await ann.call(taskId, 'waiting');
  const refusal = await send('Also a taxi', { taskId }).catch((error) => error);
  await send(/approve \w+/.exec(refusal.message)[0], { taskId });
  expect((await ann.call(taskId, 'completed')).output).toBe('Charge me');
});

test.each([
  ['by default', (hang) => listener(hang), { whenBusy: undefined }],
  ['by a tool that has no model', (hang) => hang, {}],
])('a message to a working task is refused %s', async (_name, wrap, options) => {
  const { hang, started } = hanging();
  const { send } = await begin(wrap(hang), options);
  const { id: taskId } = await send('{}');
  await eventually(() => expect(started).toHaveBeenCalled());
  await expect(send('more', { taskId })).rejects.toThrow(/work/i);
});

test('an agent that is served beside other tools is steered during its first model request', async () => {
  const { open, wait, reached } = gate();
  const generate = async (request) => (await wait(), reply({ type: 'text', text: said(request).join('|') }));
  const agent = createAgent({ name: 'listener', description: '', model: { name: 'm', generate } });
  const { send, ann } = await begin([agent, hanging().hang]);
  const { id: taskId } = await send('Book Rome');
  await reached();
  await send('No, Oslo', { taskId });
  open();
  expect((await ann.call(taskId, 'completed')).output).toBe('Book Rome|No, Oslo');
});
