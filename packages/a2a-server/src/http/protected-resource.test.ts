import { expect, test } from 'vitest';
import { start } from '../fixtures/support.ts';
import { apiKeyAuth, jwtAuth } from '../index.ts';

const issuer = 'http://127.0.0.1/login';
const jwt = () => jwtAuth({ issuer, audience: 'agent', scopes: ['tasks'], jwks: { keys: [] } });
const routes = { '/mcp': () => new Response('ok') };

test.each(['', '/mcp'])('a refusal at %j leads to metadata that names that URL and the issuer', async (path) => {
  const { url } = await start({ authenticate: [() => undefined, jwt()], routes });
  const challenge = (await fetch(url + path, { method: 'POST' })).headers.get('www-authenticate');
  const metadataUrl = `${url}/.well-known/oauth-protected-resource${path}`;
  expect(challenge).toBe(`Bearer resource_metadata="${metadataUrl}"`);
  expect(await (await fetch(metadataUrl)).json()).toEqual({
    resource: url + path,
    authorization_servers: [issuer],
    bearer_methods_supported: ['header'],
    scopes_supported: ['tasks'],
  });
});

test('without an OAuth issuer there is no metadata', async () => {
  const { url } = await start({ authenticate: apiKeyAuth({ keys: { ann: 'a long random key' } }) });
  expect((await fetch(`${url}/.well-known/oauth-protected-resource`)).status).toBe(404);
});
