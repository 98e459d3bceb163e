// One behaviour suite, run over every binding and version.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect, createPushReceiver } from '@ferrule/a2a-client';
import { TaskFold, textOf } from '@ferrule/a2a-protocol';
import { apiKeyAuth, createA2AServer } from '@ferrule/a2a-server';
import { describe, expect, onTestFinished, test } from 'vitest';
import { grpcBinding, listenGrpc } from './index.ts';

const card = { name: 'Suite', description: 'Does as it is told' };
const refusal = (reason: string) => ({ name: 'A2AClientError', outcome: 'refused', reason });
const NOW = { returnImmediately: true };
const say = (text: string, message = {}, configuration = {}) => ({
  message: { parts: [{ text }], ...message },
  configuration,
});
const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 5 });

async function handler(turn) {
  if (turn.text === 'ask') return turn.ask('Which?', 'asked');
  if (turn.text === 'wait') return turn.signal.aborted || once(turn.signal, 'abort');
  if (turn.text === 'reply') return turn.reply(`${turn.caller.id} ${turn.tenant} ${turn.extensions}`);
  for (const part of turn.message.parts) await turn.artifact({ artifactId: 'echo', parts: [part] }, { append: true });
}

function fold(events) {
  const folded = new TaskFold();
  for (const event of events) folded.apply(event);
  return folded.task!;
}

