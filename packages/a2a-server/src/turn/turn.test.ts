import { setImmediate as tick } from 'node:timers/promises';
import { textOf } from '@ferrule/a2a-protocol';
import { pino } from 'pino';
import { describe, expect, test } from 'vitest';
import { create, NOW, say, stopped, until } from '../fixtures/support.ts';
import { A2AError, memoryStore } from '../index.ts';

const run = async (handler, options = {}) =>
  (await (await create({ handler, ...options })).service.sendMessage(say('hi'))).task!;

describe('endings', () => {
  test.each([
    ['complete', 'COMPLETED'],
    ['fail', 'FAILED'],
    ['reject', 'REJECTED'],
    ['ask', 'INPUT_REQUIRED'],
    ['requireAuth', 'AUTH_REQUIRED'],
  ])('%s ends in %s, with its message and metadata', async (method, state) => {
    const options = { metadata: { cost: 3 } };
    const task = await run((turn) =>
      turn[method]('Why.', ...(state.endsWith('REQUIRED') ? ['private', options] : [options])),
    );
    expect(task).toMatchObject({
      status: { state: `TASK_STATE_${state}`, message: { role: 'ROLE_AGENT', parts: [{ text: 'Why.' }] } },
      ...options,
    });
    expect(JSON.stringify(task)).not.toContain('private');
  });

  test('an exception is logged and never shown, unless it is meant for the caller', async () => {
    const lines = [];
    const logger = pino({}, { write: (line) => lines.push(JSON.parse(line)) });
    const task = await run(() => Promise.reject(new Error('password=hunter2')), { logger });
    expect(task.status.state).toBe('TASK_STATE_FAILED');
    expect(JSON.stringify(task)).not.toContain('hunter2');
    expect(lines).toMatchObject([{ taskId: task.id, err: { message: 'password=hunter2' } }]);
    const meant = await run(() => Promise.reject(new A2AError('INVALID_PARAMS', 'No such city.')));
    expect(textOf(meant.status.message!.parts)).toBe('No such city.');
  });

  test('a reply after an artifact completes the task instead', async () => {
    const task = await run(async (turn) => {
      await turn.artifact({ parts: [{ text: 'a' }] });
      await turn.reply('Done.');
    });
    expect(task).toMatchObject({
      status: { message: { parts: [{ text: 'Done.' }] } },
      artifacts: [{ parts: [{ text: 'a' }] }],
    });
  });

  test('calls after the end reject, and harm nothing when not awaited', async () => {
    let late;
    const task = await run((turn) => {
      void turn.complete();
      void turn.status('ignored');
      late = turn.save(1);
    });
    await expect(late).rejects.toThrow(/already ended/);
    expect(task.history).toHaveLength(1);
  });
});

describe('artifacts', () => {
  const chunk = (text) => ({ artifactId: 'a', parts: [{ text }] });

  test('appending to a new id creates it, and says so on the wire', async () => {
    const { service } = await create({
      async handler(turn) {
        for (const text of ['x', 'y']) await turn.artifact(chunk(text), { append: true });
      },
    });
    const events = await Array.fromAsync(service.sendStreamingMessage(say('hi')));
    expect(events.flatMap(({ artifactUpdate }) => (artifactUpdate ? [artifactUpdate.append] : []))).toEqual([
      undefined,
      true,
    ]);
    expect((await service.getTask({ id: events[0].task!.id })).artifacts).toEqual([
      { artifactId: 'a', parts: [{ text: 'x' }, { text: 'y' }] },
    ]);
  });

  test('a sealed artifact takes no update, though a later turn may replace it', async () => {
    const errors = [];
    const { service } = await create({
      async handler(turn) {
        if (turn.text === 'first') await turn.artifact(chunk('1'), { lastChunk: true });
        await turn.artifact(chunk('2'), { append: true }).catch(({ message }) => errors.push(message));
        await turn.artifact(chunk(turn.text)).catch(({ message }) => errors.push(message));
        await turn.ask('More?');
      },
    });
    const { task } = await service.sendMessage(say('first'));
    const second = await service.sendMessage(say('second', { taskId: task!.id }));
    expect([task!.artifacts, second.task!.artifacts]).toEqual([[chunk('1')], [chunk('second')]]);
    expect(errors).toEqual(Array(3).fill('The artifact "a" already had its last chunk.'));
  });

  test.each([[[]], [[{ text: 'a', url: 'b' }]], [[{ data: 1n }]]])(
    'invalid parts fail the task visibly: %#',
    async (parts) => {
      expect((await run((turn) => turn.artifact({ parts }))).status.state).toBe('TASK_STATE_FAILED');
    },
  );

  test('what was emitted does not change with the object', async () => {
    const task = await run(async (turn) => {
      const data = { n: 1 };
      await turn.artifact({ parts: [{ data }] });
      data.n = 2;
    });
    expect(task.artifacts![0].parts).toEqual([{ data: { n: 1 } }]);
  });

  test('a handler that emits in a tight loop can still be cancelled', async () => {
    let reason;
    const { service } = await create({
      async handler(turn) {
        try {
          for (;;) await turn.artifact(chunk('x'), { append: true });
        } catch (error) {
          reason = error.reason;
        }
      },
    });
    const { task } = await service.sendMessage(say('hi', {}, NOW));
    await tick();
    await service.cancelTask({ id: task!.id });
    await until(() => reason);
    expect(reason).toBe('cancel');
  });
});

