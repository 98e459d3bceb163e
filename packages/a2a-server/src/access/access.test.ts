import { request } from 'node:http';
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { describe, expect, test } from 'vitest';
import { create, envelope, post, say, serveHttp, start } from '../fixtures/support.ts';
import { apiKeyAuth, jwtAuth } from '../index.ts';

const handler = (turn) => turn.reply(turn.caller.id);
const cardOf = async (url) => (await fetch(`${url}/.well-known/agent-card.json`)).json();

async function whoIs(url: string, headers = {}) {
  const response = await post(url, envelope('SendMessage', say('hi')), headers);
  return response.ok ? (await response.json()).result.message.parts[0].text : response.status;
}

test('the hook reads headers either way, and a refusal is 401 with a challenge while the card stays public', async () => {
  const { url } = await start({
    handler,
    authenticate: ({ headers }) => (headers['x-user'] ? { id: headers.get('X-User')! } : undefined),
  });
  expect([await whoIs(url, { 'x-user': 'ann' }), await whoIs(url)]).toEqual(['ann', 401]);
  expect((await fetch(`${url}/tasks`)).headers.get('www-authenticate')).toBe('Bearer');
  expect((await cardOf(url)).name).toBe('Test');
});

test('an app that mounts the server can name the caller, or a guest, in place of the hook', async () => {
  const server = await create({
    handler: (turn) => turn.reply(turn.caller?.id ?? 'guest'),
    authenticate: () => undefined,
  });
  async function as(caller) {
    const body = JSON.stringify(envelope('SendMessage', say('hi')));
    const headers = { 'content-type': 'application/json', 'a2a-version': '1.0' };
    const response = await server.fetch(new Request('http://localhost/', { method: 'POST', headers, body }), {
      caller,
    });
    const { result, error } = await response.json();
    return result?.message.parts[0].text ?? error.message;
  }
  expect([await as({ id: 'ann' }), await as(null)]).toEqual(['ann', 'guest']);
  expect([await as(undefined), await as({})]).toEqual(['This agent needs valid credentials.', 'Internal error.']);
});

test('a hook that throws, or gives a caller without an id, lets nobody in', async () => {
  for (const authenticate of [() => Promise.reject(new Error('secret')), () => ({ id: undefined })]) {
    const response = await fetch(`${(await start({ authenticate })).url}/tasks`);
    expect([response.status, (await response.json()).error.message]).toEqual([500, 'Internal error.']);
  }
});

test('API keys name their callers and fill in the card for every version', async () => {
  const { url } = await start({
    handler,
    authenticate: [
      apiKeyAuth({ keys: { ann: ['old', 'new'] } }),
      apiKeyAuth({ keys: { bob: 'b' }, header: 'Authorization' }),
    ],
  });
  const callers = [{ 'x-api-key': 'new' }, { authorization: 'Bearer b' }, { 'x-api-key': 'b' }, { 'x-api-key': '' }];
  expect(await Promise.all(callers.map((headers) => whoIs(url, headers)))).toEqual(['ann', 'bob', 401, 401]);
  expect(await cardOf(url)).toMatchObject({
    securitySchemes: {
      apiKey: { apiKeySecurityScheme: { location: 'header', name: 'X-API-Key' }, type: 'apiKey', in: 'header' },
      bearerKey: { type: 'http', scheme: 'Bearer' },
    },
    security: [{ apiKey: [] }, { bearerKey: [] }],
  });
  expect(() => apiKeyAuth({ keys: { ann: undefined } })).toThrow(/empty/);
});

test('JWTs are checked against the key set that OpenID discovery finds', async () => {
  const [good, other] = [await generateKeyPair('ES256'), await generateKeyPair('ES256')];
  const keys = [await exportJWK(good.publicKey)];
  let isUp = false;
  const issuer: string = await serveHttp(({ url }, response) =>
    response.end(isUp ? JSON.stringify(url === '/keys' ? { keys } : { jwks_uri: `${issuer}/keys` }) : ''),
  );
  const { url } = await start({ handler, authenticate: jwtAuth({ issuer, audience: 'agent', scopes: ['run'] }) });
  const valid = { iss: issuer, aud: 'agent', sub: 'ann', scope: 'read run', exp: Date.now() / 1000 + 600 };
  const bearing = (token) => whoIs(url, { authorization: `Bearer ${token}` });
  const as = async (claims, key = good.privateKey, alg = 'ES256') =>
    bearing(await new SignJWT({ ...valid, ...claims }).setProtectedHeader({ alg }).sign(key));
  expect(await as({})).toBe(503);
  isUp = true;
  expect([await as({}), await as({ scope: 'read' })]).toEqual(['ann', 403]);
  for (const claims of [{ iss: 'other' }, { aud: 'other' }, { exp: 1 }, { exp: undefined }, { sub: undefined }])
    expect(await as(claims)).toBe(401);
  const forged = [
    as({}, other.privateKey),
    as({}, new Uint8Array(32), 'HS256'),
    bearing(new UnsecuredJWT(valid).encode()),
    bearing('junk'),
  ];
  expect(await Promise.all(forged)).toEqual([401, 401, 401, 401]);
  expect((await cardOf(url)).securitySchemes.jwt.openIdConnectSecurityScheme.openIdConnectUrl).toBe(
    `${issuer}/.well-known/openid-configuration`,
  );
});

