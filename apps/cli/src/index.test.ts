import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createA2AServer } from '@ferrule/a2a-server';
import { run, textOf } from '@ferrule/core';
import { createMcpHost } from '@ferrule/mcp-host';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, workspace } from './fixtures/cli.ts';

const PDF = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Count 1/Kids[3 0 R]>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents 4 0 R
/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length 45>> stream
BT /F 12 Tf 72 720 Td (Parking is free) Tj ET
endstream endobj
trailer <</Root 1 0 R>>`;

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
  [['chat', 'localhost:4100'], 'http://localhost:4100'],
  [['serve', '--port', '99999'], '65535 or less'],
  [['inbox', 'shop'], '"shop" is no URL'],
  [['tasks', 'shop', '--older-than', '5'], 'a number and a unit'],
])('%j is explained, with no stack trace', async (args, message) => {
  const { cwd, ferrule } = workspace();
  const { stderr, code } = await ferrule(args);
  expect([code, stderr.includes('    at '), existsSync(join(cwd, 'x'))]).toEqual([2, false, false]);
  expect(stderr).toContain(message);
});

test('serving beyond loopback with no token is refused before the agent is opened', async () => {
  const { cwd, ferrule } = workspace();
  writeFileSync(join(cwd, 'agent.yaml'), 'name: a\ndescription: b\nmodel: unknown');
  const { stderr, code } = await ferrule(['serve', '--host', '0.0.0.0']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('--token-env')]);
});

test('a message typed at the offer of an open task is a message, and its answers stay with it', async () => {
  const { ferrule } = workspace();
  await ferrule(['init']);
  await ferrule(['chat'], 'Order caviar\n');
  const { stdout } = await ferrule(['chat'], 'Order tea\ny\n');
  expect([stdout.includes('order tea'), stdout.includes('caviar')]).toEqual([true, false]);
});

test('a new folder stops a model that repeats a call, and a piped chat then exits with 1', async () => {
  const { cwd, ferrule } = workspace();
  await ferrule(['init']);
  const call = { type: 'tool-call', id: 'call', name: 'greeting', input: {} };
  const reply = JSON.stringify({ message: { role: 'assistant', content: [call] } });
  writeFileSync(join(cwd, 'stand-in.mjs'), `export default { generate: async () => (${reply}) };`);
  const { code, stdout, stderr } = await ferrule(['chat'], 'Hello\n');
  expect(stdout + stderr).toContain('stopped at its limit of 3 repeats');
  expect(code).toBe(1);
});

test('a PDF is read, by a chat beside a server of the same folder', async () => {
  const { cwd, ferrule, serve } = workspace();
  await ferrule(['init']);
  writeFileSync(join(cwd, 'knowledge/parking.pdf'), PDF);
  const [{ a2a }, chat] = await Promise.all([serve(), ferrule(['chat'], 'Parking?\n')]);
  const served = await ferrule(['a2a', 'send', a2a, 'Parking?']);
  for (const { stdout } of [chat, served]) expect(stdout).toContain('Parking is free');
});

test.each([
  ['SIGINT', 'CANCELED'],
  ['SIGTERM', 'WORKING'],
])('after %s in a chat, the task under way is %s', async (signal, state) => {
  const server = await createA2AServer({
    card: { name: 'slow', description: 'Never ends' },
    async handler(turn) {
      await turn.artifact({ parts: [{ text: 'begun' }] });
      await once(turn.signal, 'abort');
    },
  });
  onTestFinished(() => server.close({ graceMs: 0 }));
  const { url } = await server.listen();
  const { ferrule, start } = workspace();
  const child = start(['chat', url]);
  child.stdin.write('go\n');
  await once(child.stdout, 'data');
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([130, null]);
  const [task] = JSON.parse((await ferrule(['a2a', 'tasks', url, '--json'])).stdout);
  expect(task.status.state).toBe(`TASK_STATE_${state}`);
  if (state === 'CANCELED') expect((await ferrule(['a2a', 'watch', url, task.id, '--json'])).code).toBe(1);
});

test("a module's source is closed, and its leftover timer does not keep the command alive", async () => {
  const { cwd, ferrule } = workspace();
  await ferrule(['init']);
  const source = "{ tools: async () => [], close: async () => console.log('closed') }";
  writeFileSync(join(cwd, 'tools.mjs'), `setInterval(() => {}, 1000); export default ${source};`);
  expect(await ferrule(['chat'])).toMatchObject({ code: 0, stdout: 'closed\n' });
});

test('a second chat on a folder is told of the first', async () => {
  const { ferrule, start } = workspace();
  await ferrule(['init']);
  const first = start(['chat']);
  first.stdin.write('hi\n');
  await once(first.stdout, 'data');
  expect(await ferrule(['chat'])).toMatchObject({ code: 1, stderr: expect.stringContaining('Another chat has') });
});

test('with --json, a chat prints only A2A events, and the console only its address', async () => {
  const { ferrule, start } = workspace();
  await ferrule(['init']);
  const chat = async (input, ...flags) =>
    (await ferrule(['chat', '--json', ...flags], input)).stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
  const [asked, [address]] = await Promise.all([
    chat('Order tea\n'),
    once(start(['console', '--json']).stdout, 'data'),
  ]);
  expect(JSON.parse(address)).toEqual({ url: expect.stringMatching(/^http:.*#token=/) });
  expect(asked.at(-1).statusUpdate.status.state).toBe('TASK_STATE_INPUT_REQUIRED');
  const resumed = await chat('y\n', '--task', asked[0].task.id);
  expect(resumed[0].task.status).toEqual(asked.at(-1).statusUpdate.status);
  expect(resumed.at(-1).statusUpdate.status.state).toBe('TASK_STATE_COMPLETED');
});

test('the bridge names an agent that is down, with --json in JSON, and keeps stdout for MCP', async () => {
  const server = await createA2AServer({ card: { name: 'up', description: 'Is up' }, handler() {} });
  onTestFinished(() => server.close());
  const { url } = await server.listen();
  const { stdout, stderr, code } = await workspace().ferrule(['mcp', 'bridge', url, `${url}/no.json`, '--json']);
  expect([code, stdout, JSON.parse(stderr).msg]).toEqual([0, '', `${url}/no.json`]);
});

test('a file, folder or flag that is wrong is named as such, with exit code 2', async () => {
  const { cwd, ferrule } = workspace();
  writeFileSync(join(cwd, 'notes'), '');
  const mistakes = [
    [['init', 'notes'], 'notes is a file'],
    [['mcp', 'list', '.'], '. is a folder'],
    [['mcp', 'list', 'none.json'], 'none.json does not exist'],
    [['mcp', 'bridge', 'shop'], '"shop" is no URL'],
  ];
  for (const [args, message] of mistakes)
    expect(await ferrule(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
