import { generateKeyPairSync } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { verifyCard, VOLATILE_DEDUPLICATION_EXTENSION } from '@ferrule/a2a-protocol';
import { readCard } from '@ferrule/a2a-protocol/wire';
import { describe, expect, test } from 'vitest';
import {
  card,
  create,
  envelope,
  framesOf,
  NOW,
  post,
  rpc,
  say,
  start,
  stopped,
  until,
  webhook,
} from '../fixtures/support.ts';
import { apiKeyAuth } from '../index.ts';

describe('bad input', () => {
  test.each([
    ['{', -32700],
    ['', -32700],
    ['[]', -32600],
    ['{"id":1}', -32600],
    ['{"jsonrpc":"2.0","id":{},"method":"GetTask"}', -32600],
    [envelope('constructor', {}), -32601],
    [envelope('GetTask', []), -32602],
    [envelope('ListTasks', { pageToken: 'x' }), -32602],
  ])('%j gives %i', async (body, code) => {
    expect((await (await post((await start()).url, body)).json()).error.code).toBe(code);
  });

  test('an invalid message names the field, with ErrorInfo, in both bindings', async () => {
    const { url } = await start();
    const params = say('hi', { parts: [{ text: 'a' }, { text: 1 }] });
    const field = 'message.parts[1].text';
    const info = [
      {
        '@type': 'type.googleapis.com/google.rpc.ErrorInfo',
        domain: 'a2a-protocol.org',
        reason: 'INVALID_PARAMS',
        metadata: { field },
      },
    ];
    expect(await rpc(url, 'SendMessage', params)).toEqual({
      jsonrpc: '2.0',
      id: 7,
      error: { code: -32602, message: expect.stringContaining(field), data: info },
    });
    expect((await (await post(`${url}/message:send`, params)).json()).error).toMatchObject({
      code: 400,
      status: 'INVALID_ARGUMENT',
      details: info,
    });
  });

  test('a byte-order mark is read past; a wrong content type, verb or path is refused in JSON', async () => {
    const { url } = await start();
    expect((await (await post(url, `\uFEFF${JSON.stringify(envelope('ListTasks', {}))}`)).json()).result).toEqual({
      tasks: [],
      nextPageToken: '',
      pageSize: 50,
      totalSize: 0,
    });
    const wrongType = await post(`${url}/message:send`, say('hi'), { 'content-type': 'text/plain' });
    expect([wrongType.status, (await wrongType.json()).error.details[0].reason]).toEqual([
      400,
      'CONTENT_TYPE_NOT_SUPPORTED',
    ]);
    for (const [path, code] of [
      ['/message:send', 405],
      ['/nowhere', 404],
      ['/tasks/%E0', 400],
    ]) {
      expect((await (await fetch(url + path)).json()).error.code).toBe(code);
    }
  });

  test('takes 10 MB by default, and refuses more than the limit even without a length', async () => {
    const raw = Buffer.alloc(10_000_000).toString('base64');
    const { result } = await rpc(
      (await start({ handler: () => {} })).url,
      'SendMessage',
      say('', { parts: [{ raw }] }, { historyLength: 0 }),
    );
    expect(result.task.status.state).toBe('TASK_STATE_COMPLETED');
    const body = new Blob([JSON.stringify(envelope('SendMessage', say('x'.repeat(200_000))))]).stream();
    const response = await fetch((await start({ limits: { bodyBytes: 1000 } })).url, {
      method: 'POST',
      body,
      duplex: 'half',
    });
    expect([response.status, (await response.json()).error.message]).toEqual([
      413,
      expect.stringContaining('1000 bytes'),
    ]);
  });

  test('extreme nesting is refused in every dialect', async () => {
    const { url } = await start();
    const deep = `${'['.repeat(200_000)}${']'.repeat(200_000)}`;
    for (const method of ['SendMessage', 'message/send', 'tasks/send']) {
      const body = JSON.stringify(envelope(method, { id: 'a', ...say('', { parts: [{ data: 'DEEP' }] }) })).replace(
        '"DEEP"',
        deep,
      );
      expect((await (await post(url, body)).json()).error).toMatchObject({
        code: -32602,
        message: expect.stringContaining('nested'),
      });
    }
  });

  test('at the limit of running turns, a resent message still gets its task', async () => {
    const { url } = await start({ handler: stopped, limits: { runningTurns: 1 } });
    const params = say('hi', {}, NOW);
    const { id } = (await rpc(url, 'SendMessage', params)).result.task;
    const refused = await post(url, envelope('SendMessage', say('hi')));
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '1']);
    expect((await rpc(url, 'SendMessage', params)).result.task.id).toBe(id);
  });

  test.each([
    { limits: { bodyByte: 1 } },
    { limits: { nesting: -1 } },
    { recover: 'retry' },
    { url: 'agent.example' },
    { card: {} },
    { extendedCard: {} },
    { authenticate: [] },
    { allowUnauthenticated: 'false' },
    { tenants: 'acme' },
    { versions: '1.0' },
    { store: 'tasks.db' },
    { cardMaxAgeMs: -1 },
    { push: { allow: '127.0.0.1' } },
    { push: { allow: ['10.0.0.0/'] } },
    { push: { allow: ['10.0.0.0/33'] } },
    { authentication: () => undefined },
  ])('the option %j is refused at creation', async (options) => {
    await expect(create(options)).rejects.toThrow(TypeError);
    await expect(create(options)).rejects.toMatchObject({ code: 'invalid-option' });
  });

  test.each(['secret', ['secret'], undefined])('the API keys %j are refused', (keys) => {
    expect(() => apiKeyAuth({ keys })).toThrow('caller ids');
  });

  test('a duration of Infinity means never, not at once', async () => {
    const hook = await webhook();
    const server = await start({
      keepAliveMs: Infinity,
      push: { allow: ['127.0.0.1'], timeoutMs: Infinity },
      handler: (turn) => sleep(turn.text === 'slow' ? 30 : 0),
    });
    await server.service.sendMessage(say('hi', {}, { taskPushNotificationConfig: { url: hook.url } }));
    await until(() => hook.delivered().includes('COMPLETED'));
    const stream = await post(server.url, envelope('SendStreamingMessage', say('slow')));
    expect(await stream.text()).not.toContain('keep-alive');
    const last = await post(server.url, envelope('SendStreamingMessage', say('slow')));
    await server.close({ graceMs: Infinity });
    expect(await last.text()).toContain('TASK_STATE_COMPLETED');
  });
});

