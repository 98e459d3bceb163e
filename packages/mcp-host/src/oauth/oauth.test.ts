import { readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listenFetch } from '@ferrule/check-helpers/listen';
import { browserOf, consent, protectedServer } from '@ferrule/check-helpers/protected-mcp';
import { expect, test } from 'vitest';
import { call, hostOf, names, paused, scratch, text } from '../fixtures/harness.ts';
import { fileStore } from '../index.ts';
import { memoryStore } from '../store.ts';
import { digest } from '../util.ts';
import { checkAddress } from './authority.ts';

const whoami = async (host, options?) => text(await call(host, 's__whoami', {}, options));

async function signedIn(options = {}) {
  const server = await protectedServer();
  const host = await hostOf({ s: { url: server.url } }, options);
  await host.signIn('s', browserOf('ann'));
  return { ...server, host };
}

test('signing in is a question, which the browser alone can settle', async () => {
  const { url, log } = await protectedServer();
  const host = await hostOf({ s: { url } });
  expect([host.status()[0].state, await names(host), log.registrations]).toEqual(['needs-sign-in', ['s__sign_in'], 0]);
  const outcome = await call(host, 's__sign_in');
  const open = paused(outcome);
  expect([open.question.kind, outcome.retryAfterMs]).toEqual(['auth', 2000]);
  expect(new URL(open.question.url).searchParams.get('redirect_uri')).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/callback$/);
  expect(paused(await call(host, 's__sign_in', {}, open.where)).question).toEqual(open.question);

  await browserOf('ann').onQuestion(open.question);
  expect(text(await call(host, 's__sign_in', {}, open.where))).toMatch(/^Signed in/);
  expect(await names(host)).toEqual(['s__whoami', 's__write']);
  expect(await whoami(host)).toBe('ann: read');
});

test('calls on an expired token share one refresh', async () => {
  const { host, log, expire } = await signedIn();
  for (const round of [1, 2]) {
    expire();
    expect(await Promise.all([1, 2, 3, 4].map(() => whoami(host)))).toEqual(Array(4).fill('ann: read'));
    expect(log.grants.filter((type) => type === 'refresh_token')).toHaveLength(round);
  }
});

test('tokens are kept in a private file, and a host takes up those that another has refreshed', async () => {
  const file = join(await scratch(), 'state', 'mcp.json');
  const { host, url, log, expire } = await signedIn({ store: fileStore(file) });
  const other = await hostOf({ s: { url } }, { store: fileStore(file) });
  expire();
  expect([await whoami(host), await whoami(other)]).toEqual(['ann: read', 'ann: read']);
  expect(log.grants).toEqual(['authorization_code', 'refresh_token']);
  expect((await stat(file)).mode & 0o777).toBe(0o600);

  await host.signOut('s');
  expect(await readFile(file, 'utf8')).not.toContain('secret');
  expect(await names(host)).toEqual(['s__sign_in']);
});

