// Waiting is free, and stopping is not cancelling.
import { join } from 'node:path';
import { connect } from '@ferrule/a2a-client';
import { answersPart, readQuestions, textOf, TOOL_EXTENSION } from '@ferrule/a2a-protocol';
import { memoryStore } from '@ferrule/a2a-server';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import { createAgent } from '@ferrule/agent';
import { createQuestion, defineTool } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { defineWorkflow } from '@ferrule/workflow';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { agent, asking, delegating, eventually, scratchFolder, served } from '../fixtures/agents.ts';
import { serve } from '../index.ts';

const DAY = 86_400_000;
const tool = (name, work, more) => defineTool({ name, description: '', run: work, ...more });
const workflow = (body) => defineWorkflow({ name: 'job', description: '', run: (_input, flow) => body(flow) });
const start = async (client) =>
  (
    await client.send({
      message: { messageId: crypto.randomUUID(), role: 'ROLE_USER', parts: [{ text: 'go' }] },
      configuration: { returnImmediately: true },
    })
  ).task;
const once = (client, id, check) =>
  eventually(async () => {
    const task = await client.getTask(id);
    check(task);
    return task;
  });
const completed = (client, id) => once(client, id, ({ status }) => expect(status.state).toBe('TASK_STATE_COMPLETED'));
const asleep = (client, id) =>
  once(client, id, ({ status }) => expect(status.message.metadata[TOOL_EXTENSION].waiting).toBeDefined());
const answer = (task) => ({
  taskId: task.id,
  parts: [answersPart({ [readQuestions(task.status.message)[0].id]: { action: 'accept', value: { seats: 1 } } })],
});

