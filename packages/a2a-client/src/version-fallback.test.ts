import { expect, test } from 'vitest';
import { scripted } from './fixtures/servers.ts';
import { connect } from './index.ts';

const reply = { kind: 'message', messageId: 'm', role: 'agent', parts: [{ kind: 'text', text: 'hi' }] };
const unversioned = ({ supportedInterfaces: [{ url }], capabilities }) => ({ name: 'Old', url, capabilities });

test.each([
  [-32601, false, ['tasks/send', 'message/send', 'message/send']],
  [-32600, true, ['tasks/sendSubscribe', 'message/stream', 'message/stream']],
])('a card with no version whose agent refuses 0.1 with %i is spoken to in 0.3', async (code, streams, expected) => {
  const { card, methods } = await scripted([{ code, message: 'No.' }, streams ? [reply] : reply], streams);
  const client = await connect(unversioned(card));
  for (const text of ['one', 'two'])
    expect(await Array.fromAsync(client.stream(text))).toMatchObject([{ message: { parts: [{ text: 'hi' }] } }]);
  expect([client.version, methods]).toEqual(['0.3', expected]);
});

test.each([
  ['a failure that may have come after the work', -32603, undefined],
  ['a client that may speak only 0.1', -32601, ['0.1']],
])('nothing is sent again after %s', async (_, code, versions) => {
  const { card, methods } = await scripted([{ code, message: 'No.' }, reply]);
  await expect((await connect(unversioned(card), { versions })).send('go')).rejects.toThrow('No.');
  expect(methods).toEqual(['tasks/send']);
});

test.each(['0.0.0.0', '[::]'])('a card that names %s means the host that served it', async (host) => {
  const requests = [];
  async function fetch(url, { body }) {
    if (!body) return Response.json({ name: 'Old', protocolVersion: '0.2.5', url: `http://${host}:8000/` });
    requests.push([url, JSON.parse(body).params.configuration.acceptedOutputModes]);
    return Response.json({ jsonrpc: '2.0', id: JSON.parse(body).id, result: reply });
  }
  await (await connect('http://agent.example:8000', { fetch })).send('go');
  expect(requests).toEqual([['http://agent.example:8000/', []]]);
});
