import { mkdir, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratch } from '../fixtures/harness.ts';
import { readMcpConfig } from '../index.ts';

const env = { KEY: 'k3y', EMPTY: '', TRICK: '${KEY}' };
const url = 'https://mcp.example/mcp';
const bearer = { Authorization: 'Bearer k3y' };

async function read(name: string, content: string | object, options = {}, beside = {}) {
  const folder = await scratch();
  const text = typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2);
  for (const [path, body] of Object.entries({ [name]: text, ...beside })) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), body);
  }
  return { folder, ...(await readMcpConfig(join(folder, name), { env, ...options })) };
}

test('Claude Desktop', async () => {
  const { servers } = await read('claude_desktop_config.json', {
    mcpServers: { a: { command: 'npx', args: ['-y', 'a', 80], env: { PORT: 80 } } },
  });
  expect(servers).toEqual({ a: { command: 'npx', args: ['-y', 'a', '80'], env: { PORT: '80' } } });
});

test('a file in UTF-16, as PowerShell writes it', async () => {
  const { servers } = await read('a.json', Buffer.from('\uFEFF{"mcpServers":{"é":{"command":"a"}}}', 'utf16le'));
  expect(servers).toMatchObject({ é: { command: 'a' } });
});

test('Claude Code', async () => {
  const { servers, folder } = await read('.mcp.json', {
    mcpServers: {
      a: { type: 'stdio', command: '${EMPTY:-node}', args: ['$KEY', '${KEY}', '${TRICK}', '${NO:-}'] },
      b: {
        type: 'sse',
        url,
        headers: { Authorization: 'Bearer ${KEY}' },
        oauth: { clientId: 'id', callbackPort: 8080 },
      },
      c: { type: 'http', url, headers: { A: '1' }, headersHelper: `echo '{"B":"2"}'` },
    },
  });
  expect(servers.a).toEqual({ command: 'node', args: ['$KEY', 'k3y', '${KEY}', ''], env: {}, cwd: folder });
  expect(servers.b).toEqual({
    url,
    transport: 'sse',
    headers: bearer,
    oauth: { clientId: 'id', callbackUrl: 'http://localhost:8080/callback' },
  });
  expect(await servers.c.headers({})).toEqual({ A: '1', B: '2' });
});

test("Claude Code's own file gives only this project's servers", async () => {
  const projects = {
    [process.cwd()]: { mcpServers: { here: { url } } },
    '/elsewhere': { mcpServers: { there: { url } } },
  };
  expect(Object.keys((await read('.claude.json', { mcpServers: { all: { url } }, projects })).servers)).toEqual([
    'all',
    'here',
  ]);
});

test('VS Code, whose inputs are asked once and only when needed', async () => {
  const asked = [];
  const content = {
    inputs: [
      { id: 'key', type: 'promptString', description: 'API key', password: true },
      { id: 'zone', type: 'pickString', options: ['eu'], default: 'eu' },
      { id: 'unused' },
    ],
    servers: {
      a: {
        command: '${workspaceFolder}/run',
        args: ['${userHome}', '${input:zone}'],
        envFile: '${workspaceFolder}/.env',
        env: { A: '${input:key}' },
      },
      b: { type: 'http', url, headers: { Authorization: 'Bearer ${input:key}' } },
      off: { command: '${input:unused}', disabled: true },
    },
  };
  const inputs = (input) => (asked.push(input) && input.id === 'key' ? 'k3y' : undefined);
  const { servers, folder } = await read(
    '.vscode/mcp.json',
    content,
    { inputs },
    { '.env': '\uFEFFA=1\r\n# note\r\nB="two words"\r\n' },
  );
  expect(servers).toEqual({
    a: { command: `${folder}/run`, args: [homedir(), 'eu'], env: { A: 'k3y', B: 'two words' }, cwd: folder },
    b: { url, headers: bearer },
  });
  expect(asked).toEqual([
    { id: 'zone', options: ['eu'], default: 'eu' },
    { id: 'key', description: 'API key', password: true },
  ]);
  expect(
    (
      await read(
        'settings.json',
        { mcp: { inputs: [], servers: { b: content.servers.b } } },
        { inputs: { key: 'k3y' } },
      )
    ).servers,
  ).toEqual({ b: servers.b });
});

test('Cursor and Windsurf', async () => {
  const headers = { Authorization: 'Bearer ${env:KEY}' };
  expect((await read('.cursor/mcp.json', { mcpServers: { a: { url, headers } } })).servers).toEqual({
    a: { url, headers: bearer },
  });
  const { servers } = await read('mcp_config.json', {
    mcpServers: { a: { serverUrl: url, headers, disabled: true, disabledTools: ['x'] } },
  });
  expect(servers).toEqual({ a: { url, headers: bearer, enabled: false, excludeTools: ['x'] } });
});

