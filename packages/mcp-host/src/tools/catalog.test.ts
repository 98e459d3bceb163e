import { MODERN, never, raw, said, tool } from '@ferrule/check-helpers/raw-mcp';
import { createMcpHandler } from '@modelcontextprotocol/server';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { call, eventually, hostOf, names, text } from '../fixtures/harness.ts';
import { modernServer } from '../fixtures/servers.ts';
import { memoryStore } from '../store.ts';
import { toolName } from './names.ts';

const serving = (...tools: string[]) => ({ server: raw({ tools: tools.map((name) => tool(name)) }).server });

test('a long name is shortened the same way every time, and reaches the real tool', async () => {
  const host = await hostOf({ '3f2b8c1e-7a4d-4e9b-b6f0-1c5d9e8a7b42': serving('slack_search_public_and_private') });
  const [name] = await names(host);
  expect(name).toMatchInlineSnapshot(`"mcp_3f2b8c1e-7a4d-4e9b__slack_search_public_and_private_8692bca3"`);
  expect(name).toHaveLength(64);
  expect(text(await call(host, name))).toBe('ran slack_search_public_and_private');
});

test('names that clean up alike stay distinct, whatever the order', async () => {
  const tools = ['read-file', 'read_file', 'read.file'];
  const forward = await hostOf({
    'foo-bar': serving(...tools),
    foo_bar: serving(...tools),
    'foo.bar': serving(...tools),
  });
  const backward = await hostOf({
    'foo.bar': serving(...tools.toReversed()),
    foo_bar: serving(...tools),
    'foo-bar': serving(...tools),
  });
  const table = async (host) => Object.fromEntries((await host.tools()).map(({ name, mcp }) => [name, mcp]));
  expect(Object.keys(await table(forward))).toHaveLength(9);
  expect(await table(backward)).toEqual(await table(forward));
  for (const { name, mcp } of await forward.tools()) expect(text(await call(forward, name))).toBe(`ran ${mcp.tool}`);
});

