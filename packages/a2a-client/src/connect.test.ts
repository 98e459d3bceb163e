import { generateKeyPairSync } from 'node:crypto';
import { FerruleError, run, textOf } from '@ferrule/core';
import { describe, expect, test } from 'vitest';
import { cardAt, scripted, serveHttp, startAgent } from './fixtures/servers.ts';
import { connect, remoteAgent } from './index.ts';

describe('choosing', () => {
  test.each(['0.3', '0.1'] as const)('falls back to %s, unless that is forbidden', async (version) => {
    const { url } = await startAgent({ versions: [version] });
    const client = await connect(url);
    expect(client.version).toBe(version);
    expect(JSON.stringify(await client.send('x'))).toContain('"text":"hi"');
    await expect(connect(url, { versions: ['1.0'] })).rejects.toMatchObject({
      reason: 'VERSION_NOT_SUPPORTED',
      message: expect.stringContaining(`JSONRPC ${version}`),
    });
  });

  test('finds a card at the old path, at its own URL, and at the root if it points to the path', async () => {
    const cards = { '/.well-known/agent.json': { name: 'Old', url: '/rpc' }, '/cards/7': cardAt('/x') };
    const origin = await serveHttp(({ url }, response) =>
      response.writeHead(cards[url] ? 200 : 404).end(JSON.stringify(cards[url])),
    );
    for (const [path, name] of [
      ['', 'Old'],
      ['/rpc', 'Old'],
      ['/cards/7', 'Other'],
    ])
      expect((await connect(origin + path)).card.name).toBe(name);
    await expect(connect(`${origin}/typo`)).rejects.toMatchObject({
      code: 'not-found',
      message: expect.stringContaining('/typo/.well-known/agent-card.json'),
    });
  });

  test.each([
    [300_000, [200]],
    [0, [200, 304]],
  ])('a card cache honours a max-age of %i and the ETag', async (cardMaxAgeMs, expected) => {
    const { url } = await startAgent({ cardMaxAgeMs });
    const statuses = [];
    const options = {
      cardCache: new Map(),
      fetch: (...args) => fetch(...args).then((response) => (statuses.push(response.status), response)),
    };
    expect((await connect(url, options)).card).toEqual((await connect(url, options)).card);
    expect(statuses).toEqual(expected);
  });

  test('with verifyCard, only a card that a trusted key signed is used', async () => {
    const [ours, theirs] = [generateKeyPairSync('ed25519'), generateKeyPairSync('ed25519')];
    const { url } = await startAgent({ signingKeys: [{ key: ours.privateKey, alg: 'EdDSA', kid: 'k' }] });
    const trusting = ({ publicKey }) => ({ verifyCard: { keys: [publicKey.export({ format: 'jwk' })] } });
    expect((await connect(url, trusting(ours))).card.name).toBe('Test');
    await expect(connect(url, trusting(theirs))).rejects.toMatchObject({ code: 'authentication' });
  });

  test.each(['localhost:4100', 'http://ann:secret@127.0.0.1'])(
    'refuses the URL %s without repeating it',
    async (url) => {
      await expect(connect(url)).rejects.toMatchObject({
        code: 'invalid-option',
        message: expect.not.stringContaining(url),
      });
    },
  );
});

describe('outcomes', () => {
  test('a refused connection surely sent nothing', async () => {
    const agent = await startAgent();
    await agent.close();
    const error = await (await connect(cardAt(agent.url))).send('x').catch((thrown) => thrown);
    expect(error).toBeInstanceOf(FerruleError);
    expect(error).toMatchObject({ code: 'unavailable', outcome: 'not-sent', retryable: true });
  });

  test.each([
    ['a dropped connection', (response) => response.destroy(), { outcome: 'unknown', code: 'outcome-unknown' }],
    ['a gateway error', 502, { outcome: 'unknown', status: 502 }],
    ['a page that is not A2A', 200, { outcome: 'unknown' }],
    ['an empty result', {}, { outcome: 'unknown', reason: 'INVALID_AGENT_RESPONSE' }],
    ['an internal error', { code: -32603, message: 'Oops.' }, { outcome: 'unknown', reason: 'INTERNAL_ERROR' }],
    [
      'an A2A error',
      { code: -32005, message: 'No.' },
      { outcome: 'refused', reason: 'CONTENT_TYPE_NOT_SUPPORTED', message: 'No.' },
    ],
    [
      'a rate limit',
      (response) => response.writeHead(429, { 'retry-after': '3' }).end(),
      { outcome: 'refused', code: 'rate-limit', retryAfterMs: 3000 },
    ],
    [
      'too large an answer',
      { message: { parts: [{ text: 'x'.repeat(2000) }] } },
      { outcome: 'unknown', code: 'limit' },
    ],
  ])('%s, for send and stream, each sent once', async (_, answer, expected) => {
    const { card, methods } = await scripted([answer]);
    const client = await connect(card, { limits: { responseBytes: 1000 } });
    await expect(client.send('x')).rejects.toMatchObject(expected);
    await expect(client.stream('x').next()).rejects.toMatchObject(expected);
    expect(methods).toHaveLength(2);
  });

  test('an event that never ends is cut off at the limit, however its lines are broken', async () => {
    const endless = (response) =>
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: x\n'.repeat(1000));
    const client = await connect((await scripted([endless])).card, { limits: { responseBytes: 1000 } });
    await expect(client.stream('x').next()).rejects.toMatchObject({ code: 'limit' });
  });

  test('silence ends in a timeout, the reason of a signal, or close', async () => {
    const { card } = await scripted([() => {}]);
    const client = await connect(card, { limits: { timeoutMs: 20 } });
    await expect(client.getTask('t')).rejects.toMatchObject({ code: 'timeout', outcome: 'unknown' });
    const controller = new AbortController();
    const calls = Promise.allSettled([
      client.send('x', controller),
      client.stream('x', controller).next(),
      client.send('x'),
    ]);
    controller.abort('mine');
    await client.close();
    expect(await calls).toMatchObject([{ reason: 'mine' }, { reason: 'mine' }, { reason: { name: 'AbortError' } }]);
  });
});

