import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { expect, onTestFinished, test } from 'vitest';
import { call, hostOf, paused, scratch, text } from '../fixtures/harness.ts';
import { legacyServer } from '../fixtures/servers.ts';
import { socketOf } from './socket.ts';

test('a server on a Unix socket is reached at its subpath once it is up, and can ask', async () => {
  const path = join(await scratch(), 'a b.sock');
  const host = await hostOf({ s: { url: `unix://${encodeURI(path)}#/mcp/sub`, era: 'legacy' } });
  expect(host.status()[0].error).toContain('ENOENT');

  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => 'one' });
  await legacyServer().connect(transport);
  const server = createServer((request, response) => {
    if (request.url === '/mcp/sub') void transport.handleRequest(request, response);
    else response.writeHead(404).end();
  });
  await once(server.listen(path), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  expect(await host.reconnect('s')).toMatchObject({ state: 'connected' });
  const open = paused(await call(host, 's__book', { who: 'Ann', delayMs: 0 }));
  expect(text(await call(host, 's__book', { who: 'Ann', delayMs: 0 }, open.accept()))).toBe('Ann: SFO');
});

test('a pipe address names a Windows pipe', () => {
  expect(socketOf('pipe:///pipe/tools')).toEqual({ socketPath: '\\\\.\\pipe\\tools', url: 'http://localhost/' });
});