describe('messages', () => {
  const asks = (turn) => turn.ask('Well?', Number(turn.state ?? 0) + 1);

  test('of two answers at once, one is taken and the other clearly refused', async () => {
    const { service } = await create({ handler: (turn) => (turn.state ? stopped(turn) : asks(turn)) });
    const taskId = (await service.sendMessage(say('hi'))).task!.id;
    const results = await Promise.allSettled(['a', 'b'].map((text) => service.sendMessage(say(text, { taskId }, NOW))));
    expect(results).toMatchObject([
      { status: 'fulfilled' },
      { reason: { reason: 'UNSUPPORTED_OPERATION', metadata: { taskState: 'TASK_STATE_WORKING' } } },
    ]);
  });

  test('checkMessage refuses without touching the task, and never sees a duplicate', async () => {
    const seen = [];
    const { service } = await create({
      handler: asks,
      checkMessage({ message, task, state }) {
        seen.push([task?.status.state, state]);
        if (task && textOf(message.parts) !== `answer ${state as number}`)
          throw new A2AError('INVALID_PARAMS', 'Stale.');
      },
    });
    const id = (await service.sendMessage(say('hi'))).task!.id;
    const answer = say('answer 1', { taskId: id });
    const { task } = await service.sendMessage(answer);
    expect((await service.sendMessage(answer)).task).toEqual(task);
    await expect(service.sendMessage(say('answer 1', { taskId: id }))).rejects.toThrow('Stale.');
    expect(await service.getTask({ id })).toEqual(task);
    expect(seen).toEqual([
      [undefined, undefined],
      ['TASK_STATE_INPUT_REQUIRED', 1],
      ['TASK_STATE_INPUT_REQUIRED', 2],
    ]);
  });

  test('a message that was checked against an older question is checked again', async () => {
    const overtaken = Promise.withResolvers<void>();
    const { service } = await create({
      handler: asks,
      async checkMessage({ message, state }) {
        if (textOf(message.parts) === 'slow') await overtaken.promise;
        if (state === 2) throw new A2AError('INVALID_PARAMS', 'Stale.');
      },
    });
    const taskId = (await service.sendMessage(say('hi'))).task!.id;
    const slow = service.sendMessage(say('slow', { taskId }));
    await service.sendMessage(say('quick', { taskId }));
    overtaken.resolve();
    await expect(slow).rejects.toThrow('Stale.');
  });

  test('message ids count for each caller and tenant, and can be switched off', async () => {
    const params = say('hi');
    const { service } = await create();
    const id = async (caller, tenant?) =>
      (await service.sendMessage({ ...params, tenant }, { caller: { id: caller } })).task!.id;
    expect(new Set([await id('ann'), await id('ann'), await id('bob'), await id('ann', 'acme')]).size).toBe(3);
    const plain = await create({ deduplicate: false });
    expect((await plain.service.sendMessage(params)).task!.id).not.toBe(
      (await plain.service.sendMessage(params)).task!.id,
    );
  });

  test("earlierTasks gives this caller's tasks of the context, oldest first", async () => {
    const { service } = await create({
      async handler(turn) {
        const earlier = await turn.earlierTasks({ limit: 2 });
        await turn.artifact({
          parts: [{ text: earlier.map((task) => `${textOf(task.history![0].parts)}${task.artifacts!.length}`).join() }],
        });
      },
    });
    const send = (text, id) => service.sendMessage(say(text, { contextId: 'c' }), { caller: { id } });
    for (const [text, id] of [
      ['a', 'ann'],
      ['b', 'ann'],
      ['c', 'ann'],
      ['x', 'bob'],
    ])
      await send(text, id);
    expect((await send('d', 'ann')).task!.artifacts![0].parts).toEqual([{ text: 'b1,c1' }]);
  });

  test('an aborted signal stops the waiting, not the task', async () => {
    const proceed = Promise.withResolvers<void>();
    const controller = new AbortController();
    const { service } = await create({ handler: () => (controller.abort('enough'), proceed.promise) });
    const params = say('hi');
    await expect(service.sendMessage(params, { signal: controller.signal })).rejects.toBe('enough');
    proceed.resolve();
    expect((await service.sendMessage(params)).task!.status.state).toBe('TASK_STATE_COMPLETED');
  });
});