describe('credentials', () => {
  test('client credentials are fetched once, and anew when refused or expired', async () => {
    const requests = [];
    let [valid, seconds] = ['Bearer 1', 3600];
    const tokenUrl = await serveHttp(async (request, response) => {
      const count = requests.push([request.headers.authorization, Buffer.concat(await request.toArray()).toString()]);
      response.end(JSON.stringify({ access_token: `${count}`, expires_in: seconds }));
    });
    const { url } = await startAgent({
      authenticate: ({ headers }) => (headers.authorization! >= valid ? { id: headers.authorization! } : undefined),
    });
    const client = await connect(url, {
      auth: { clientCredentials: { tokenUrl, clientId: 'me', clientSecret: 'a:b', scopes: ['x', 'y'] } },
    });
    const tokenUsed = async () => (await client.send('x')).message!.parts[0].text;
    expect(await Promise.all([tokenUsed(), tokenUsed()])).toEqual(['Bearer 1', 'Bearer 1']);
    expect(requests).toEqual([[`Basic ${btoa('me:a%3Ab')}`, 'grant_type=client_credentials&scope=x+y']]);
    [valid, seconds] = ['Bearer 2', 1e-9];
    expect([await tokenUsed(), await tokenUsed()]).toEqual(['Bearer 2', 'Bearer 3']);
  });

  test('a bearer function is asked for a fresh token once', async () => {
    const { url } = await startAgent({
      authenticate: ({ headers }) => (headers.authorization === 'Bearer true' ? { id: 'ann' } : undefined),
    });
    expect(
      await Array.fromAsync((await connect(url, { auth: { bearer: ({ refresh }) => `${refresh}` } })).stream('x')),
    ).toHaveLength(1);
    await expect((await connect(url, { auth: { bearer: () => 'never' } })).send('x')).rejects.toMatchObject({
      code: 'authentication',
    });
  });

  test('go to no other origin, whether the card or a redirect points there', async () => {
    const seen = [];
    const other = await serveHttp(
      ({ headers }, response) => (seen.push(JSON.stringify(headers)), response.writeHead(401).end()),
    );
    const pointing = await serveHttp((_, response) => response.end(JSON.stringify(cardAt(other))));
    const redirecting = await serveHttp((_, response) => response.writeHead(307, { location: other }).end());
    const options = { auth: { bearer: 'secret', apiKey: 'secret' }, headers: { 'x-mine': 'secret' } };
    await expect((await connect(pointing, options)).send('x')).rejects.toThrow(/auth\.origins/);
    await expect(connect(redirecting, options)).rejects.toMatchObject({ code: 'authentication' });
    await expect((await connect(cardAt(redirecting), options)).send('x')).rejects.toMatchObject({
      code: 'authentication',
    });
    expect(seen.map((headers) => headers.includes('secret'))).toEqual([false, false, false]);
    await expect(
      (await connect(pointing, { auth: { apiKey: 'secret', origins: [other] } })).send('x'),
    ).rejects.toThrow();
    expect(seen.at(-1)).toContain('"x-api-key":"secret"');
  });

  test('that cannot be sent stay out of the error', async () => {
    const error = await connect((await startAgent()).url, { auth: { bearer: 'se\ncret' } }).catch((thrown) => thrown);
    expect([error.code, error.message.includes('cret'), error.cause]).toEqual(['invalid-option', false, undefined]);
  });
});

test('the card at the root does not stand in for an agent whose path only begins alike', async () => {
  const url = await serveHttp((request, response) =>
    request.url === '/.well-known/agent-card.json'
      ? response.end(JSON.stringify(cardAt(`${url}/booking`)))
      : response.writeHead(404).end(),
  );
  expect((await connect(`${url}/booking`)).card.name).toBe('Other');
  await expect(connect(`${url}/book`)).rejects.toMatchObject({ code: 'not-found' });
});

test.each([
  { auth: 'secret' },
  { auth: { token: 'secret' } },
  { auth: { clientCredentials: { clientId: 'a' } } },
  { versions: '1.0' },
  { versions: ['1'] },
  { extensions: 'urn:a' },
  { pollMs: -1 },
  { limits: { timeoutMs: '5' } },
])('the option %j is refused', async (options) => {
  const { url } = await startAgent();
  await expect(connect(url, options)).rejects.toMatchObject({ code: 'invalid-option' });
});

test('with a kept card, an agent that is down can be set up, and is used once it is up', async () => {
  const first = await startAgent();
  const { card } = await connect(first.url);
  await first.close();
  const remote = await remoteAgent(first.url, { card: JSON.parse(JSON.stringify(card)) });
  await startAgent({}, Number(new URL(first.url).port));
  expect(textOf((await run(remote, { message: 'x' })).content)).toBe('hi');
});

test('a misspelt option is refused', async () => {
  const { url } = await startAgent();
  await expect(connect(url, { verifycard: {} })).rejects.toThrow('connect has no option "verifycard"');
  await expect(remoteAgent(url, { attachment: false })).rejects.toThrow('remoteAgent has no option "attachment"');
});