describe('versions', () => {
  test('an unknown version is refused, by header or query, and patch numbers are ignored', async () => {
    const { url } = await start();
    expect((await rpc(url, 'ListTasks', {}, { 'a2a-version': '99.0' })).error.code).toBe(-32009);
    expect((await rpc(`${url}/?A2A-Version=99.0`, 'ListTasks', {})).error.code).toBe(-32009);
    expect((await fetch(`${url}/tasks`, { headers: { 'a2a-version': '99.0' } })).status).toBe(400);
    expect((await rpc(url, 'ListTasks', {}, { 'a2a-version': '1.0.1' })).result.totalSize).toBe(0);
    expect((await fetch(`${url}/tasks`)).headers.get('content-type')).toBe('application/a2a+json');
  });

  const params01 = (text) => ({
    id: 'task-1',
    sessionId: 's',
    message: { role: 'user', parts: [{ type: 'text', text }], metadata: null },
    pushNotification: null,
  });

  test('a 0.1 client names its own tasks, for itself alone', async () => {
    const { url } = await start({
      authenticate: ({ headers }) => ({ id: headers['x-user'] ?? 'ann' }),
      handler: (turn) => (turn.state ? turn.artifact({ parts: [{ text: turn.text }] }) : turn.ask('Well?', 1)),
    });
    expect((await rpc(url, 'tasks/send', params01('hi'))).result).toMatchObject({
      id: 'task-1',
      sessionId: 's',
      status: { state: 'input-required', message: { role: 'agent', parts: [{ type: 'text', text: 'Well?' }] } },
    });
    expect((await rpc(url, 'tasks/get', { id: 'task-1' }, { 'x-user': 'bob' })).error.code).toBe(-32001);
    expect((await rpc(url, 'tasks/send', params01('hi'), { 'x-user': 'bob' })).result.status.state).toBe(
      'input-required',
    );
    const frames = await framesOf(await post(url, envelope('tasks/sendSubscribe', params01('more'))));
    expect(frames.map(({ data }) => data.result)).toMatchObject([
      { id: 'task-1', status: { state: 'working' }, final: false },
      { id: 'task-1', artifact: { index: 0, parts: [{ type: 'text', text: 'more' }] } },
      { id: 'task-1', status: { state: 'completed' }, final: true },
    ]);
    expect((await rpc(url, 'tasks/get', { id: 'task-1' })).result).toMatchObject({
      id: 'task-1',
      artifacts: [{ index: 0 }],
    });
  });

  test('a version that is switched off gets one clear error, and leaves the card', async () => {
    const { url } = await start({ versions: ['1.0'] });
    expect((await rpc(url, 'tasks/send', params01('hi'))).error).toMatchObject({
      code: -32009,
      message: 'This agent serves A2A 1.0, not 0.1.',
    });
    expect(JSON.stringify(await (await fetch(`${url}/.well-known/agent-card.json`)).json())).not.toMatch(/"0\.[13]/);
  });
});

describe('the card', () => {
  test('is plain 1.0 for a 1.0 client, readable by all otherwise, and cacheable', async () => {
    const { url } = await start({ card: { ...card, extensions: [{ uri: 'urn:mine' }] } });
    const get = (file, headers = {}) => fetch(`${url}/.well-known/${file}.json`, { headers });
    const response = await get('agent-card', { 'a2a-version': '1.0' });
    const modern = await response.json();
    expect(modern.url).toBeUndefined();
    expect(modern.supportedInterfaces[0]).toEqual({ url, protocolBinding: 'JSONRPC', protocolVersion: '1.0' });
    expect(modern.capabilities.extensions.map(({ uri }) => uri)).toEqual([
      'urn:mine',
      VOLATILE_DEDUPLICATION_EXTENSION,
    ]);
    expect(await (await get('agent-card')).json()).toMatchObject({
      ...modern,
      url,
      protocolVersion: '0.3.0',
      preferredTransport: 'JSONRPC',
    });
    expect(await (await get('agent')).json()).toMatchObject({ url, name: 'Test' });
    expect(Object.fromEntries(response.headers)).toMatchObject({ 'cache-control': 'max-age=300', vary: 'A2A-Version' });
    expect(
      (await get('agent-card', { 'a2a-version': '1.0', 'if-none-match': response.headers.get('etag') })).status,
    ).toBe(304);
  });

  test('when signed, verifies in either form and never takes its URL from the request', async () => {
    const { privateKey, publicKey } = generateKeyPairSync('ed25519');
    const { url } = await start({ signingKeys: [{ key: privateKey, alg: 'EdDSA', kid: 'k' }] });
    const served = readCard(
      await (await fetch(`${url.replace('127.0.0.1', 'localhost')}/.well-known/agent-card.json`)).json(),
    );
    expect(await verifyCard(served, { keys: [publicKey.export({ format: 'jwk' })] })).toEqual({
      kid: 'k',
      form: 'specified',
    });
    expect(served.supportedInterfaces[0].url).toBe(url);
  });

  test('of a tenant names it, and unknown tenants are refused', async () => {
    const { url } = await start({ tenants: ['acme'] });
    const { supportedInterfaces } = await (await fetch(`${url}/acme/.well-known/agent-card.json`)).json();
    expect(supportedInterfaces.map(({ tenant }) => tenant)).toEqual(['acme', 'acme']);
    expect([(await fetch(`${url}/acme/tasks`)).status, (await fetch(`${url}/other/tasks`)).status]).toEqual([200, 400]);
  });

  test('activated extensions are echoed, and mode checks can be switched off', async () => {
    const { url } = await start({
      card: { ...card, extensions: [{ uri: 'urn:mine' }], defaultInputModes: ['image/png'] },
      checkModes: false,
    });
    const response = await post(url, envelope('SendMessage', say('hi')), { 'a2a-extensions': 'urn:other, urn:mine' });
    expect([response.headers.get('a2a-extensions'), (await response.json()).error]).toEqual(['urn:mine', undefined]);
  });
});
