import { inspect } from 'node:util';
import { apiKeyAuth } from '@ferrule/a2a-server';
import { expect, test } from 'vitest';
import { cardAt, serveHttp, startAgent } from './fixtures/servers.ts';
import { connect } from './index.ts';

const auth = { apiKey: 's3cret+/=' };
const keyedCard = (url, ...locations) => ({
  ...cardAt(url),
  securitySchemes: Object.fromEntries(
    locations.map((location) => [location, { type: 'apiKey', in: location, name: 'key' }]),
  ),
});

async function recorder(redirectTo) {
  const seen = [];
  const url = await serveHttp(({ url: path, headers: { cookie, key, 'x-api-key': fallback } }, response) => {
    seen.push({ path, cookie, key, fallback });
    response.writeHead(redirectTo ? 307 : 400, redirectTo && { location: redirectTo + path }).end(path);
  });
  return { seen, url };
}

test.each([
  ['JSONRPC', '1.0'],
  ['HTTP+JSON', '1.0'],
  ['JSONRPC', '0.3'],
])('a key goes in the query where the card says so: %s %s', async (binding, version) => {
  const { url } = await startAgent({ authenticate: apiKeyAuth({ keys: { ann: auth.apiKey }, query: 'key' }) });
  const options = { binding, versions: [version] };
  const client = await connect(url, { ...options, auth });
  expect(JSON.stringify([await client.send('x'), await Array.fromAsync(client.stream('x'))])).toMatch(/"ann".*"ann"/);
  const stranger = await connect(url, { ...options, auth: { apiKey: 'other' } });
  await expect(stranger.send('x')).rejects.toMatchObject({ reason: 'UNAUTHENTICATED' });
});

test.each([
  [['query'], { path: '/?key=s3cret%2B%2F%3D', cookie: 'a=b' }],
  [['query', 'cookie'], { path: '/', cookie: 'a=b; key=s3cret+/=' }],
  [['query', 'cookie', 'header'], { path: '/', cookie: 'a=b', key: auth.apiKey }],
])('of %j the safest is used, and the key follows no redirect to another origin', async (locations, expected) => {
  const other = await recorder();
  const agent = await recorder(other.url);
  const client = await connect(keyedCard(agent.url, ...locations), { auth, headers: { Cookie: 'a=b' } });
  expect(inspect(await client.send('x').catch((error) => error), { depth: 9 })).not.toContain('s3cret');
  expect([agent.seen, other.seen]).toEqual([[expected], [{ path: '/' }]]);
});

test('an error that quotes the URL does not pass the key on, and still tells that nothing was sent', async () => {
  const fetch = async (url) => Promise.reject(Object.assign(new Error(`${url} failed`), { code: 'ECONNREFUSED' }));
  const client = await connect(keyedCard((await recorder()).url, 'query'), { auth, fetch });
  const error = await client.send('x').catch((thrown) => thrown);
  expect(error.outcome).toBe('not-sent');
  expect(inspect(error, { depth: 9 })).not.toContain('s3cret');
});