describe.each([
  ['JSONRPC', '1.0'],
  ['HTTP+JSON', '1.0'],
  ['GRPC', '1.0'],
  ['JSONRPC', '0.3'],
  ['HTTP+JSON', '0.3'],
  ['JSONRPC', '0.1'],
] as const)('%s %s', (binding, version) => {
  /** For what an older version does not have. */
  const since = (first: string, name: string, check: () => Promise<void>) => version >= first && test(name, check);

  async function start(options = {}) {
    const authenticate = apiKeyAuth({ keys: { ann: 'a', bob: 'b' } });
    const server = await createA2AServer({ card, handler, authenticate, push: { allow: ['127.0.0.1'] }, ...options });
    const [{ url }, grpc] = [await server.listen(), await listenGrpc(server)];
    const clients = [];
    onTestFinished(async () => {
      for (const client of clients) await client.close();
      await server.close({ graceMs: 0 });
    });
    async function as(apiKey: string, more = {}) {
      const client = await connect(url, {
        binding,
        versions: [version],
        bindings: [grpcBinding()],
        auth: { apiKey, origins: [grpc.url] },
        ...more,
      });
      clients.push(client);
      expect([client.binding, client.version]).toEqual([binding, version]);
      return client;
    }
    return { client: await as('a'), as };
  }

  async function webhook() {
    const states = [];
    const { listener } = createPushReceiver({
      token: 't',
      onEvent: (event) => states.push((event.task ?? event.statusUpdate)?.status.state),
    });
    const http = createServer(listener).listen(0, '127.0.0.1');
    await once(http, 'listening');
    onTestFinished(() => void http.close());
    return { url: `http://127.0.0.1:${(http.address() as { port: number }).port}/`, states };
  }

  test('parts of every kind come back as they were sent, by send, stream and get', async () => {
    const { client } = await start();
    const parts = [
      { text: 'é😀\n' },
      { text: '' },
      { data: null },
      { data: [1, { a: false }] },
      { data: { snake_case: 1.5 }, metadata: { note: 'x' } },
      { raw: 'AP8=', filename: 'a.bin', mediaType: 'application/x-any' },
      { url: 'https://files.example/a', mediaType: 'image/png' },
    ];
    const { task } = await client.send({ parts, contextId: 'mine' });
    expect(task).toMatchObject({ contextId: 'mine', status: { state: 'TASK_STATE_COMPLETED' } });
    for (const each of [task!, await client.getTask(task!.id), fold(await Array.fromAsync(client.stream({ parts })))]) {
      expect(each.artifacts!.map((artifact) => artifact.parts)).toEqual([parts]);
    }
  });

  test('a question pauses the task, an answer resumes it, and an ended task takes nothing more', async () => {
    const { client } = await start();
    const { id: taskId, status } = fold(await Array.fromAsync(client.stream('ask')));
    expect([status.state, textOf(status.message!.parts)]).toEqual(['TASK_STATE_INPUT_REQUIRED', 'Which?']);
    const { task } = await client.send(say('this', { taskId }));
    expect(task!.history!.map(({ parts }) => textOf(parts))).toEqual(['ask', 'Which?', 'this']);
    await expect(client.send(say('more', { taskId }))).rejects.toMatchObject(refusal('UNSUPPORTED_OPERATION'));
    await expect(client.cancelTask(taskId)).rejects.toMatchObject(refusal('TASK_NOT_CANCELABLE'));
    expect((await client.getTask({ id: taskId, historyLength: 0 })).history).toBeUndefined();
    expect((await client.getTask({ id: taskId, historyLength: 1 })).history).toEqual(task!.history!.slice(-1));
  });

  test('a resent message gives the first task, be it the first message or an answer', async () => {
    const { client } = await start();
    const first = say('ask', { messageId: 'm1' });
    const taskId = (await client.send(first)).task!.id;
    expect(fold(await Array.fromAsync(client.stream(first))).id).toBe(taskId);
    const answer = say('ask', { messageId: 'm2', taskId });
    expect(await client.send(answer)).toEqual(await client.send(answer));
    expect((await client.getTask(taskId)).history).toHaveLength(4);
  });

  test('a dropped stream leaves the task running, a subscriber sees its cancel, and a second cancel is no error', async () => {
    const { client } = await start();
    const stream = client.stream('wait');
    const { id } = fold([(await stream.next()).value]);
    await stream.return();
    await eventually(async () => (await client.getTask(id)).status.state).toBe('TASK_STATE_WORKING');
    await expect(client.send(say('more', { taskId: id }))).rejects.toMatchObject(refusal('UNSUPPORTED_OPERATION'));
    const subscription = client.subscribe(id);
    await subscription.next();
    const cancelled = await client.cancelTask(id);
    expect(await Array.fromAsync(subscription)).toMatchObject([
      { statusUpdate: { status: { state: 'TASK_STATE_CANCELED' } } },
    ]);
    expect(await client.cancelTask(id)).toEqual(cancelled);
  });

  test("another caller's task looks absent in every operation, and no caller is refused", async () => {
    const { client, as } = await start();
    const [bob, { url }] = [await as('b'), await webhook()];
    const id = (await client.send('ask')).task!.id;
    const config = { taskId: id, id: 'x', url };
    const calls = [
      () => bob.getTask(id),
      () => bob.cancelTask(id),
      () => bob.subscribe(id).next(),
      () => bob.createPushConfig(config),
      () => bob.getPushConfig(config),
    ];
    if (version !== '0.1') {
      const message = say('x', { taskId: id });
      calls.push(
        () => bob.send(message),
        () => bob.stream(message).next(),
        () => bob.listPushConfigs(id),
        () => bob.deletePushConfig(config),
      );
    }
    for (const call of calls)
      await expect(call()).rejects.toMatchObject({ ...refusal('TASK_NOT_FOUND'), code: 'not-found' });
    if (version === '1.0') expect(await bob.listTasks()).toMatchObject({ tasks: [], totalSize: 0 });
    await expect((await as('wrong')).getTask(id)).rejects.toMatchObject({
      ...refusal('UNAUTHENTICATED'),
      code: 'authentication',
    });
  });

  test('a push config gets the rest of its task', async () => {
    const [{ client }, { url, states }] = [await start(), await webhook()];
    const taskId = (await client.send('ask')).task!.id;
    const config = { taskId, url, token: 't', authentication: { scheme: 'Bearer', credentials: 'c' } };
    const { id = taskId } = await client.createPushConfig(config);
    expect(await client.getPushConfig({ taskId, id })).toMatchObject(config);
    await client.send(say('this', { taskId }));
    await eventually(() => states.filter(Boolean)).toEqual(['TASK_STATE_WORKING', 'TASK_STATE_COMPLETED']);
  });

  test('bad input and each limit are refused', async () => {
    const { client } = await start({
      card: { ...card, defaultInputModes: ['text/*', 'application/json'], defaultOutputModes: ['text/plain'] },
      limits: { bodyBytes: 50_000, runningTurns: 1 },
    });
    await expect(client.send({ parts: [] })).rejects.toMatchObject({
      ...refusal('INVALID_PARAMS'),
      metadata: { field: 'message.parts' },
    });
    await expect(client.send({ parts: [{ raw: 'AA==', mediaType: 'image/png' }] })).rejects.toMatchObject(
      refusal('CONTENT_TYPE_NOT_SUPPORTED'),
    );
    await expect(client.send(say('x', {}, { acceptedOutputModes: ['audio/*'] }))).rejects.toMatchObject(
      refusal('CONTENT_TYPE_NOT_SUPPORTED'),
    );
    const data = JSON.parse(`${'{"a":'.repeat(120)}1${'}'.repeat(120)}`);
    await expect(client.send({ parts: [{ data }] })).rejects.toMatchObject({
      ...refusal('INVALID_PARAMS'),
      message: expect.stringContaining('100 levels'),
    });
    await expect(client.send('x'.repeat(60_000))).rejects.toMatchObject(refusal('REQUEST_TOO_LARGE'));
    await client.stream('wait').next();
    await expect(client.send('x')).rejects.toMatchObject({ ...refusal('RESOURCE_EXHAUSTED'), retryable: true });
  });

  test('the request rate is limited for each caller', async () => {
    const { client, as } = await start({ limits: { requestsPerSecond: 2 } });
    const [bob, reasonOf] = [await as('b'), (caller) => caller.getTask('absent').catch(({ reason }) => reason)];
    await eventually(() => Promise.all([1, 2, 3].map(() => reasonOf(client)))).toContain('RESOURCE_EXHAUSTED');
    expect(await reasonOf(bob)).toBe('TASK_NOT_FOUND');
  });

  since('0.3', 'a direct reply is a message and no task, with extensions negotiated', async () => {
    const { client } = await start({ card: { ...card, extensions: [{ uri: 'urn:needed', required: true }] } });
    await expect(client.send('reply')).rejects.toMatchObject(refusal('EXTENSION_SUPPORT_REQUIRED'));
    const options = { extensions: ['urn:needed', 'urn:unknown'] };
    const expected = {
      message: {
        role: 'ROLE_AGENT',
        parts: [{ text: 'ann undefined urn:needed' }],
        messageId: expect.any(String),
        contextId: expect.any(String),
      },
    };
    expect(await client.send('reply', options)).toEqual(expected);
    expect(await Array.fromAsync(client.stream('reply', options))).toEqual([expected]);
  });

  since('0.3', 'returns at once when asked, and keeps a task in its context', async () => {
    const { client } = await start();
    const { id: taskId, status } = (await client.send(say('wait', {}, NOW))).task!;
    expect(status.state).toBe('TASK_STATE_SUBMITTED');
    await expect(client.send(say('x', { taskId, contextId: 'other' }))).rejects.toMatchObject(
      refusal('INVALID_PARAMS'),
    );
    await client.cancelTask(taskId);
    expect(await Array.fromAsync(client.subscribe(taskId))).toMatchObject([
      { task: { status: { state: 'TASK_STATE_CANCELED' } } },
    ]);
  });

  since('0.3', 'push configs are listed and deleted, twice without error', async () => {
    const [{ client }, { url }] = [await start(), await webhook()];
    const taskId = (await client.send('ask')).task!.id;
    for (const id of ['a b', 'c']) await client.createPushConfig({ taskId, id, url });
    for (const _ of [1, 2]) await client.deletePushConfig({ taskId, id: 'a b' });
    expect((await client.listPushConfigs(taskId)).configs).toEqual([{ taskId, id: 'c', url }]);
  });

  since('0.3', "the extended card is the caller's own", async () => {
    const { client } = await start({ extendedCard: (caller) => ({ description: `For ${caller.id}` }) });
    const { securityRequirements: _, ...rest } = client.card;
    expect(await client.getExtendedCard()).toMatchObject({ ...rest, description: 'For ann' });
    await expect((await start()).client.getExtendedCard()).rejects.toMatchObject(refusal('UNSUPPORTED_OPERATION'));
  });

  since('1.0', 'tasks are listed in pages and by filter', async () => {
    const { client } = await start();
    const tasks = [];
    for (const text of ['a', 'ask', 'b']) tasks.unshift((await client.send(say(text, { contextId: text }))).task);
    const first = await client.listTasks({ pageSize: 2 });
    const second = await client.listTasks({ pageSize: 2, pageToken: first.nextPageToken, includeArtifacts: true });
    expect(first).toMatchObject({ pageSize: 2, totalSize: 3, tasks: [{ contextId: 'b' }, { contextId: 'ask' }] });
    expect(first.tasks[0]).not.toHaveProperty('artifacts');
    expect(second).toEqual({ tasks: [tasks[2]], nextPageToken: '', pageSize: 2, totalSize: 3 });
    const filters = [
      { status: 'TASK_STATE_INPUT_REQUIRED' },
      { contextId: 'a' },
      { statusTimestampAfter: tasks[2].status.timestamp },
      { statusTimestampAfter: '2999-01-01T00:00:00Z' },
    ];
    expect(await Promise.all(filters.map(async (filter) => (await client.listTasks(filter)).totalSize))).toEqual([
      1, 1, 3, 0,
    ]);
    await expect(client.listTasks({ pageSize: 101 })).rejects.toMatchObject(refusal('INVALID_PARAMS'));
  });

  since('1.0', "a tenant's tasks are apart", async () => {
    const { client, as } = await start();
    const acme = await as('a', { tenant: 'acme/eu' });
    expect(textOf((await acme.send('reply')).message!.parts)).toBe('ann acme/eu ');
    const { id } = (await acme.send('ask')).task!;
    expect((await acme.getTask(id)).id).toBe(id);
    await expect(client.getTask(id)).rejects.toMatchObject(refusal('TASK_NOT_FOUND'));
  });
});
