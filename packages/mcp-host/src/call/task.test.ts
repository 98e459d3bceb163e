import { MODERN, raw, rpcError, said } from '@ferrule/check-helpers/raw-mcp';
import { cancel } from '@ferrule/core';
import { crashAtEverySave } from '@ferrule/core/testing';
import { expect, test } from 'vitest';
import { call, eventually, hostOf, paused, text } from '../fixtures/harness.ts';
import { form } from '../fixtures/servers.ts';

function tasks(first: object) {
  const task = { now: first as object | undefined };
  const server = raw({
    version: MODERN,
    on: {
      'tools/call': () => ({ resultType: 'task', taskId: 't1', status: 'working' }),
      'tasks/get': () =>
        task.now ? { taskId: 't1', pollIntervalMs: 1, ...task.now } : Promise.reject(rpcError(-32602, 'No such task')),
      'tasks/cancel': () => ({}),
      'tasks/update'({ inputResponses }) {
        task.now = { status: 'completed', result: said(inputResponses.from.content.airport) };
        return {};
      },
    },
  });
  return { task, server, start: () => hostOf({ s: { server: server.server } }) };
}

/** Stops the run once it is polling, and gives what was saved. */
async function interrupted(host, reason: string) {
  const controller = new AbortController();
  const where = { id: 'call', state: undefined };
  const onEvent = (event) => event.message === 'Baking' && controller.abort(reason);
  const running = call(
    host,
    's__act',
    {},
    { id: 'call', signal: controller.signal, onEvent, save: (state) => void (where.state = state) },
  );
  await expect(running).rejects.toMatchObject({ reason });
  return where;
}

const working = { status: 'working', statusMessage: 'Baking' };

test.each(['shutdown', 'yield'])(
  'after a %s a new host goes on with the task, unasked and with no second call',
  async (reason) => {
    const { task, server, start } = tasks(working);
    const first = await start();
    const where = await interrupted(first, reason);
    await first.close();
    task.now = { status: 'completed', result: said('Bread') };
    expect(text(await call(await start(), 's__act', {}, where))).toBe('Bread');
    expect([server.got('tools/call').length, server.got('tasks/cancel').length]).toEqual([1, 0]);
  },
);

test('a task outlives its connection', async () => {
  const { task, server, start } = tasks(working);
  const running = call(await start(), 's__act');
  await eventually(() => expect(server.got('tasks/get')).not.toEqual([]));
  await server.drop();
  task.now = { status: 'failed', error: { code: 1, message: 'Burnt' } };
  expect(text(await running)).toBe('MCP server "s": its task failed: Burnt.');
});

test("a task's question is a pause, answered from a new host", async () => {
  const { start } = tasks({
    status: 'input_required',
    inputRequests: { from: { method: 'elicitation/create', params: form('Where?') } },
  });
  const open = paused(await call(await start(), 's__act'));
  expect(text(await call(await start(), 's__act', {}, open.accept({ airport: 'LAX' })))).toBe('LAX');
});

test('a cancel reaches the task, running or stopped', async () => {
  const { server, start } = tasks(working);
  const host = await start();
  await interrupted(host, 'cancel');
  expect(server.got('tasks/cancel')).toMatchObject([{ taskId: 't1' }]);
  await cancel((await host.tools())[0], {}, await interrupted(host, 'shutdown'));
  expect(server.got('tasks/cancel')).toHaveLength(2);
});

test('a task that the server has forgotten counts as an interruption', async () => {
  const { task, server, start } = tasks(undefined);
  const host = await start();
  const doubt = paused(await call(host, 's__act'));
  expect(doubt.question.message).toMatch(/may or may not/);
  task.now = { status: 'completed', result: said('Bread') };
  expect(text(await call(host, 's__act', {}, doubt.accept({ choice: 'run-again' })))).toBe('Bread');
  expect(server.got('tools/call')).toHaveLength(2);
});

test('a crash at any save never sends the call twice unasked', async () => {
  const inputRequests = { from: { method: 'elicitation/create', params: form('Where?') } };
  const { crashes } = await crashAtEverySave(() => {
    const { server, start } = tasks({ status: 'input_required', inputRequests });
    return {
      createTool: async () => (await (await start()).tools())[0],
      input: {},
      onQuestion: () => ({ action: 'accept' }),
      check({ result, questions }) {
        const doubted = questions.some(({ message }) => message.includes('may or may not'));
        expect(text(result)).toMatch(doubted ? /gave it up/ : /^SFO$/);
        expect(server.got('tools/call').length).toBeOneOf(doubted ? [0, 1] : [1]);
      },
    };
  });
  expect(crashes).toBeGreaterThan(8);
});
