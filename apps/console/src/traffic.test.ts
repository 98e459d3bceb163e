import { connect } from '@ferrule/a2a-client';
import { createA2AServer } from '@ferrule/a2a-server';
import { expect, onTestFinished, test } from 'vitest';
import { createPage, Traffic, watchedFetch } from './index.ts';

async function watched(options) {
  const server = await createA2AServer({
    card: { name: 'echo', description: 'Echoes' },
    handler: (turn) => turn.artifact({ parts: turn.message.parts }),
  });
  onTestFinished(() => server.close());
  const traffic = new Traffic();
  const client = await connect((await server.listen()).url, { ...options, fetch: watchedFetch(traffic, 'echo') });
  return { client, seen: traffic.early };
}

test('an agent that is spoken to in 0.3 is shown in 0.3, with its envelopes and event ids', async () => {
  const { client, seen } = await watched({ versions: ['0.3'] });
  await Array.fromAsync(client.stream('hi'));
  expect(seen.slice(0, 4).map(({ direction, label }) => `${direction} ${label}`)).toEqual([
    'sent GET /.well-known/agent-card.json',
    'received HTTP 200',
    'sent message/stream',
    'received HTTP 200',
  ]);
  expect(JSON.parse(seen[2].body).params.message).toMatchObject({ role: 'user', parts: [{ kind: 'text' }] });
  expect(seen.at(-1)).toMatchObject({ label: 'status-update · completed', head: expect.stringMatching(/^id: \d+$/) });
  expect(JSON.parse(seen.at(-1).body)).toMatchObject({ jsonrpc: '2.0', result: { final: true } });
});

test.each(['JSONRPC', 'HTTP+JSON'])('over %s, a poll is shown only when it brings news', async (binding) => {
  const { client, seen } = await watched({ binding });
  async function poll() {
    const before = seen.length;
    await client.listTasks();
    return seen.length - before;
  }
  expect([await poll(), await poll()]).toEqual([2, 0]);
  await client.send('hi');
  expect(await poll()).toBe(2);
});

test('credentials are left out, also where they are repeated, and a long message is cut only in the record', async () => {
  const { client, seen } = await watched({ auth: { bearer: 'hunter2' }, headers: { 'x-own': 'hunter3' } });
  const parts = [{ text: 'hunter2 hunter3' }, { data: { password: 'a"hunter4' } }, { text: 'é'.repeat(1e5) }];
  expect((await client.send({ parts })).task.artifacts[0].parts).toEqual(parts);
  expect(JSON.stringify(seen)).not.toContain('hunter');
  expect(seen[2].head).toContain('authorization: (left out)');
  expect(seen.slice(2).map(({ label, body, isCut }) => [label, body.length, isCut])).toEqual([
    ['SendMessage', 16_384, true],
    ['task · completed', 16_384, true],
  ]);
});

test('MCP messages are shown', async () => {
  const traffic = new Traffic();
  const { host } = await createPage(traffic);
  onTestFinished(() => host.close());
  await host.getPrompt({ server: 'console', name: 'explain' });
  expect(traffic.early.slice(-2)).toMatchObject([
    { protocol: 'MCP', peer: 'console', direction: 'sent', label: 'prompts/get · explain' },
    { direction: 'received', label: 'result · messages', body: expect.stringContaining('Explain this') },
  ]);
});

test.each([
  ['/?key=hunter%2F2', {}],
  ['/', { cookie: 'theme=dark; key=hunter/2' }],
  ['/', { 'x-key': 'hunter/2' }],
])('a key sent to %s with %j is left out of a refusal, and of what is passed on', async (path, headers) => {
  const traffic = new Traffic();
  const refuse = async () => new Response('hunter/2 is wrong in ?key=hunter%2F2', { status: 401 });
  await (await watchedFetch(traffic, 'a', refuse)(`http://localhost${path}`, { headers })).text();
  traffic.onMcpMessage({ server: 'log', direction: 'sent', message: 'hunter/2' });
  expect(traffic.early.map(({ body }) => body)).toEqual(['', '(left out) is wrong in ?key=(left out)', '"(left out)"']);
  expect(JSON.stringify(traffic.early)).not.toContain('hunter');
});

test.each(['a"b', 'ab\\', '\\"', ''])(
  'a secret field of %j is left out, also of JSON that is given as text',
  (secret) => {
    const fields = (value) => ({ GITHUB_TOKEN: value, 'x-api-key': value, privateKey: value, nextPageToken: 'kept' });
    const message = (value) => ({ ...fields(value), text: JSON.stringify(fields(value), undefined, 2) });
    const traffic = new Traffic();
    traffic.onMcpMessage({ server: 'env', direction: 'received', message: message(secret) });
    expect(JSON.parse(traffic.early[0].body)).toEqual(message('(left out)'));
  },
);
