import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createA2AServer } from '@ferrule/a2a-server';
import { run, textOf } from '@ferrule/core';
import { createMcpHost } from '@ferrule/mcp-host';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, workspace } from './fixtures/cli.ts';

test('a new folder chats, and a task left at its approval is picked up by the next chat', async () => {
  const { ferrule } = workspace();
  expect((await ferrule(['init', 'shop'])).code).toBe(0);
  const first = await ferrule(['chat', 'shop'], 'When is the shop open?\nOrder tea\n');
  expect(first).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('9:00 to 18:00'),
    stderr: expect.stringContaining('The task waits'),
  });
  expect((await ferrule(['chat', 'shop'], 'y\ny\n')).stdout).toContain('would now order tea');
});

test('a served folder is driven by the a2a commands, with a token, across a restart', async () => {
  const { ferrule, serve } = workspace();
  await ferrule(['init']);
  const before = await serve('--token-env', 'TOKEN');
  expect(await ferrule(['a2a', 'send', before.a2a, 'Order tea'])).toMatchObject({ code: 1, stdout: '' });
  const asked = await ferrule(['a2a', 'send', before.a2a, 'Order tea', '--token-env', 'TOKEN']);
  before.child.kill('SIGTERM');
  expect(await once(before.child, 'exit')).toEqual([0, null]);

  const { a2a } = await serve();
  const { task } = JSON.parse((await ferrule(['a2a', 'send', a2a, 'Order milk', '--json'])).stdout);
  const [card, tasks, watched] = await Promise.all(
    [
      ['card', a2a],
      ['tasks', a2a, '--state', 'input-required'],
      ['watch', a2a, task.id],
    ].map((args) => ferrule(['a2a', ...args])),
  );
  expect(asked.stdout).toContain('place_order {"item":"tea"}');
  expect(card.stdout).toContain('JSONRPC 1.0');
  expect(tasks.stdout).toMatch(/^\S+ {2}input-required .* Order milk\n$/);
  expect(watched.stdout).toContain('Reply "approve');
  expect((await ferrule(['a2a', 'cancel', a2a, task.id])).stdout).toContain('is canceled');
});

test("a peer's control characters never reach the terminal, and the bridge offers it over MCP", async () => {
  const hostile = 'a\u001b]0;title\u0007\u009b2Jb';
  const server = await createA2AServer({
    card: { name: 'peer', description: hostile },
    handler: (turn) => turn.artifact({ parts: [{ text: hostile }] }),
  });
  onTestFinished(() => server.close());
  const { url } = await server.listen();
  const { ferrule } = workspace();
  const runs = await Promise.all([
    ferrule(['a2a', 'card', url]),
    ferrule(['a2a', 'card', url, '--json']),
    ferrule(['chat', url], 'hi\n'),
  ]);
  for (const { stdout, stderr } of runs) expect((stdout + stderr).replaceAll('\n', '')).toMatch(/^\P{Cc}*2Jb\P{Cc}*$/u);
  expect(JSON.parse(runs[1].stdout).description).toBe(hostile);
  const host = await createMcpHost({
    servers: { bridge: { command: process.execPath, args: [BIN, 'mcp', 'bridge', url], era: 'legacy' } },
    policy: 'allow',
  });
  onTestFinished(() => host.close());
  expect(textOf((await run((await host.tools())[0], { message: 'hi' })).content)).toBe(hostile);
});

test('the mcp and tools commands work on a real server', async () => {
  const { cwd, ferrule } = workspace();
  const main = fileURLToPath(import.meta.resolve('@modelcontextprotocol/server-everything/dist/index.js'));
  writeFileSync(
    join(cwd, 'mcp.json'),
    JSON.stringify({ mcpServers: { all: { command: process.execPath, args: [main] } } }),
  );
  const [listed, called, checked] = await Promise.all([
    ferrule(['mcp', 'list', 'mcp.json']),
    ferrule(['mcp', 'call', 'mcp.json', 'get-sum', 'a=2', 'b=3']),
    ferrule(['tools', 'check', 'mcp.json', '--provider', 'gemini']),
  ]);
  expect(listed.stdout).toMatch(/all: connected[^]*tool +all__echo[^]*prompt[^]*resource/);
  expect(called).toMatchObject({ code: 0, stdout: expect.stringContaining('is 5') });
  expect(checked.stdout).toMatch(/^gemini: (\d+) of \1 tools can be sent/);
});

test('skills are checked, packed and listed', async () => {
  const { cwd, ferrule } = workspace();
  await ferrule(['init']);
  await ferrule(['skills', 'pack', 'skills/greeting']);
  expect((await ferrule(['skills', 'list', 'greeting.skill'])).stdout).toMatch(/^greeting {2}How to greet/);
  writeFileSync(join(cwd, 'skills/greeting/SKILL.md'), '---\nname: greeting\ndescription: Use when: greeting\n---\n');
  expect(await ferrule(['skills', 'check', 'skills'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('SKILL.md:3: error:'),
  });
});

test.each([
  [['serv'], 'Did you mean serve?'],
  [['chat', 'nowhere'], 'There is no agent.yaml in nowhere'],
  [['init', 'x', '--model', 'gpt'], 'provider:name'],
  [['serve', '--host', '0.0.0.0'], '--token-env'],
])('%j is explained, with no stack trace', async (args, message) => {
  const { cwd, ferrule } = workspace();
  const { stderr, code } = await ferrule(args);
  expect([code, stderr.includes('    at '), existsSync(join(cwd, 'x'))]).toEqual([2, false, false]);
  expect(stderr).toContain(message);
});
