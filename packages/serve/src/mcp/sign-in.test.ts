import { generateKeyPairSync, hash, sign } from 'node:crypto';
import { once } from 'node:events';
import { jwtAuth } from '@ferrule/a2a-server';
import { defineTool } from '@ferrule/core';
import { Client, StreamableHTTPClientTransport, UnauthorizedError } from '@modelcontextprotocol/client';
import express from 'express';
import { expect, onTestFinished, test } from 'vitest';
import { served } from '../fixtures/agents.ts';

const CALLBACK = 'http://127.0.0.1/callback';
const encoded = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** Signs Ann in at once, with the scopes that were asked for. `asked` is the last authorization request. */
async function loopbackIssuer() {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const app = express().use(express.json(), express.urlencoded());
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const issuer = { url: `http://127.0.0.1:${server.address().port}`, asked: undefined };

  app.get('/.well-known/openid-configuration', (_request, response) => {
    response.json({
      issuer: issuer.url,
      jwks_uri: `${issuer.url}/keys`,
      authorization_endpoint: `${issuer.url}/authorize`,
      token_endpoint: `${issuer.url}/token`,
      registration_endpoint: `${issuer.url}/register`,
      response_types_supported: ['code'],
      subject_types_supported: ['public'],
      id_token_signing_alg_values_supported: ['EdDSA'],
      code_challenge_methods_supported: ['S256'],
    });
  });
  app.get('/keys', (_request, response) => void response.json({ keys: [publicKey.export({ format: 'jwk' })] }));
  app.post('/register', ({ body }, response) => void response.json({ ...body, client_id: 'client' }));
  app.get('/authorize', ({ query }, response) => {
    issuer.asked = query;
    response.redirect(`${CALLBACK}?code=once`);
  });
  app.post('/token', ({ body }, response) => {
    const { code_challenge: challenge, scope } = issuer.asked;
    if (hash('sha256', body.code_verifier, 'base64url') !== challenge) return void response.sendStatus(400);
    const claims = { iss: issuer.url, aud: 'shop', sub: 'ann', scope, exp: Date.now() / 1000 + 600 };
    const signed = `${encoded({ alg: 'EdDSA' })}.${encoded(claims)}`;
    const signature = sign(null, Buffer.from(signed), privateKey).toString('base64url');
    response.json({ access_token: `${signed}.${signature}`, token_type: 'Bearer' });
  });
  return issuer;
}

/** What the official client needs of an application: a place to keep things, and a browser. */
function application() {
  const kept = {};
  const keep = (name) => (value) => void (kept[name] = value);
  const authProvider = {
    redirectUrl: CALLBACK,
    clientMetadata: { redirect_uris: [CALLBACK] },
    clientInformation: () => kept.client,
    saveClientInformation: keep('client'),
    tokens: () => kept.tokens,
    saveTokens: keep('tokens'),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: keep('verifier'),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: keep('discovery'),
    async redirectToAuthorization(url) {
      kept.callback = new URL((await fetch(url, { redirect: 'manual' })).headers.get('location'));
    },
  };
  return { authProvider, kept };
}

test.each([
  ['2026-07-28', { versionNegotiation: { mode: { pin: '2026-07-28' } } }],
  ['2025-11-25', {}],
])('the official client of %s signs in, knowing only the address', async (_, options) => {
  const issuer = await loopbackIssuer();
  const whoami = defineTool({
    name: 'whoami',
    description: 'Names the caller',
    run: (_input, { caller }) => caller.id,
  });
  const { url } = await served(whoami, {
    authenticate: jwtAuth({ issuer: issuer.url, audience: 'shop', scopes: ['orders'] }),
  });
  const { authProvider, kept } = application();
  const transport = () => new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { authProvider });
  const client = () => new Client({ name: 'test', version: '1' }, options);

  const refused = transport();
  await expect(client().connect(refused)).rejects.toThrow(UnauthorizedError);
  expect(issuer.asked).toMatchObject({ resource: `${url}/mcp`, scope: 'orders' });
  await refused.finishAuth(kept.callback.searchParams);

  const signedIn = client();
  await signedIn.connect(transport());
  onTestFinished(() => signedIn.close());
  expect((await signedIn.callTool({ name: 'whoami' })).content).toEqual([{ type: 'text', text: 'ann' }]);
});