describe('stopping', () => {
  test('onCancel runs for a paused task, and again after it throws', async () => {
    const calls = [];
    const { service } = await create({
      handler: (turn) => turn.ask('Well?', { step: 1 }),
      onCancel({ state, text, attempt, caller }) {
        calls.push({ state, text, attempt, caller });
        if (attempt === 1) throw new Error('Not yet.');
      },
    });
    const context = { caller: { id: 'ann' } };
    await service.cancelTask({ id: (await service.sendMessage(say('hi'), context)).task!.id }, context);
    await until(() => calls.length === 2);
    expect(calls[1]).toEqual({ state: { step: 1 }, text: 'hi', attempt: 2, ...context });
  });

  test('onCancel runs after an ending that asks for it, and after no other', async () => {
    const calls = [];
    const { service } = await create({
      async handler(turn) {
        await turn.save(turn.text);
        await turn.fail('No.', { runOnCancel: turn.text === 'untidy' });
      },
      onCancel: ({ state, caller }) => calls.push([state, caller.id]),
    });
    for (const text of ['tidy', 'untidy']) await service.sendMessage(say(text), { caller: { id: 'ann' } });
    await until(() => calls.length > 0);
    expect(calls).toEqual([['untidy', 'ann']]);
  });

  test('a handler that ignores its signal holds up neither onCancel nor close', async () => {
    let signal;
    let hasRun = false;
    const server = await create({
      handler: (turn) => new Promise(() => (signal = turn.signal)),
      onCancel: () => (hasRun = true),
      limits: { stopMs: 10 },
    });
    await server.service.cancelTask({ id: (await server.service.sendMessage(say('hi', {}, NOW))).task!.id });
    await until(() => hasRun);
    expect(signal.reason).toMatchObject({ name: 'AbortError', reason: 'cancel' });
    await server.service.sendMessage(say('hi', {}, NOW));
    await server.close({ graceMs: 0 });
    expect(signal.reason).toMatchObject({ name: 'AbortError', reason: 'shutdown' });
  });

  test('close lets work finish within the grace, and fails what it cuts off rather than completing it', async () => {
    const store = memoryStore();
    const proceed = Promise.withResolvers<void>();
    const server = await create({
      store,
      handler: (turn) => (turn.text === 'quick' ? proceed.promise : stopped(turn)),
    });
    const sends = ['quick', 'slow'].map((text) => server.service.sendMessage(say(text)));
    await tick();
    const closed = server.close({ graceMs: 50 });
    proceed.resolve();
    await expect(server.service.sendMessage(say('late'))).rejects.toMatchObject({ reason: 'UNAVAILABLE' });
    await closed;
    expect((await Promise.all(sends)).map(({ task }) => task!.status.state)).toEqual([
      'TASK_STATE_COMPLETED',
      'TASK_STATE_FAILED',
    ]);
  });
});
