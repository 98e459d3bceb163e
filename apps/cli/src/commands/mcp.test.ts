import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { browserOf, protectedServer } from '@ferrule/check-helpers/protected-mcp';
import { expect, test } from 'vitest';
import { workspace } from '../fixtures/cli.ts';

test('login keeps a token that the next command uses, and refreshes', async () => {
  const [{ cwd, ferrule, start }, server] = [workspace(), await protectedServer()];
  expect(await ferrule(['mcp', 'call', server.url, 'whoami'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`ferrule mcp login ${server.url}`),
  });
  const login = start(['mcp', 'login', server.url]);
  const [exited, printed] = [once(login, 'exit'), text(login.stdout)];
  for await (const url of createInterface(login.stderr))
    if (url.startsWith('http')) await browserOf('ada').onQuestion({ url });
  expect([await exited, await printed]).toEqual([[0, null], '127-0-0-1: connected\n']);
  expect(statSync(join(cwd, '.config/ferrule/mcp.json')).mode & 0o777).toBe(0o600);
  server.expire();
  expect(await ferrule(['mcp', 'call', server.url, 'whoami'])).toMatchObject({ code: 0, stdout: 'ada: read\n' });
});
