import { describe, expect, test } from 'vitest';
import { create, rpc, say, serveHttp, start, until, webhook } from '../fixtures/support.ts';
import { createAddressPolicy } from './addresses.ts';
import { PushSender } from './sender.ts';

const allow = ['127.0.0.1'];
const pushed = (config) => say('hi', {}, { taskPushNotificationConfig: config });
const ALL = ['task', 'WORKING', 'artifactUpdate', 'COMPLETED'];

test('delivers in order with the token and credentials, and retries first after about a second', async () => {
  const hook = await webhook((count) => (count === 1 ? 500 : 200));
  const { service } = await create({ push: { allow } });
  await service.sendMessage(
    pushed({ url: hook.url, token: 'tok', authentication: { scheme: 'Bearer', credentials: 'secret' } }),
  );
  await until(() => hook.delivered().length === 4);
  expect(hook.delivered()).toEqual(ALL);
  expect(hook.calls[2].at - hook.calls[1].at).toBeGreaterThan(850);
  expect(hook.calls[2].headers).toMatchObject({
    'content-type': 'application/a2a+json',
    authorization: 'Bearer secret',
    'x-a2a-notification-token': 'tok',
    'a2a-notification-token': 'tok',
    'idempotency-key': hook.calls[1].headers['idempotency-key'],
  });
});

test('follows no redirect, gives an event up after its attempts, and logs no secret', async () => {
  const hook = await webhook((count) => (count < 2 ? 307 : 200));
  const logs = [];
  const log = (...args) => logs.push(args);
  const { service } = await create({ push: { allow, retryMs: 1, attempts: 2 }, logger: { warn: log, error: log } });
  await service.sendMessage(pushed({ url: `${hook.url}/?key=secret`, token: 'secret' }));
  await until(() => hook.delivered().length === 3);
  expect(hook.delivered()).toEqual(ALL.slice(1));
  expect(logs).toHaveLength(2);
  expect(JSON.stringify(logs)).not.toContain('secret');
});

test('once an event is given up, those behind it get one try each, but for the ending', async () => {
  const hook = await webhook(() => 500);
  const { service } = await create({ push: { allow, retryMs: 1, attempts: 3 } });
  await service.sendMessage(pushed({ url: hook.url }));
  await until(() => hook.calls.length === 8);
  expect(hook.calls.map(({ headers }) => headers['idempotency-key'].at(-1)).join('')).toBe('11123444');
});

test('a webhook that never answers times out, and holds up no other', async () => {
  let tries = 0;
  const [silent, hook] = [await serveHttp(() => tries++), await webhook()];
  const { service } = await create({ push: { allow, retryMs: 1, timeoutMs: 300 } });
  for (const url of [silent, hook.url]) await service.sendMessage(pushed({ url }));
  await until(() => tries >= 2 && hook.delivered().includes('COMPLETED'));
});

test('older clients get whole tasks in their own dialect', async () => {
  const hook = await webhook();
  const { url } = await start({ push: { allow } });
  const message = { messageId: 'm', role: 'user', parts: [{ kind: 'text', text: 'hi' }] };
  await rpc(url, 'message/send', { message, configuration: { pushNotificationConfig: { url: hook.url } } });
  await until(() => hook.calls.length === 3);
  await rpc(url, 'tasks/send', {
    id: 'mine',
    message: { role: 'user', parts: [{ type: 'text', text: 'hi' }] },
    pushNotification: { url: hook.url },
  }).then(({ result }) => expect(result.id).toBe('mine'));
  await until(() => hook.calls.length === 6);
  expect(hook.calls[2].body).toMatchObject({
    kind: 'task',
    status: { state: 'completed' },
    artifacts: [{ parts: [{ kind: 'text' }] }],
  });
  expect(hook.calls[5].body).toMatchObject({
    id: 'mine',
    status: { state: 'completed' },
    artifacts: [{ parts: [{ type: 'text' }] }],
  });
});