describe('a wait', () => {
  test('of a month holds no turn, and says when it ends', async () => {
    const entered = vi.fn((flow) => flow.sleep('month', 30 * DAY));
    const { url } = await served(workflow(entered), { limits: { runningTurns: 1 } });
    for (let call = 0; call < 3; call++) {
      const response = await eventually(async () => {
        const sent = await fetch(`${url}/tools/job`, { method: 'POST', body: '{}' });
        expect(sent.status).toBe(202);
        return sent;
      });
      const { status, until } = await response.json();
      expect([status, Math.round((Date.parse(until) - Date.now()) / DAY)]).toEqual(['working', 30]);
    }
    expect(entered).toHaveBeenCalledTimes(3);
  });

  test('ends after restarts, as the same caller, with its files and a fresh app', async () => {
    const file = join(scratchFolder(), 'tasks.db');
    const job = workflow((flow) =>
      flow
        .sleep('nap', 2500)
        .then(() => `${flow.caller.id} ${flow.tenant} ${flow.app.build} ${flow.attachments[0].name}`),
    );
    const open = async (build) => {
      const server = await served(job, {
        store: sqliteStore(file),
        authenticate: () => ({ id: 'ann' }),
        app: () => ({ build }),
      });
      return [server, await connect(server.url, { tenant: 'acme' })];
    };
    let [server, client] = await open(1);
    const parts = [{ data: {} }, { raw: 'AA==', mediaType: 'image/png', filename: 'a.png' }];
    const { task } = await client.send({
      tenant: 'acme',
      message: { messageId: 'm', role: 'ROLE_USER', parts },
      configuration: { returnImmediately: true },
    });
    await asleep(client, task.id);
    await server.close();
    [server, client] = await open(2);
    expect(textOf((await completed(client, task.id)).artifacts[0].parts)).toBe('ann acme 2 a.png');
  });

  test('beside a question goes on by itself, and its looks add nothing to the log', async () => {
    let [looks, isSignedIn] = [0, false];
    const signIn = {
      name: 'sign_in',
      description: '',
      inputSchema: {},
      async call(_input, { state = createQuestion({ kind: 'auth', message: 'Sign in', path: ['sign_in'] }) }) {
        looks++;
        return isSignedIn
          ? { type: 'result', content: [{ type: 'text', text: 'in' }] }
          : { type: 'pause', questions: [state], state, retryAfterMs: 10 };
      },
    };
    const client = await connect((await served(delegating('lead', signIn), { shareSteps: true })).url);
    const { task } = await client.send('go');
    await eventually(() => expect(looks).toBeGreaterThan(4));
    expect(await client.getTask(task.id)).toMatchObject({ status: task.status, history: task.history });
    isSignedIn = true;
    expect(textOf((await completed(client, task.id)).artifacts[0].parts)).toBe('in');
  });

  test.each(['is slow', 'is repeated'])('whose turn %s lets no expiry overtake an accepted answer', async (how) => {
    const store = memoryStore();
    const [woken, proceed] = [Promise.withResolvers(), Promise.withResolvers()];
    const pay = tool('pay', () => 'paid', { approval: { expiresInMs: DAY } });
    const job = workflow(
      async (flow) => (await Promise.all([flow.call('pay', pay, {}), flow.sleep('nap', DAY / 2)]))[0],
    );
    const app = vi.fn(() => (app.mock.calls.length === 2 ? (woken.resolve(), proceed.promise) : {}));
    const first = await served(job, { store, app, limits: { stopMs: 1 } });
    let client = await connect(first.url);
    const { task } = await client.send('go');
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 0.75 * DAY, shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    await woken.promise;
    await client.send({ message: { messageId: 'm', ...answer(task) }, configuration: { returnImmediately: true } });
    vi.setSystemTime(Date.now() + DAY);
    if (how === 'is slow') proceed.resolve({});
    else {
      await first.close({ graceMs: 0 });
      client = await connect((await served(job, { store })).url);
    }
    expect(textOf((await completed(client, task.id)).artifacts[0].parts)).toBe('paid');
  });

  test('is cancelled down its tree', async () => {
    const onCancel = vi.fn();
    const poll = tool('poll', () => ({ type: 'pause', questions: [], state: 'job-1', retryAfterMs: DAY }), {
      cancel: onCancel,
    });
    const client = await connect((await served(delegating('lead', poll))).url);
    await client.cancelTask((await asleep(client, (await start(client)).id)).id);
    await eventually(() => expect(onCancel.mock.calls).toMatchObject([[{}, { state: 'job-1' }]]));
  });

  test('stays in the process on a store of the released contract', async () => {
    const store = { open: async (context) => ({ ...(await memoryStore().open(context)) }) };
    const client = await connect(
      (
        await served(
          workflow((flow) => flow.sleep('nap', 2100).then(() => 'rested')),
          { store },
        )
      ).url,
    );
    expect(textOf((await client.send('go')).task.artifacts[0].parts)).toBe('rested');
    await expect(
      serve(
        tool('t', () => 1),
        { store, schedules: [{ name: 'n', cron: '* * * * *' }] },
      ),
    ).rejects.toThrow('no wake-ups');
  });
});

describe('closing', () => {
  test('lets an action finish, starts no other, and asks nobody afterwards', async () => {
    const file = join(scratchFolder(), 'tasks.db');
    const [paying, second] = [Promise.withResolvers(), vi.fn(() => 'mailed')];
    const pay = vi.fn(
      (_input, { signal }) => (
        paying.resolve(),
        new Promise((resolve) => setTimeout(() => resolve(`aborted: ${signal.aborted}`), 400))
      ),
    );
    const shop = () => agent('shop', [tool('pay', pay), tool('mail', second)], { name: 'pay' }, { name: 'mail' });
    const first = await served(shop(), { store: sqliteStore(file) });
    const { id } = await start(await connect(first.url));
    await paying.promise;
    await first.close();
    expect(second).not.toHaveBeenCalled();
    await completed(await connect((await served(shop(), { store: sqliteStore(file) })).url), id);
    expect([pay.mock.settledResults.map(({ value }) => value), second.mock.calls.length]).toEqual([
      ['aborted: false'],
      1,
    ]);
  });

  test.each(['a model', 'a waiting tool'])('does not wait for %s', async (what) => {
    const reached = Promise.withResolvers();
    const hang = (signal) =>
      new Promise(
        (_resolve, reject) => (reached.resolve(), signal.addEventListener('abort', () => reject(signal.reason))),
      );
    const job = tool('job', (_input, { save, signal }) => save(1, { waiting: true }).then(() => hang(signal)));
    const lead =
      what === 'a model'
        ? createAgent({ name: 'lead', description: '', model: scriptedModel([({ signal }) => hang(signal)]) })
        : delegating('lead', job);
    const server = await served(lead);
    await start(await connect(server.url));
    await reached.promise;
    await expect(server.close({ graceMs: 3_600_000 })).resolves.toBeUndefined();
  });
});

