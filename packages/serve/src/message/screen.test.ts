import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { connect } from '@ferrule/a2a-client';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import { createAgent } from '@ferrule/agent';
import { defineTool, FerruleError } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { expect, test, vi } from 'vitest';
import { scratchFolder, served } from '../fixtures/agents.ts';

const CARD = '4111 1111 1111 1111';
const SECRET = 'db-password-7';
const maskCards = (content) => JSON.parse(JSON.stringify(content).replaceAll(CARD, '[card]'));
const echo = defineTool({ name: 'echo', description: '', run: (input) => input });
const post = (url, body, headers?) =>
  fetch(`${url}/tools/echo`, { method: 'POST', body: JSON.stringify(body), headers });

test('neither what was screened out nor an app value reaches the store, a log or the model', async () => {
  const folder = scratchFolder();
  const log = vi.fn();
  const used = vi.fn();
  const note = defineTool({
    name: 'note',
    description: '',
    run: (_input, { app, answer, ask }) => (used(app.password), answer?.value ?? ask({ message: 'Which card?' })),
  });
  const model = scriptedModel([{ name: 'note', input: {} }, 'noted', 'again']);
  const { url, close } = await served(createAgent({ name: 'clerk', description: '', tools: [note], model }), {
    store: sqliteStore(join(folder, 'tasks.db')),
    logger: { debug: log, info: log, warn: log, error: log },
    app: () => ({ password: SECRET }),
    screen: maskCards,
  });
  const client = await connect(url);
  const { task } = await client.send(`Pay with ${CARD}`);
  await client.send({ taskId: task.id, parts: [{ text: `It is ${CARD}` }] });
  await client.send({ contextId: task.contextId, parts: [{ text: 'And again' }] });
  const messages = [{ id: 'm1', role: 'user', parts: [{ type: 'text', text: `Chat ${CARD}` }] }];
  await (await fetch(`${url}/chat`, { method: 'POST', body: JSON.stringify({ id: 'c1', messages }) })).text();
  await fetch(`${url}/tools/clerk`, { method: 'POST', body: JSON.stringify({ message: `Post ${CARD}` }) });
  const files = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'latin1'));
  await close();

  const requests = JSON.stringify(model.requests);
  expect(used.mock.calls).toEqual([[SECRET], [SECRET], [SECRET], [SECRET]]);
  for (const words of ['Pay with', 'It is', 'Chat', 'Post']) {
    expect(requests).toContain(`${words} [card]`);
    expect(files.join('')).toContain(`${words} [card]`);
  }
  for (const text of [...files, requests, inspect(log.mock.calls, { depth: 9 })])
    expect([text.includes(CARD), text.includes(SECRET)]).toEqual([false, false]);
});

test('a screened call may be sent again with its idempotency key', async () => {
  const { url } = await served(echo, { screen: maskCards });
  const send = async () => (await post(url, { card: CARD }, { 'idempotency-key': 'k' })).json();
  const first = await send();
  expect([first.output, await send()]).toEqual([{ card: '[card]' }, first]);
});

test('a refusal is the caller’s to read, and any other failure lets nothing in', async () => {
  const refusing = await served(echo, { screen: () => Promise.reject(new FerruleError('refusal', 'No cards here.')) });
  const refused = await post(refusing.url, {});
  expect([refused.status, (await refused.json()).error]).toEqual([400, 'No cards here.']);

  const broken = await served(echo, { screen: () => Promise.reject(new Error(SECRET)) });
  const failed = await post(broken.url, {});
  expect([failed.status, (await failed.text()).includes(SECRET)]).toEqual([500, false]);
  expect([(await refusing.admin.list()).tasks, (await broken.admin.list()).tasks]).toEqual([[], []]);
});

test.each([
  ['in the turn', {}, 422],
  ['before screening', { screen: maskCards }, 403],
])('a refusal by `app` %s is the caller’s to read', async (_, options, status) => {
  const app = () => Promise.reject(new FerruleError('refusal', 'Your plan has ended.'));
  const refused = await post((await served(echo, { ...options, app })).url, {});
  expect([refused.status, (await refused.json()).error]).toEqual([status, 'Your plan has ended.']);
});