test('forgetting a person deletes their tokens, through any host on the store, and nobody else’s', async () => {
  const file = join(await scratch(), 'mcp.json');
  const { url } = await protectedServer();
  const host = await hostOf({ s: { url } }, { store: fileStore(file) });
  const [ann, bob] = [{ caller: { id: 'ann' } }, { caller: { id: 'bob' } }];
  await host.signIn('s', { ...browserOf('ann'), ...ann });
  await host.signIn('s', { ...browserOf('bob'), ...bob });
  const storedSignIns = async () => (await readFile(file, 'utf8')).match(/credentials\//g).length;
  expect(await storedSignIns()).toBe(2);

  await (await hostOf({ s: { url, enabled: false } }, { store: fileStore(file) })).forget(ann);
  expect(await storedSignIns()).toBe(1);
  await host.forget(ann);
  expect((await host.tools(ann)).map(({ name }) => name)).toEqual(['s__sign_in']);
  expect(await whoami(host, bob)).toBe('bob: read');
});

test('two hosts that refresh at the same moment share one refresh', async () => {
  const store = fileStore(join(await scratch(), 'mcp.json'));
  const { host, url, log, expire } = await signedIn({ store });
  const other = await hostOf({ s: { url } }, { store });
  expire();
  expect(await Promise.all([whoami(host), whoami(other)])).toEqual(['ann: read', 'ann: read']);
  expect(log.grants).toEqual(['authorization_code', 'refresh_token']);
});

test('an outage of the authorization server signs nobody out', async () => {
  const { host, log, expire } = await signedIn();
  expire();
  log.outage = true;
  await expect(whoami(host)).rejects.toMatchObject({ code: 'unavailable', retryable: true });
  log.outage = false;
  expect(await whoami(host)).toBe('ann: read');
});

test('a call that needs a wider scope, or a new sign-in, asks and goes on, with no secret in its state', async () => {
  const { host, expire, revoke } = await signedIn();
  const states = [];
  expect(
    text(await call(host, 's__write', {}, { ...browserOf('ann'), save: (state) => void states.push(state) })),
  ).toBe('ann: read write');
  expect(JSON.stringify(states)).not.toMatch(/secret|verifier/);
  expire();
  revoke();
  expect(await whoami(host, { onQuestion: () => ({ action: 'decline' }) })).toMatch(/declined to sign in/);
  await expect(host.readResource({ server: 's', uri: 'a://b' })).rejects.toMatchObject({ code: 'authentication' });
  expect(await whoami(host, browserOf('ann'))).toBe('ann: read write');
});

test.each([2, 3])('a call that yields at save %i after its sign-in goes on later with no doubt', async (at) => {
  const { host } = await signedIn();
  const open = paused(await call(host, 's__write'));
  await browserOf('ann').onQuestion(open.question);
  const controller = new AbortController();
  const states = [];
  const save = (state) => (states.push(state) === at ? controller.abort('yield') : undefined);
  await expect(call(host, 's__write', {}, { ...open.accept(), save, signal: controller.signal })).rejects.toMatchObject(
    { reason: 'yield' },
  );
  expect(text(await call(host, 's__write', {}, { ...open.where, state: states.at(-1) }))).toBe('ann: read write');
});

test('each caller signs in for themselves', async () => {
  const { host } = await signedIn();
  const [bob, cy] = [{ caller: { id: 'bob' } }, { caller: { id: 'cy' } }];
  await call(host, 's__sign_in', {}, { ...bob, ...browserOf('bob') });
  expect([await whoami(host), await whoami(host, bob), await names(host, cy)]).toEqual([
    'ann: read',
    'bob: read',
    ['s__sign_in'],
  ]);
});

test("a sign-in survives a restart, through the application's own route or a pasted address", async () => {
  const { url } = await protectedServer();
  for (const oauth of [{ redirectUrl: 'https://app.example/back' }, undefined]) {
    const store = memoryStore();
    const first = await hostOf({ s: { url } }, { store, oauth });
    const open = paused(await call(first, 's__sign_in'));
    await first.close();
    const host = await hostOf({ s: { url } }, { store, oauth });
    const back = await consent(open.question, 'ann');
    if (oauth) await host.finishSignIn(back);
    else await call(host, 's__sign_in', {}, open.accept(back));
    expect(await whoami(host)).toBe('ann: read');
    await expect(host.finishSignIn(back)).rejects.toMatchObject({ code: 'not-found' });
  }
});

test('a callback with the wrong state changes nothing, and a refusal ends the sign-in', async () => {
  const host = await hostOf({ s: { url: (await protectedServer()).url } });
  const open = paused(await call(host, 's__sign_in'));
  const back = await consent(open.question, 'ann');
  expect((await fetch(back.replace('&iss', 'x&iss'))).status).toBe(400);
  expect(paused(await call(host, 's__sign_in', {}, open.where)).question).toEqual(open.question);
  await fetch(back.replace(/code=[^&]*/, 'error=access_denied'));
  await expect(call(host, 's__sign_in', {}, open.accept())).rejects.toThrow(/access_denied/);
});

test('client credentials need no person, and their secret is not stored', async () => {
  const { url, expire } = await protectedServer();
  const file = join(await scratch(), 'mcp.json');
  const oauth = { grant: 'client-credentials', clientId: 'robot', clientSecret: 'secret-key' };
  const servers = {
    s: { url, oauth },
    wrong: { url, oauth: { ...oauth, clientSecret: 'no' } },
    pinned: { url, oauth: { ...oauth, issuer: 'https://login.example' } },
  };
  const host = await hostOf(servers, { store: fileStore(file) });
  expire();
  expect(text(await call(host, 's__write'))).toBe('robot: read write');
  expect(host.status().map(({ error }) => error)).toEqual([
    undefined,
    expect.stringContaining('invalid_grant'),
    expect.stringContaining('not https://login.example'),
  ]);
  expect(await readFile(file, 'utf8')).not.toContain('secret-key');
});

test('a 401 from a server with no OAuth is a plain error', async () => {
  const url = await listenFetch((request) => new Response('', { status: request.url.endsWith('/mcp') ? 401 : 404 }));
  expect((await hostOf({ s: { url: `${url}/mcp` } })).status()[0]).toMatchObject({
    state: 'failed',
    error: expect.stringContaining('offers no OAuth'),
  });
});

test.each(['http://login.example/', 'https://localhost/', 'file:///notes.txt'])(
  'a remote server cannot name %s for signing in',
  (address) => {
    expect(() => checkAddress(address, 'https://mcp.example/')).toThrow(/not a public HTTPS/);
  },
);

test('a store file loses no simultaneous write, and is never overwritten when it is not understood', async () => {
  const file = join(await scratch(), 'mcp.json');
  await Promise.all(['a', 'b', 'c'].map((key) => fileStore(file).set(key, key)));
  expect(JSON.parse(await readFile(file, 'utf8'))).toEqual({
    format: 'mcp-store',
    version: 1,
    entries: { a: 'a', b: 'b', c: 'c' },
  });
  for (const content of ['{"format":"mcp-store","version":2}', '{"mcpServers":{}}', '{"secret']) {
    await writeFile(file, content);
    await expect(fileStore(file).set('a', 1)).rejects.toMatchObject({ code: 'invalid-state' });
    expect(await readFile(file, 'utf8')).toBe(content);
  }
});

test("a caller's tokens serve no tenant or end user of theirs, and stay under the key of earlier releases", async () => {
  const { url } = await protectedServer();
  const store = memoryStore();
  const host = await hostOf({ s: { url } }, { store });
  const plain = { caller: { id: 'planner' } };
  const people = { ann: plain, bob: { ...plain, endUser: 'u1' }, cy: { ...plain, tenant: 'u1' } };
  for (const [name, scope] of Object.entries(people)) {
    expect(await names(host, scope)).toEqual(['s__sign_in']);
    await host.signIn('s', { ...scope, ...browserOf(name) });
  }
  for (const [name, scope] of Object.entries(people)) expect(await whoami(host, scope)).toBe(`${name}: read`);
  expect(await store.get(`credentials/${digest(['s', url, 'planner'])}`)).toHaveProperty('tokens');
});

test('a sign-in that is answered too early holds nothing, and another process finds its tool', async () => {
  const { url } = await protectedServer();
  const store = memoryStore();
  const host = await hostOf({ s: { url } }, { store });
  const open = paused(await call(host, 's__sign_in'));
  const context = { ...open.accept(), signal: new AbortController().signal, save: async () => {} };
  const waiting = await (await host.find('s__sign_in')).call({}, context);
  expect(waiting).toMatchObject({ questions: [], retryAfterMs: 2000 });
  await browserOf('ann').onQuestion(open.question);
  const other = await hostOf({ s: { url } }, { store });
  const tool = await other.find('s__sign_in');
  expect(text(await tool.call({}, { ...context, answers: {}, state: waiting.state }))).toMatch(/^Signed in/);
});

test('tokens that are bound to a key outlive a restart and a refresh', async () => {
  const { url, log, expire } = await protectedServer();
  const [servers, store] = [{ s: { url, oauth: { dpop: true } } }, fileStore(join(await scratch(), 'store.json'))];
  await (await hostOf(servers, { store })).signIn('s', browserOf('ann'));
  const restarted = await hostOf(servers, { store });
  expect(await whoami(restarted)).toBe('ann: read');
  expire();
  expect([await whoami(restarted), log.grants]).toEqual(['ann: read', ['authorization_code', 'refresh_token']]);
  expect((await hostOf({ s: { url } }, { store })).status()[0].state).toBe('needs-sign-in');
});

test('an assertion signs each caller in with no browser, and its errors stay private', async () => {
  const { url } = await protectedServer();
  function assertion({ audience }, { app }) {
    if (!app) throw new Error('secret');
    return `${app.user} for ${audience}`;
  }
  const host = await hostOf({ s: { url, oauth: { assertion } } });
  expect(host.status()[0].error).toMatch(/oauth.assertion threw an error\.?$/);
  for (const user of ['ann', 'bob'])
    expect(await whoami(host, { caller: { id: user }, app: { user } })).toBe(`${user}: read`);
});