test('one `sub` in two organisations is two callers', async () => {
  const { publicKey, privateKey } = await generateKeyPair('ES256');
  const jwks = { keys: [await exportJWK(publicKey)] };
  const authenticate = jwtAuth({ issuer: 'us', audience: 'agent', jwks, idClaims: ['org', 'sub'] });
  const { url } = await start({ handler, authenticate });
  async function as(claims) {
    const token = new SignJWT({ iss: 'us', aud: 'agent', ...claims }).setExpirationTime('10m');
    return whoIs(url, { authorization: `Bearer ${await token.setProtectedHeader({ alg: 'ES256' }).sign(privateKey)}` });
  }
  expect([await as({ org: 'a', sub: 'ann' }), await as({ org: 'b', sub: 'ann' })]).toEqual(['a/ann', 'b/ann']);
  expect(await as({ org: 'a/b', sub: 'c' })).not.toBe(await as({ org: 'a', sub: 'b/c' }));
  expect([await as({ sub: 'ann' }), await as({ org: {}, sub: 'ann' })]).toEqual([401, 401]);
});

test('listening beyond loopback needs authentication or an explicit option', async () => {
  await expect((await create()).listen({ host: '0.0.0.0' })).rejects.toThrow(/allowUnauthenticated/);
  for (const options of [{ allowUnauthenticated: true }, { authenticate: () => undefined }]) {
    const { bindings } = await create(options);
    expect(() => bindings.checkExposure('0.0.0.0')).not.toThrow();
  }
});

describe('web pages', () => {
  const statusOf = (url: string, headers) =>
    new Promise((resolve) =>
      request(`${url}/tasks`, { headers }, (response) => resolve(response.resume().statusCode)).end(),
    );

  test('with no authentication, foreign hosts and origins are refused', async () => {
    const { url } = await start({ url: 'https://agent.example' });
    for (const headers of [
      { host: 'evil.example' },
      { host: '127.0.0.1.evil.example' },
      { origin: 'http://evil.example' },
      { origin: 'null' },
    ]) {
      expect(await statusOf(url, headers)).toBe(403);
    }
    for (const headers of [{}, { host: 'localhost:1' }, { host: 'agent.example' }, { origin: url }])
      expect(await statusOf(url, headers)).toBe(200);
  });

  test('CORS lets listed origins in, and answers preflights before authentication', async () => {
    const cors = { origins: ['https://app.example/'] };
    expect(await statusOf((await start({ cors })).url, { origin: 'https://app.example' })).toBe(200);
    const { url } = await start({ cors, authenticate: () => undefined });
    const ask = (origin) =>
      fetch(url, {
        method: 'OPTIONS',
        headers: { origin, 'access-control-request-method': 'POST', 'access-control-request-headers': 'a2a-version' },
      });
    const allowed = await ask('https://app.example');
    expect([allowed.status, Object.fromEntries(allowed.headers)]).toMatchObject([
      204,
      {
        'access-control-allow-origin': 'https://app.example',
        'access-control-allow-headers': 'a2a-version',
        vary: 'Origin',
      },
    ]);
    expect((await ask('https://evil.example')).headers.has('access-control-allow-origin')).toBe(false);
  });
});

test('a misspelt option of a helper is refused', () => {
  expect(() => jwtAuth({ issuer: 'i', audience: 'a', scope: ['pay'] })).toThrow('jwtAuth has no option "scope"');
  expect(() => apiKeyAuth({ keys: {}, headers: 'Key' })).toThrow('apiKeyAuth has no option "headers"');
});
