import { MODERN, never, raw, rpcError, said, tool } from '@ferrule/check-helpers/raw-mcp';
import { cancel } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { ElicitResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { call, eventually, hostOf, legacyHttp, paused, program, text } from '../fixtures/harness.ts';
import { form, legacyServer } from '../fixtures/servers.ts';

const book = (host, who: string, options?, delayMs = 0) => call(host, 's__book', { who, delayMs }, options);
const withHandler = (handler, version?: string, tools?) => raw({ version, tools, on: { 'tools/call': handler } });
const elicit = (peer, message: string) => peer.ask('elicitation/create', form(message));
const outcomeOf = (reply) => said(reply.result?.content?.airport ?? reply.result?.action ?? reply.error.message);

test("a modern server's question survives a restart of host and server", async () => {
  const first = await hostOf({ s: program('sdk-stdio.ts', 'modern') });
  const open = paused(await book(first, 'Ann'));
  await first.close();
  expect(text(await book(await hostOf({ s: program('sdk-stdio.ts', 'modern') }), 'Ann', open.accept()))).toBe(
    'Ann: SFO',
  );
});

test("a legacy server's question that is lost counts as an interruption, and running again starts over", async () => {
  const first = await hostOf({ s: { server: legacyServer } });
  const open = paused(await book(first, 'Ann'));
  await first.close();
  const host = await hostOf({ s: { server: legacyServer } });
  const doubt = paused(await book(host, 'Ann', open.accept()));
  expect(doubt.question.message).toMatch(/may or may not/);
  const again = paused(await book(host, 'Ann', doubt.accept({ choice: 'run-again' })));
  expect(text(await book(host, 'Ann', again.reply({ action: 'decline' })))).toBe('Ann: decline');
});

test("simultaneous calls each get their own question, though the server's name no call", async () => {
  const host = await hostOf({ s: { server: legacyServer() } }, { limits: { firstTurnMs: 20_000 } });
  const people = ['Ann', 'Bob', 'Cy'];
  const as = (id: string) => ({ caller: { id } });
  const open = (await Promise.all(people.map((who, index) => book(host, who, as(who), 40 - 20 * index)))).map(paused);
  expect(open.map(({ question }) => question.message)).toEqual(people.map((who) => `s asks: Airport for ${who}?`));
  for (const index of [2, 0, 1]) {
    const who = people[index];
    expect(
      text(await book(host, who, { ...as(who), ...open[index].accept({ airport: `${who}'s` }) }, 40 - 20 * index)),
    ).toBe(`${who}: ${who}'s`);
  }
});

test("another caller's or another call's answer does not reach a parked request", async () => {
  const host = await hostOf({ s: { server: legacyServer() } });
  const ann = { caller: { id: 'ann' } };
  const open = paused(await book(host, 'Ann', ann));
  for (const other of [{ caller: { id: 'bob' } }, { ...ann, id: 'other' }]) {
    expect(paused(await book(host, 'Ann', { ...open.accept({ airport: 'XXX' }), ...other })).question.message).toMatch(
      /may or may not/,
    );
  }
  expect(text(await book(host, 'Ann', { ...ann, ...open.accept() }))).toBe('Ann: SFO');
});

/** Neither call goes on until both have arrived, so the host cannot keep them apart in time. */
function meeting(then: (name: string, peer) => unknown) {
  const both = Promise.withResolvers<void>();
  let arrived = 0;
  const handler = async ({ name }, peer) => {
    if (++arrived === 2) both.resolve();
    await both.promise;
    return then(name, peer);
  };
  return hostOf(
    { s: { server: withHandler(handler, undefined, [tool('a'), tool('b')]).server } },
    { limits: { firstTurnMs: 5 } },
  );
}

test('a question that could belong to two calls waits until one has ended', async () => {
  const host = await meeting(async (name, peer) =>
    name === 'b'
      ? outcomeOf(await elicit(peer, 'For b'))
      : new Promise((resolve) => setTimeout(resolve, 30, said('quiet'))),
  );
  const [a, b] = await Promise.all([call(host, 's__a'), call(host, 's__b')]);
  expect([text(a), paused(b).question.message]).toEqual(['quiet', 's asks: For b']);
});

test('questions that cannot be told apart are shown to nobody', async () => {
  const host = await meeting(async (name, peer) => outcomeOf(await elicit(peer, name)));
  for (const outcome of await Promise.all([call(host, 's__a'), call(host, 's__b')]))
    expect(text(outcome)).toMatch(/cannot tell which call/);
});

test.each(['http', 'in-process'])('over %s, questions that name their call need no turns', async (transport) => {
  const both = Promise.withResolvers<void>();
  let arrived = 0;
  function make() {
    const server = new McpServer({ name: 'related', version: '1' });
    server.registerTool('book', { inputSchema: { who: z.string() } }, async ({ who }, { sendRequest }) => {
      if (++arrived === 2) both.resolve();
      await both.promise;
      return said((await sendRequest({ method: 'elicitation/create', params: form(who) }, ElicitResultSchema)).action);
    });
    return server;
  }
  const host = await hostOf(
    { s: transport === 'http' ? { url: (await legacyHttp(make)).url } : { server: make } },
    { limits: { firstTurnMs: 5 } },
  );
  const open = await Promise.all([book(host, 'Ann'), book(host, 'Bob')]);
  expect(open.map((outcome) => paused(outcome).question.message)).toEqual(['s asks: Ann', 's asks: Bob']);
});

test('the clock stands still while a person is asked, but the question expires', async ({ onTestFinished }) => {
  const server = withHandler(async (_params, peer) => outcomeOf(await elicit(peer, 'Where?')));
  const host = await hostOf({ s: { server: server.server } }, { limits: { callTimeoutMs: 60_000 } });
  onTestFinished(() => void vi.useRealTimers());
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const slow = paused(await call(host, 's__act'));
  await vi.advanceTimersByTimeAsync(20 * 60_000);
  expect(text(await call(host, 's__act', {}, slow.accept()))).toBe('SFO');

  const forgotten = paused(await call(host, 's__act'));
  await vi.advanceTimersByTimeAsync(31 * 60_000);
  expect(server.got('notifications/cancelled')).toHaveLength(1);
  expect(paused(await call(host, 's__act', {}, forgotten.accept())).question.message).toMatch(/may or may not/);
});

test('cancelling a paused call cancels the parked request, and the next call can ask', async () => {
  const server = withHandler(async (_params, peer) => outcomeOf(await elicit(peer, 'Where?')));
  const host = await hostOf({ s: { server: server.server } });
  await cancel((await host.tools())[0], {}, paused(await call(host, 's__act')).where);
  await eventually(() => expect(server.got('notifications/cancelled')).toHaveLength(1));
  expect(paused(await call(host, 's__act')).question.message).toBe('s asks: Where?');
});

test('an abort is no result and no timeout, while silence is a doubt', async () => {
  const server = withHandler((_params, peer) => {
    peer.notify('notifications/progress', { progressToken: peer.id, progress: 1, total: 2, message: 'Half' });
    return never;
  }, MODERN);
  const controller = new AbortController();
  const events = [];
  const onEvent = (event) => event.type === 'progress' && events.push(event) && controller.abort('cancel');
  await expect(
    call(await hostOf({ s: { server: server.server } }), 's__act', {}, { signal: controller.signal, onEvent }),
  ).rejects.toMatchObject({ name: 'AbortError' });
  expect(events).toMatchObject([{ progress: 1, total: 2, message: 'Half', path: ['s__act'] }]);
  await eventually(() => expect(server.got('notifications/cancelled')).toHaveLength(1));

  const host = await hostOf({ s: { server: withHandler(() => never).server, limits: { callTimeoutMs: 10 } } });
  expect(paused(await call(host, 's__act')).question.message).toMatch(/may or may not/);
});

const needs = (method: string, params) => ({ resultType: 'input_required', inputRequests: { k: { method, params } } });
const asking = (version: string, method: string, params) =>
  withHandler(async ({ inputResponses }, peer) => {
    if (version === MODERN) return inputResponses ? said(JSON.stringify(inputResponses.k)) : needs(method, params);
    const { result, error } = await peer.ask(method, params);
    return said(JSON.stringify(result ?? error));
  }, version).server;

test.each([MODERN, '2025-11-25'])('at %s a URL is shown whole, and only a web address', async (version) => {
  const visit = (url: string) =>
    hostOf({
      s: { server: asking(version, 'elicitation/create', { mode: 'url', message: 'Pay', url, elicitationId: '1' }) },
    });
  const host = await visit('https://pay.example/a?b=c');
  const open = paused(await call(host, 's__act'));
  expect(open.question).toMatchObject({ kind: 'url', url: 'https://pay.example/a?b=c', message: 's asks: Pay' });
  expect(text(await call(host, 's__act', {}, open.accept()))).toBe('{"action":"accept"}');
  expect(text(await call(await visit('file:///notes.txt'), 's__act'))).toMatch(/not a web page/);
});

test('a call that is refused until a page is visited goes again afterwards', async () => {
  const refusal = rpcError(-32042, 'Visit first', {
    elicitations: [{ mode: 'url', message: 'Link', url: 'https://a.example/', elicitationId: '1' }],
  });
  const server = withHandler(() => (server.got('tools/call').length === 1 ? Promise.reject(refusal) : said('linked')));
  const host = await hostOf({ s: { server: server.server } });
  const open = paused(await call(host, 's__act'));
  expect(text(await call(host, 's__act', {}, open.reply({ action: 'decline' })))).toMatch(/declined/);
  expect(text(await call(host, 's__act', {}, open.accept()))).toBe('linked');
});

test.each([MODERN, '2025-11-25'])('at %s sampling is approved, capped and sent to the model', async (version) => {
  const params = {
    messages: [{ role: 'user', content: { type: 'text', text: 'A poem' } }],
    systemPrompt: 'Rhyme',
    maxTokens: 9999,
    stopSequences: ['END'],
  };
  const model = scriptedModel(['Roses END violets']);
  const host = await hostOf(
    { s: { server: asking(version, 'sampling/createMessage', params) } },
    { sampling: { model, maxOutputTokens: 50 } },
  );
  const shown = {
    system: 'Rhyme',
    maxOutputTokens: 50,
    messages: [{ role: 'user', content: [{ type: 'text', text: 'A poem' }] }],
  };
  expect(text(await call(host, 's__act', {}, { onQuestion: () => ({ action: 'decline' }) }))).toMatch(
    /declined its request/,
  );
  const open = paused(await call(host, 's__act'));
  expect([open.question.kind, open.question.call.input, model.requests]).toEqual(['approval', shown, []]);
  expect(JSON.parse(text(await call(host, 's__act', {}, open.accept())))).toMatchObject({
    content: { text: 'Roses ' },
    stopReason: 'stopSequence',
  });
  expect(model.requests).toMatchObject([shown]);
});

test.each([MODERN, '2025-11-25'])('at %s roots are given with no question, and can change', async (version) => {
  const host = await hostOf({ s: { server: asking(version, 'roots/list', {}) } }, { roots: [] });
  await host.setRoots([{ uri: 'file:///project' }]);
  expect(text(await call(host, 's__act'))).toBe('{"roots":[{"uri":"file:///project"}]}');
  expect(text(await call(await hostOf({ s: { server: asking(version, 'roots/list', {}) } }), 's__act'))).toMatch(
    /not offer|not found/,
  );
});

test('a server that never stops asking is stopped', async () => {
  const host = await hostOf(
    { s: { server: withHandler(() => needs('roots/list', {}), MODERN).server } },
    { roots: [] },
  );
  expect(text(await call(host, 's__act'))).toMatch(/more than 32 times/);
});

test.each([MODERN, '2025-11-25'])('at %s sampling takes tools, their calls and their results', async (version) => {
  const weather = { name: 'weather', description: 'Looks outside', inputSchema: { type: 'object' } };
  const params = {
    maxTokens: 50,
    tools: [weather],
    toolChoice: { mode: 'required' },
    messages: [
      { role: 'user', content: { type: 'text', text: 'Oslo and Rome?' } },
      { role: 'assistant', content: [{ type: 'tool_use', id: '1', name: 'weather', input: { city: 'Oslo' } }] },
      { role: 'user', content: [{ type: 'tool_result', toolUseId: '1', content: [{ type: 'text', text: 'Snow' }] }] },
    ],
  };
  const model = scriptedModel(() => ({ name: 'weather', input: { city: 'Rome' } }));
  const host = await hostOf(
    { s: { server: asking(version, 'sampling/createMessage', params) } },
    { sampling: { model } },
  );
  const open = paused(await call(host, 's__act'));
  expect(open.question.call.input.tools).toEqual([weather]);
  expect(JSON.parse(text(await call(host, 's__act', {}, open.accept())))).toMatchObject({
    stopReason: 'toolUse',
    content: [{ type: 'tool_use', name: 'weather', input: { city: 'Rome' } }],
  });
  expect(model.requests[0]).toMatchObject({ tools: [weather], toolChoice: 'required' });
  expect(model.requests[0].messages.slice(1)).toEqual([
    { role: 'assistant', content: [{ type: 'tool-call', id: '1', name: 'weather', input: { city: 'Oslo' } }] },
    {
      role: 'tool',
      content: [{ type: 'tool-result', id: '1', name: 'weather', content: [{ type: 'text', text: 'Snow' }] }],
    },
  ]);
});
