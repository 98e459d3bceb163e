// The host leans on these behaviours, which the SDK does not document. Its range is pinned until they are seen to hold.
import { AsyncLocalStorage } from 'node:async_hooks';
import { MODERN, never, raw } from '@ferrule/check-helpers/raw-mcp';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isStreamGivenUp } from '../connection/connection.ts';
import { eventually } from '../fixtures/harness.ts';
import { PairedTransport } from './in-process.ts';
import { repairResult, unboxResult } from './repair.ts';

const ping = { jsonrpc: '2.0', id: 1, method: 'ping' };

async function clientOf(server, { mode = 'auto', fields = {}, timeoutMs = 20_000 } = {}) {
  const [ours, theirs] = PairedTransport.pair();
  await server.server.connect(theirs);
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode, probe: { timeoutMs } } });
  onTestFinished(() => client.close());
  await client.connect(Object.assign(ours, fields));
  return client;
}

async function streaming(body: string, options = {}) {
  const fetch = async () => new Response(body, { headers: { 'content-type': 'text/event-stream' } });
  const transport = new StreamableHTTPClientTransport(new URL('http://localhost/mcp'), { fetch, ...options });
  onTestFinished(() => transport.close());
  await transport.start();
  return transport;
}

test('silence after the probe means a legacy server only on a transport with `stderr` and `pid`', async () => {
  const silent = () => raw({ on: { 'server/discover': () => never } });
  const client = await clientOf(silent(), { fields: { stderr: null, pid: null }, timeoutMs: 20 });
  expect(client.getNegotiatedProtocolVersion()).toBe('2025-11-25');
  await expect(clientOf(silent(), { timeoutMs: 20 })).rejects.toThrow();
});

test.each([MODERN, '2025-11-25'])('a boxed result of %s passes the SDK untouched', async (version) => {
  const odd = { content: [{ type: 'hologram' }], resultType: 'task', extra: null };
  const boxed = repairResult('tools/call', odd, version === MODERN, () => {});
  const client = await clientOf(raw({ version, on: { 'tools/call': () => boxed } }));
  expect(unboxResult(await client.callTool({ name: 'act' }))).toEqual(odd);
});

test("a reply's stream is read in the context of its send, and its end is reported", async () => {
  const storage = new AsyncLocalStorage();
  const transport = await streaming(`data: ${JSON.stringify({ ...ping, id: 2 })}\n\n`);
  const contexts = [];
  transport.onmessage = () => contexts.push(storage.getStore());
  const onRequestStreamEnd = vi.fn();
  await storage.run('ours', () => transport.send(ping, { onRequestStreamEnd }));
  await eventually(() => expect(onRequestStreamEnd).toHaveBeenCalledOnce());
  expect(contexts).toEqual(['ours']);
});

test('giving up on a stream is reported in the words that we know', async () => {
  const transport = await streaming('id: 1\ndata: \n\n', { reconnectionOptions: { maxRetries: 0 } });
  const errors = [];
  transport.onerror = (error) => errors.push(error);
  await transport.send(ping);
  await eventually(() => expect(errors.filter(isStreamGivenUp)).toHaveLength(1));
});