test('Gemini CLI', async () => {
  const { servers, folder, diagnostics } = await read('.gemini/settings.json', {
    mcp: { excluded: ['b'] },
    mcpServers: {
      a: {
        command: 'a',
        env: { A: '$KEY' },
        cwd: 'sub',
        trust: true,
        timeout: 5000,
        includeTools: ['x'],
        excludeTools: ['y'],
      },
      b: { httpUrl: url },
    },
  });
  const limits = { connectTimeoutMs: 5000, callTimeoutMs: 5000 };
  expect(servers.a).toEqual({
    command: 'a',
    args: [],
    env: { A: 'k3y' },
    cwd: join(folder, 'sub'),
    policy: 'allow',
    limits,
    includeTools: ['x'],
    excludeTools: ['y'],
  });
  expect([servers.b, diagnostics]).toEqual([{ url, headers: {}, enabled: false }, []]);
});

test('Codex', async () => {
  const toml = `\uFEFF# servers
[mcp_servers.a]
command = "a"
args = ["\${KEY}"]
env_vars = ["KEY"]
startup_timeout_sec = 1.5
tool_timeout_sec = 9
enabled_tools = ["x"]

[mcp_servers.b]
url = "${url}"
bearer_token_env_var = "KEY"
http_headers = { A = "1" }
env_http_headers = { B = "KEY" }

[mcp_servers."c d"]
url = "${url}"
bearer_token_env_var = "NO"
`;
  const { servers, folder, diagnostics } = await read('.codex/config.toml', toml.replaceAll('\n', '\r\n'));
  expect(servers).toEqual({
    a: {
      command: 'a',
      args: ['${KEY}'],
      env: { KEY: 'k3y' },
      cwd: folder,
      includeTools: ['x'],
      limits: { connectTimeoutMs: 1500, callTimeoutMs: 9000 },
    },
    b: { url, headers: { A: '1', B: 'k3y', ...bearer } },
  });
  expect(diagnostics).toMatchObject([{ line: 16, message: expect.stringContaining('NO is not set') }]);
});

test('Zed and opencode', async () => {
  const zed = await read(
    'settings.json',
    '// Zed\n{ "context_servers": { "a": { "command": { "path": "a", "args": ["b"], "env": null }, }, /* more */ } }',
  );
  expect(zed.servers).toEqual({ a: { command: 'a', args: ['b'], env: {} } });
  const mcp = {
    a: { type: 'local', command: ['bun', 'x'], environment: { A: '{env:KEY}' } },
    b: { type: 'remote', url, oauth: false, headers: { Authorization: 'Bearer {file:key.txt}' } },
  };
  const { servers, folder } = await read('opencode.jsonc', { mcp }, {}, { 'key.txt': 'k3y\n' });
  expect(servers).toEqual({
    a: { command: 'bun', args: ['x'], env: { A: 'k3y' }, cwd: folder },
    b: { url, oauth: false, headers: bearer },
  });
});

test('letter case and other spellings make no difference', async () => {
  const { servers } = await read('a.json', {
    McpServers: {
      a: { Type: 'Streamable-HTTP', URL: ` ${url} `, Disabled: 'False' },
      b: { type: 'streamableHttp', url },
    },
  });
  expect(servers).toEqual({ a: { url, headers: {} }, b: { url, headers: {} } });
});

test.each([
  [{ command: 'a', args: 'b c' }, 'args must be a list'],
  [{ command: 'a', url }, 'both a command and a url'],
  [{ comand: 'a' }, 'neither a command nor a url'],
  [{ type: 'ws', url }, 'the type "ws" is not one of'],
  [{ url: 'unix://socket' }, 'url must start with http'],
  [{ url, headers: { A: 'sec\nret' } }, 'the header "A" has'],
  [{ command: '${input:key}' }, 'the input key has no value'],
  [{ command: '${command:pick}' }, 'not a kind of variable'],
  [{ command: 'a', envFile: 'none.env' }, 'none.env does not exist'],
  [{ command: 'a', sandboxEnabled: true }, 'sandbox'],
  [{ command: 'a', disabled: 'maybe' }, 'disabled must be true or false'],
  ['npx a', 'must be an object'],
])('the entry %j costs only its own server', async (bad, message) => {
  const { servers, diagnostics, folder } = await read('a.json', { mcpServers: { bad, good: { url } } });
  expect(Object.keys(servers)).toEqual(['good']);
  expect(diagnostics).toEqual([
    { file: join(folder, 'a.json'), line: 3, server: 'bad', message: expect.stringContaining(message) },
  ]);
});

test.each([
  ['a.json', '{\n"mcpServers": {"a": {"command": "C:\\Users"}}}', /line 2: .*backslash twice/],
  ['a.json', '{ “mcpServers”: {} }', /straight double quotes/],
  ['a.json', Buffer.from('{"é":1}', 'latin1'), /Save it as UTF-8/],
  ['a.json', '['.repeat(100_000), /nested too deeply/],
  ['a.toml', '\nkey = secret', /line 2: (?!.*secret)/s],
])('the file %s that cannot be parsed is refused with its cause (%#)', async (name, content, message) => {
  await expect(read(name, content)).rejects.toThrow(message);
});