test('push can be switched off, and configs are limited', async () => {
  const hook = await webhook();
  await expect((await create({ push: false })).service.sendMessage(pushed({ url: hook.url }))).rejects.toMatchObject({
    reason: 'PUSH_NOTIFICATION_NOT_SUPPORTED',
  });
  const { service } = await create({ push: { allow }, limits: { pushConfigsPerTask: 1 } });
  const taskId = (await service.sendMessage(pushed({ url: hook.url }))).task!.id;
  await service.createTaskPushNotificationConfig({ taskId, url: hook.url });
  await expect(service.createTaskPushNotificationConfig({ taskId, url: `${hook.url}/2` })).rejects.toThrow(/at most 1/);
});

describe('the address guard', () => {
  test.each([
    '0.0.0.0',
    '10.1.2.3',
    '100.64.0.1',
    '127.8.8.8',
    '169.254.1.1',
    '172.31.0.1',
    '192.168.0.1',
    '224.0.0.1',
    '255.255.255.255',
    '::',
    '::1',
    '::ffff:127.0.0.1',
    '::ffff:a00:1',
    '64:ff9b::a00:1',
    '2002:a00:1::',
    'fd00::1',
    'fe80::1',
    'ff02::1',
  ])('as a function, refuses %s', (address) => {
    expect(createAddressPolicy()('hook.example', address)).toBe(false);
  });

  test('as a function, passes public addresses and what is listed', () => {
    for (const address of ['8.8.8.8', '172.32.0.1', '2606:4700::1'])
      expect(createAddressPolicy()('hook.example', address)).toBe(true);
    const mayCall = createAddressPolicy(['10.1.0.0/16', 'Hooks.Internal', '[::1]']);
    expect([
      mayCall('a', '10.1.9.9'),
      mayCall('a', '10.2.0.1'),
      mayCall('hooks.internal', '10.2.0.1'),
      mayCall('a', '::1'),
    ]).toEqual([true, false, true, true]);
    expect(() => createAddressPolicy(['http://10.0.0.1'])).toThrow(/push.allow/);
  });

  test('refuses a loopback webhook however it is spelt, and makes no task', async () => {
    const hook = await webhook();
    const { service } = await create();
    for (const host of ['127.0.0.1', 'localhost', 'LOCALHOST.', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]']) {
      await expect(service.sendMessage(pushed({ url: hook.url.replace('127.0.0.1', host) }))).rejects.toThrow(
        /private addresses/,
      );
    }
    expect([hook.calls, (await service.listTasks({})).totalSize]).toEqual([[], 0]);
  });

  test('judges a name again when it is dialled', async () => {
    const hook = await webhook();
    const url = hook.url.replace('127.0.0.1', 'localhost');
    const [refusing, allowing] = [new PushSender({}), new PushSender({ allow })];
    // As if the name had looked public when the config was made.
    refusing.checkUrl = () => {};
    await expect(refusing.post(url, {}, '{}')).rejects.toThrow(/only private addresses/);
    expect(hook.calls).toEqual([]);
    expect(await allowing.post(url, {}, '{}')).toBe(200);
    allowing.close();
  });
});

test('a 0.3 webhook far behind a long task gets few whole tasks, and every ending', async () => {
  const hook = await webhook();
  const { url } = await start({
    push: { allow },
    async handler(turn) {
      for (let step = 0; step < 500; step++) {
        void turn.status(`step ${step}`);
        void turn.artifact({ artifactId: 'a', parts: [{ text: 'x' }] }, { append: true });
      }
      if (!turn.state) return turn.ask('More?', true);
    },
  });
  const send = (more, configuration = {}) =>
    rpc(url, 'message/send', {
      message: {
        kind: 'message',
        messageId: crypto.randomUUID(),
        role: 'user',
        parts: [{ kind: 'text', text: 'hi' }],
        ...more,
      },
      configuration: { blocking: true, ...configuration },
    });
  const { result } = await send({}, { pushNotificationConfig: { url: hook.url } });
  await send({ taskId: result.id });
  const states = () => hook.calls.map(({ body }) => body.status.state);
  await until(() => states().includes('completed'));
  expect(states().filter((state) => !['submitted', 'working'].includes(state))).toEqual([
    'input-required',
    'completed',
  ]);
  expect(hook.calls.length).toBeLessThan(50);
  expect(hook.calls.at(-1).body.artifacts[0].parts).toHaveLength(1000);
});
