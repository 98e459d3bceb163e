import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { serveHttp, startAgent } from './fixtures/servers.ts';
import { connect } from './index.ts';

test.each(['bearer', 'clientCredentials'])('calls that are refused together share one new token: %s', async (kind) => {
  // Only the latest token is good, as with an issuer that revokes the one before.
  let [issued, good] = [0, ''];
  const issue = async () => (await sleep(10), (good = `token-${++issued}`));
  const { url } = await startAgent({
    authenticate: ({ headers }) => (headers.authorization === `Bearer ${good}` ? { id: 'ann' } : undefined),
  });
  const tokenUrl = await serveHttp(async (_, response) =>
    response.end(JSON.stringify({ access_token: await issue() })),
  );
  let kept = '';
  const bearer = async ({ refresh }) => (refresh || !kept ? (kept = await issue()) : kept);
  const auth = kind === 'bearer' ? { bearer } : { clientCredentials: { tokenUrl, clientId: 'a', clientSecret: 'b' } };
  const client = await connect(url, { auth, limits: { timeoutMs: Infinity } });
  good = 'revoked';
  await Promise.all([1, 2, 3, 4].map(() => client.send('x')));
  expect(issued).toBe(2);
});

test('a token that never comes is subject to the signal and the time limit', async () => {
  const { url } = await startAgent();
  const auth = { bearer: () => new Promise<string>(() => {}) };
  await expect(connect(url, { auth, limits: { timeoutMs: 10 } })).rejects.toMatchObject({ outcome: 'not-sent' });
  const client = await connect((await connect(url)).card, { auth });
  await expect(client.send('x', { signal: AbortSignal.timeout(10) })).rejects.toMatchObject({ name: 'TimeoutError' });
});