test('later files win, and what looks like a slip is named', async () => {
  const { folder, diagnostics } = await read(
    'a.json',
    `{"servers":{"a":{"url":"${url}"},"a":{"command":"a"}}}`,
    {},
    { 'b.json': `{"servers":{"a":{"command":"b"}}}`, 'c.json': '' },
  );
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining('defined twice') }]);
  const all = await readMcpConfig(['a.json', 'b.json', 'c.json'].map((name) => join(folder, name)));
  expect([all.servers.a.command, all.diagnostics.at(-1).message]).toEqual(['b', expect.stringContaining('No servers')]);
  await expect(readMcpConfig(join(folder, 'none.json'))).rejects.toMatchObject({ code: 'not-found' });
});

test('any entry gives a server or a diagnostic, unless it is switched off', async () => {
  const keys = fc.constantFrom(
    'command',
    'args',
    'env',
    'url',
    'headers',
    'type',
    'oauth',
    'timeout',
    'cwd',
    'includeTools',
    'trust',
  );
  const entries = await fc.sample(fc.dictionary(keys, fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant(url))), {
    seed: 1,
    numRuns: 500,
  });
  const { servers, diagnostics } = await read('a.json', { mcpServers: Object.fromEntries(entries.entries()) });
  expect(Object.keys(servers).length + diagnostics.length).toBe(500);
});

test("an argument may name a variable of the server's own env, which the program fills in", async () => {
  const bridge = { command: 'npx', args: ['mcp-remote', url, '--header', 'Authorization:${AUTH}', '${KEY}'] };
  const { servers, diagnostics } = await read('claude_desktop_config.json', {
    mcpServers: { a: { ...bridge, env: { AUTH: 'Bearer ${KEY}', KEY: 'own' } }, b: bridge },
  });
  expect(servers).toEqual({
    a: { command: 'npx', args: [...bridge.args.slice(0, -1), 'k3y'], env: { AUTH: 'Bearer k3y', KEY: 'own' } },
  });
  expect(diagnostics).toMatchObject([{ server: 'b', message: expect.stringContaining('AUTH is not set') }]);
});

test('a file that was pasted with its Markdown fence is told so', async () => {
  await expect(read('.mcp.json', '```json\n{"mcpServers":{}}\n```')).rejects.toThrow('Remove the Markdown fence');
});

test("a Claude plugin's servers stand at the top level, and may name its folder", async () => {
  const args = ['--cwd', '${CLAUDE_PLUGIN_ROOT}'];
  const { servers, folder } = await read('.mcp.json', { a: { command: 'bun', args }, b: { type: 'http', url } });
  expect(servers).toMatchObject({ a: { args: ['--cwd', folder] }, b: { url } });
  expect((await read('settings.json', { statusLine: { type: 'command', command: 'x' } })).servers).toEqual({});
});

test("Codex's unset variables are passed over, and Copilot's list of tools is honoured", async () => {
  const { servers } = await read('mcp.json', {
    mcpServers: {
      a: { command: 'a', env_vars: ['KEY', 'UNSET'], tools: ['read_file'] },
      b: { url, env_http_headers: { A: 'KEY', B: 'UNSET' } },
    },
  });
  expect([servers.a.env, servers.a.includeTools, servers.b.headers]).toEqual([
    { KEY: 'k3y' },
    ['read_file'],
    { A: 'k3y' },
  ]);
});

test.each([{ tools: 'read' }, { allowedTools: ['read'] }, { allowed_tools: ['read'] }])(
  '%j restricts the tools',
  async (rule) => {
    const { servers } = await read('mcp.json', { mcpServers: { a: { command: 'a', ...rule } } });
    expect(servers.a.includeTools).toEqual(['read']);
  },
);

test.each([
  [{ tools: { write: false, drop: { enabled: false }, read: true } }],
  [{ excludeTools: ['write'], disabledTools: ['drop'] }],
  [{ disallowedTools: ['write', 'drop'] }],
])('%j excludes tools', async (rule) => {
  const { servers, diagnostics } = await read('mcp.json', { mcpServers: { a: { command: 'a', ...rule } } });
  expect([servers.a.excludeTools, diagnostics]).toEqual([['write', 'drop'], []]);
});

test('a restriction that is not understood is reported', async () => {
  const a = { command: 'a', toolFilter: { deny: ['write'] }, alwaysAllow: ['read'], description: 'Files' };
  const { servers, diagnostics } = await read('mcp.json', { mcpServers: { a } });
  expect(Object.keys(servers)).toEqual(['a']);
  expect(diagnostics).toMatchObject([{ server: 'a', message: expect.stringContaining('"toolFilter"') }]);
});

test("a Gemini CLI extension names its own folder, and Codex's variables may be tables", async () => {
  const a = { command: '${extensionPath}/run', env_vars: [{ name: 'KEY', source: 'local' }] };
  const { servers, folder } = await read('gemini-extension.json', { mcpServers: { a } });
  expect(servers.a).toMatchObject({ command: `${folder}/run`, env: { KEY: 'k3y' } });
});
