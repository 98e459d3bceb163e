import { createHash } from 'node:crypto';
import { MODERN, raw, rpcError } from '@ferrule/check-helpers/raw-mcp';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { context, propagation, trace } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { W3CTraceContextPropagator } from '@opentelemetry/core';
import { expect, test } from 'vitest';
import { call, eventually, hostOf, names, paused, text } from './fixtures/harness.ts';
import { form, modernServer } from './fixtures/servers.ts';
import { expandTemplate } from './uri-template.ts';

test.each([
  ['{hello}', 'Hello%20World%21'],
  ['{+path}/here{#hello}', '/foo/bar/here#Hello%20World!'],
  ['{x,hello,missing}', '1024,Hello%20World%21'],
  ['{/list*,path:4}', '/red/green/%2Ffoo'],
  ['{;x,empty}{.list}', ';x=1024;empty.red,green'],
  ['{?keys*,empty}{&list*}', '?semi=%3B&dot=.&empty=&list=red&list=green'],
  ['{keys}{?missing,constructor}', 'semi,%3B,dot,.'],
  ['{?file-name, x}', '?file-name=a-b&x=1024'],
  ['{word:2}', '%C3%A9%F0%9F%8C%B4'],
])('the template %s expands to %s', (template, expected) => {
  const variables = {
    hello: 'Hello World!',
    path: '/foo/bar',
    x: '1024',
    empty: '',
    'file-name': 'a-b',
    word: 'é🌴s',
    list: ['red', 'green'],
    keys: { semi: ';', dot: '.' },
  };
  expect(expandTemplate(template, variables)).toBe(expected);
});

function library(version = MODERN) {
  return raw({
    version,
    capabilities: { resources: { subscribe: true } },
    on: {
      'resources/list': () => ({
        resources: [{ name: 'Menu', uri: 'doc://menu', mimeType: 'text/plain', description: null }, { name: 'No URI' }],
      }),
      'resources/subscribe': () => ({}),
      'resources/unsubscribe': () => ({}),
      'resources/read'({ uri, inputResponses }) {
        if (uri === 'doc://none') throw rpcError(-32602, 'Resource not found');
        if (uri === 'doc://asks' && !inputResponses) {
          return {
            resultType: 'input_required',
            inputRequests: { k: { method: 'elicitation/create', params: form('Where?') } },
          };
        }
        return { contents: [{ uri, text: inputResponses?.k.content.airport ?? uri }], ttlMs: 600_000 };
      },
    },
  });
}

test('resources are listed past a broken server, read, and cached until they change', async () => {
  const server = library();
  const host = await hostOf({ s: { server: server.server }, broken: { command: 'ferrule-no-such-program' } });
  expect(await host.resources()).toEqual([{ server: 's', name: 'Menu', uri: 'doc://menu', mediaType: 'text/plain' }]);
  expect(await host.resourceTemplates({ server: 's' })).toEqual([]);
  await expect(host.resources({ server: 'broken' })).rejects.toMatchObject({ code: 'unavailable' });
  await expect(host.readResource({ server: 's', uri: 'doc://none' })).rejects.toMatchObject({ code: 'not-found' });

  const read = () => host.readResource({ server: 's', uri: 'doc://{name}', variables: { name: 'a b' } });
  const reads = () => server.got('resources/read').filter(({ uri }) => uri === 'doc://a%20b').length;
  expect([await read(), await read(), reads()]).toEqual([
    [{ type: 'text', text: 'doc://a%20b' }],
    expect.anything(),
    1,
  ]);
  server.notify('notifications/resources/updated', { uri: 'doc://a%20b' });
  await eventually(async () => expect([await read(), reads()][1]).toBe(2));
});

test("a read may ask, and what was read with one person's answer is not cached", async () => {
  const host = await hostOf({ s: { server: library().server } });
  const read = (airport?: string) =>
    host.readResource(
      { server: 's', uri: 'doc://asks' },
      { onQuestion: airport && (() => ({ action: 'accept', value: { airport } })) },
    );
  expect([(await read('OAK'))[0].text, (await read('LAX'))[0].text]).toEqual(['OAK', 'LAX']);
  await expect(read()).rejects.toMatchObject({ code: 'input-required' });
});

test('as an option the model gets resource tools, under the policy', async () => {
  const servers = { s: { server: library().server }, hidden: { server: library().server } };
  const host = await hostOf(servers, { resourceTools: true, policy: { hidden: 'deny' } });
  expect(await names(host)).toEqual(['list_mcp_resources', 'read_mcp_resource']);
  expect(JSON.parse(text(await call(host, 'list_mcp_resources'))).resources).toMatchObject([{ server: 's' }]);
  const input = { server: 's', uri: 'doc://menu' };
  const approval = paused(await call(host, 'read_mcp_resource', input));
  expect(text(await call(host, 'read_mcp_resource', input, approval.accept()))).toBe('doc://menu');
  expect(text(await call(host, 'read_mcp_resource', { ...input, server: 'hidden' }))).toMatch(/does not allow/);
});