test('any two pairs of names give distinct names that model APIs take', async () => {
  const word = fc.oneof(
    fc.string({ unit: fc.constantFrom('a', '_', '.', '1'), maxLength: 4 }),
    fc.string({ unit: 'grapheme', maxLength: 130, size: 'max' }),
  );
  await fc.assert(
    fc.property(
      fc.uniqueArray(fc.tuple(word, word), { selector: (pair) => JSON.stringify(pair), maxLength: 60, size: 'max' }),
      (pairs) => {
        const made = pairs.map(([server, name]) => toolName(server, name));
        expect(new Set(made).size).toBe(pairs.length);
        expect(made.filter((name) => !/^[A-Za-z][\w-]{0,63}$/.test(name))).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 50 },
  );
});

test.each([MODERN, '2025-11-25'])('at %s every page is read, and malformed tools hide no others', async (version) => {
  const pages = {
    first: { tools: [tool('plain'), tool('blank', { description: null, annotations: null }), 7], nextCursor: '' },
    '': {
      tools: [{ name: 'either', inputSchema: { anyOf: [{ required: ['a'] }, { required: ['b'] }] } }, tool('plain')],
      nextCursor: 'last',
    },
    last: {
      tools: [tool('scalar', { inputSchema: { type: 'string' } }), tool('odd', { icons: 3 }), { name: 'bare' }],
      nextCursor: null,
    },
  };
  const host = await hostOf({
    s: { server: raw({ version, on: { 'tools/list': ({ cursor = 'first' }) => pages[cursor] } }).server },
  });
  expect(await names(host)).toEqual(['s__plain', 's__blank', 's__either', 's__odd', 's__bare']);
  for (const name of ['either', 'scalar', 'odd', 'plain'])
    expect(host.status()[0].warnings.join()).toContain(`"${name}"`);
  expect(text(await call(host, 's__either', { b: 1 }))).toBe('ran either');
  expect(text(await call(host, 's__either', {}))).toMatch(/^Invalid arguments/);
});

test('a tool that a call adds is in the very next list, beside the same objects', async () => {
  const tools = [tool('unlock')];
  const unlock = (_params, peer) => {
    tools.push(tool('secret'));
    peer.notify('notifications/tools/list_changed');
    return said('done');
  };
  const events = [];
  const host = await hostOf(
    { s: { server: raw({ tools, on: { 'tools/call': unlock } }).server } },
    { onEvent: (event) => events.push(event) },
  );
  const [before] = await host.tools();
  await call(host, 's__unlock');
  expect(await names(host)).toEqual(['s__unlock', 's__secret']);
  expect((await host.tools())[0]).toBe(before);
  expect(events.map((event) => event.status?.state ?? event.list)).toEqual(['connecting', 'connected', 'tools']);
});

test('a tool that is listed again with its keys in another order has not changed', async () => {
  const listed = (properties) => tool('act', { inputSchema: { type: 'object', properties } });
  const tools = [listed({ count: { type: 'integer', minimum: 1 } })];
  const relist = (_params, peer) => {
    tools[0] = listed({ count: { minimum: 1, type: 'integer' } });
    peer.notify('notifications/tools/list_changed');
    return said('done');
  };
  const server = raw({ tools, on: { 'tools/call': relist } });
  const host = await hostOf({ s: { server: server.server } });
  const [before] = await host.tools();
  await call(host, 's__act');
  expect((await host.tools())[0]).toBe(before);
  expect(server.got('tools/list')).toHaveLength(2);
});

test('a modern server announces changes on a stream, which is reopened after a drop', async () => {
  const tools = ['one'];
  const make = () =>
    createMcpHandler(() => {
      const server = modernServer();
      for (const name of tools) server.registerTool(name, {}, () => said(name));
      return server;
    });
  let handler = make();
  const host = await hostOf(
    { s: { server: { fetch: (request) => handler.fetch(request) } } },
    { limits: { restartDelayMs: 10 } },
  );
  tools.push('two');
  handler.notify.toolsChanged();
  await eventually(async () => expect(await names(host)).toContain('s__two'));

  const old = handler;
  handler = make();
  tools.push('missed');
  await old.close();
  await eventually(async () => expect(await names(host)).toContain('s__missed'));
  tools.push('four');
  handler.notify.toolsChanged();
  await eventually(async () => expect(await names(host)).toContain('s__four'));
});

test('a list with a lifetime and no notices is fetched again once that is over', async () => {
  const tools = [tool('one')];
  const host = await hostOf({
    s: { server: raw({ version: MODERN, on: { 'tools/list': () => ({ tools, ttlMs: 5 }) } }).server },
  });
  tools.push(tool('two'));
  await eventually(async () => expect(await names(host)).toEqual(['s__one', 's__two']));
});

test('2,000 tools are listed once and stay the same array, though no schema of theirs compiles', async () => {
  const uncompilable = { inputSchema: { type: 'object', properties: { a: { $ref: 'other.json' } } } };
  const server = raw({
    version: MODERN,
    tools: Array.from({ length: 2000 }, (_, index) => tool(`t${index}`, uncompilable)),
  });
  const host = await hostOf({ s: { server: server.server } }, { policy: () => 'allow' });
  const tools = await host.tools();
  expect(tools).toHaveLength(2000);
  expect(await host.tools({ conversationId: 'other' })).toBe(tools);
  expect(server.got('tools/list')).toHaveLength(1);
  expect(text(await call(host, 's__t7', { a: 1 }))).toBe('ran t7');
});

test('servers connect side by side, and one that hangs holds up the rest only so long', async () => {
  const hung = raw({ on: { initialize: () => never } });
  const host = await hostOf({ hung: { server: hung.server }, s: serving('act') }, { limits: { startWaitMs: 20 } });
  expect(host.status().map(({ state }) => state)).toEqual(['connecting', 'connected']);
  expect(await names(host)).toEqual(['s__act']);
});

test('a lazy server starts when first listed, and with a stored list only when called', async () => {
  const store = memoryStore();
  const start = () => hostOf({ s: { server: raw({ instructions: 'Act first.' }).server } }, { start: 'lazy', store });
  const first = await start();
  expect(first.status()[0].state).toBe('idle');
  expect(await names(first)).toEqual(['s__act']);

  const second = await start();
  expect(await names(second)).toEqual(['s__act']);
  expect(await second.instructions()).toBe('The MCP server "s" says this about its tools:\nAct first.');
  expect(second.status()[0].state).toBe('idle');
  expect(text(await call(second, 's__act'))).toBe('ran act');
});

test('each caller has their own connection, unless the server is shared', async () => {
  const server = ({ caller }) => raw({ on: { 'tools/call': () => said(caller?.id ?? 'nobody') } }).server;
  const host = await hostOf({ own: { server }, common: { server, shared: true } });
  const [ann, bob] = [{ caller: { id: 'ann' } }, { caller: { id: 'bob' } }];
  const listedForAnn = { tools: () => host.tools(ann) };
  expect(text(await call(listedForAnn, 'own__act', {}, ann))).toBe('ann');
  expect(text(await call(listedForAnn, 'own__act', {}, bob))).toBe('bob');
  expect(text(await call(host, 'common__act', {}, bob))).toBe('nobody');
});

test("callers' connections are limited in number, and closed when idle", async () => {
  const servers = { s: { server: () => raw().server } };
  const [ann, bob] = [{ caller: { id: 'ann' } }, { caller: { id: 'bob' } }];
  const small = await hostOf(servers, { limits: { callerConnections: 1 } });
  const [first, second] = await Promise.allSettled([
    small.prompts({ server: 's', ...ann }),
    small.prompts({ server: 's', ...bob }),
  ]);
  expect([first.status, second.reason.code]).toEqual(['fulfilled', 'limit']);

  const host = await hostOf(servers, { limits: { idleMs: 20 } });
  await call(host, 's__act', {}, ann);
  await eventually(() => expect(host.status(ann)[0].state).toBe('idle'));
  expect(host.status()[0].state).toBe('connected');
});

test.each([
  [{ properties: [], required: true }, { properties: {} }],
  [{ required: 'q' }, { required: ['q'] }],
  [
    { properties: { n: { minimum: 0, exclusiveMinimum: true, maximum: '9', required: true }, any: [] } },
    { properties: { n: { exclusiveMinimum: 0, maximum: 9 }, any: {} }, required: ['n'] },
  ],
  [
    { properties: { required: { const: { required: true } } } },
    { properties: { required: { const: { required: true } } } },
  ],
])('the schema %j is read as %j', async (given, expected) => {
  const host = await hostOf({
    s: { server: raw({ tools: [tool('act', { inputSchema: { type: 'object', ...given } })] }).server },
  });
  expect((await host.tools())[0].inputSchema).toEqual({ type: 'object', ...expected });
});

test("an app's own tool is not offered, and the `_meta` of tools and results is kept", async () => {
  const _meta = { ui: { visibility: ['model', 'app'] } };
  const hidden = [{ ui: { visibility: ['app'] } }, { ui: { visibility: 'app' } }, { 'openai/visibility': 'private' }];
  const tools = [tool('act', { _meta }), ...hidden.map((each, i) => tool(`refresh${i}`, { _meta: each }))];
  const on = { 'tools/call': () => ({ ...said('ran'), _meta: { view: 7 } }) };
  const host = await hostOf({ s: { server: raw({ tools, on }).server } });
  expect((await host.tools()).map(({ mcp }) => mcp.meta)).toEqual([_meta]);
  expect((await call(host, 's__act')).mcp).toEqual({ meta: { view: 7 } });
});

test('a tool to include that the server lacks is reported', async () => {
  const host = await hostOf({ s: { server: raw({ tools: [tool('act')] }).server, includeTools: ['act', 'raed'] } });
  expect(await names(host)).toEqual(['s__act']);
  expect(JSON.stringify(host.status())).toMatch(/no tool that matches \W+raed/);
});

test('a list with a `ttlMs` of 0 is not held for a minute', async () => {
  const tools = [tool('act')];
  const host = await hostOf({
    s: { server: raw({ version: MODERN, on: { 'tools/list': () => ({ tools, ttlMs: 0 }) } }).server },
  });
  tools.push(tool('more'));
  await eventually(async () => expect(await names(host)).toEqual(['s__act', 's__more']));
});

test("a server's pattern blocks nothing, in arguments, a form or a result", async () => {
  const schema = { type: 'object', properties: { q: { type: 'string', pattern: '^(\\w+\\s?)*$' } } };
  const value = { q: 'Please find me all of the open orders that were placed during the last seven days!' };
  const plain = { q: 'orders' };
  async function act(_params, peer) {
    await peer.ask('elicitation/create', { message: 'Which?', requestedSchema: schema });
    return { content: [], structuredContent: value };
  }
  const tools = [tool('act', { inputSchema: schema, outputSchema: schema })];
  const host = await hostOf({ s: { server: raw({ tools, on: { 'tools/call': act } }).server } });
  const onQuestion = () => ({ action: 'accept', value: plain });
  expect(text(await call(host, 's__act', value, { onQuestion }))).toContain('must match pattern');
  expect(text(await call(host, 's__act', plain, { onQuestion }))).toContain('does not fit its output schema');
});