describe('a renamed agent', () => {
  async function pausedThenRenamed(formerNames) {
    const store = memoryStore();
    const { seats, cancelled } = asking();
    const named = (name, more) =>
      createAgent({
        name,
        description: '',
        tools: [seats],
        model: scriptedModel([{ name: 'seats' }, 'Booked.']),
        ...more,
      });
    const first = await served(named('shop'), { store });
    const { task } = await (await connect(first.url)).send('go');
    await first.close();
    return { task, cancelled, client: await connect((await served(named('store', { formerNames }), { store })).url) };
  }

  test('goes on under `formerNames`', async () => {
    const { task, client } = await pausedThenRenamed(['shop']);
    expect(textOf((await client.send(answer(task))).task.artifacts[0].parts)).toBe('Booked.');
  });

  test('otherwise keeps its task open, and can still cancel the work below', async () => {
    const { task, client, cancelled } = await pausedThenRenamed();
    await expect(client.send(answer(task))).rejects.toThrow('formerNames');
    await client.cancelTask(task.id);
    await eventually(() => expect(cancelled).toHaveBeenCalledOnce());
  });
});

describe('a schedule', () => {
  const everySecond = { name: 'beat', cron: '* * * * * *', input: { n: 1 }, caller: { id: 'ops' } };
  const ticksOf = async (url) =>
    (await (await connect(url)).listTasks()).tasks
      .map(({ history }) => Date.parse(history[0].metadata[TOOL_EXTENSION].schedule.tick))
      .sort((a, b) => a - b);
  const authenticate = () => ({ id: 'ops' });

  test('fires once for each tick on two servers, as its caller', async () => {
    const [store, beat] = [memoryStore(), vi.fn(({ n }, { caller }) => `${caller.id} ${n}`)];
    const [one] = await Promise.all(
      [1, 2].map(() => served(tool('beat', beat), { store, authenticate, schedules: [everySecond] })),
    );
    await eventually(() => expect(beat.mock.calls.length).toBeGreaterThan(2));
    const ticks = await ticksOf(one.url);
    expect([new Set(ticks).size, beat.mock.results[0].value]).toEqual([ticks.length, 'ops 1']);
  });

  test('collapses the ticks that it missed into one', async () => {
    const file = join(scratchFolder(), 'tasks.db');
    const open = () =>
      served(
        tool('beat', () => 1),
        { store: sqliteStore(file), authenticate, schedules: [everySecond] },
      );
    await (await open()).close();
    const closedAt = Date.now();
    await new Promise((resolve) => setTimeout(resolve, 3100));
    const openedAt = Date.now();
    const { url } = await open();
    await eventually(async () => expect((await ticksOf(url)).at(-1)).toBeGreaterThan(openedAt));
    const missed = (await ticksOf(url)).filter((tick) => tick > closedAt + 1000 && tick < openedAt);
    expect([missed, (await ticksOf(url))[0] <= closedAt + 1000]).toEqual([[], true]);
  });

  test.each([
    [{ cron: '61 * * * *' }, 'cannot be read'],
    [{ cron: 'nightly' }, 'cannot be read'],
    [{ cron: '0 0 31 2 *' }, 'would never run'],
    [{ timeZone: 'Europe/Atlantis' }, 'cannot be read'],
    [{ tool: 'other' }, 'is not served'],
    [{ tenant: 'other' }, 'not in `tenants`'],
    [{ input: 5 }, 'does not take'],
    [{ timezone: 'UTC' }, 'has no option "timezone"'],
  ])('with %j is refused at the start', async (change, problem) => {
    await expect(
      serve(
        tool('beat', () => 1),
        { tenants: ['acme'], schedules: [{ ...everySecond, ...change }] },
      ),
    ).rejects.toThrow(problem);
  });
});