test('a legacy subscription is renewed on a new connection', async () => {
  const server = library('2025-11-25');
  const host = await hostOf({ s: { server: server.server } }, { limits: { restartDelayMs: 10 } });
  const updates = [];
  const subscription = await host.subscribe({ server: 's', uri: 'doc://menu', onUpdate: (uri) => updates.push(uri) });
  for (const uri of ['doc://menus', 'doc://menu/soup']) server.notify('notifications/resources/updated', { uri });
  await eventually(() => expect(updates).toEqual(['doc://menu/soup']));
  await server.drop();
  await eventually(() => expect(updates).toEqual(['doc://menu/soup', 'doc://menu']));
  await subscription.close();
  expect([server.got('resources/subscribe').length, server.got('resources/unsubscribe').length]).toEqual([2, 1]);
});

test('a modern subscription goes over the listen stream', async () => {
  const handler = createMcpHandler(() => {
    const server = modernServer();
    server.server.registerCapabilities({ resources: { subscribe: true } });
    return server;
  });
  const host = await hostOf({ s: { server: handler }, plain: { server: raw().server } });
  const updates = [];
  await host.subscribe({ server: 's', uri: 'doc://menu', onUpdate: (uri) => updates.push(uri) });
  handler.notify.resourceUpdated('doc://menu');
  await eventually(() => expect(updates).toContain('doc://menu'));
  await expect(host.subscribe({ server: 'plain', uri: 'doc://menu', onUpdate() {} })).rejects.toThrow(
    /offers no subscription/,
  );
});

test('skills are listed with no file fetched, and each file is checked when it is read', async () => {
  const files = {
    'SKILL.md': '---\nname: pdf\ndescription: Fills forms\n---\nSteps',
    'notes/a%20b.md': 'Notes',
    'swapped.md': 'Right',
  };
  const uriOf = (path: string) => `skill://docs/pdf/${path}`;
  const resources = Object.entries(files).map(([path, body]) => ({
    uri: uriOf(path),
    size: body.length,
    digest: `sha256:${createHash('sha256').update(body).digest('hex')}`,
  }));
  const frontmatter = { name: 'pdf', description: 'Fills forms' };
  const dynamic = {
    uri: 'skill://live/SKILL.md',
    frontmatter: { name: 'live', description: 'Changes' },
    resources: 'dynamic',
  };
  const server = raw({
    version: MODERN,
    capabilities: { resources: {}, extensions: { 'io.modelcontextprotocol/skills': {} } },
    on: {
      'skills/list': () => ({
        skills: [{ uri: uriOf('SKILL.md'), frontmatter, resources }, dynamic, { uri: 'bad' }],
        ttlMs: 0,
        cacheScope: 'public',
      }),
      'resources/read': ({ uri }) => ({
        contents: [{ uri, text: files[uri.replace(uriOf(''), '')].replace('Right', 'Wrong') }],
      }),
    },
  });
  const host = await hostOf({ docs: { server: server.server }, plain: { server: raw().server } });
  const [skill, live, ...rest] = await host.skills().list();
  expect(skill).toMatchObject({ origin: 'docs', uri: uriOf('SKILL.md'), frontmatter });
  expect(skill.files.map(({ path }) => path)).toEqual(['SKILL.md', 'notes/a b.md', 'swapped.md']);
  expect([live.files, rest, server.got('resources/read')]).toEqual([undefined, [], []]);
  expect(Buffer.from(await skill.read('SKILL.md')).toString()).toBe(files['SKILL.md']);
  expect(Buffer.from(await skill.read('notes/a b.md')).toString()).toBe('Notes');
  await expect(skill.read('swapped.md')).rejects.toThrow(/digest/);
  await expect(skill.read('../other/SKILL.md')).rejects.toMatchObject({ code: 'not-found' });
});

test.each([MODERN, '2025-11-25'])(
  'at %s the trace context and the log level reach the server, and logs come back',
  async (version) => {
    context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
    propagation.setGlobalPropagator(new W3CTraceContextPropagator());
    const server = raw({ version, capabilities: { tools: {}, logging: {} }, on: { 'logging/setLevel': () => ({}) } });
    const events = [];
    const host = await hostOf(
      { s: { server: server.server } },
      { logLevel: 'warning', onEvent: (event) => events.push(event) },
    );
    const span = { traceId: 'a'.repeat(32), spanId: 'b'.repeat(16), traceFlags: 1 };
    await context.with(trace.setSpanContext(context.active(), span), () => call(host, 's__act'));
    const [{ _meta: meta }] = server.got('tools/call');
    expect(meta.traceparent).toBe(`00-${span.traceId}-${span.spanId}-01`);
    expect(meta['io.modelcontextprotocol/logLevel'] ?? server.got('logging/setLevel')[0].level).toBe('warning');
    server.notify('notifications/message', { level: 'error', data: { disk: 'full' } });
    await eventually(() =>
      expect(events.at(-1)).toEqual({ type: 'log', server: 's', level: 'error', data: { disk: 'full' } }),
    );
  },
);
