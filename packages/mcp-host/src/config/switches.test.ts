import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { raw, tool } from '@ferrule/check-helpers/raw-mcp';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hostOf, scratch } from '../fixtures/harness.ts';
import { readMcpConfig } from '../index.ts';
import { matches, patternsAfter } from '../tools/filter.ts';

const TOOLS = ['read', 'write', 'repo.delete'];
const two = { git: { command: 'a' }, 'my db': { command: 'b' } };

/** Reads the files, and gives the tools that a host then offers of each server. */
async function offered(filesIn) {
  const folder = await scratch();
  const files = Object.entries(typeof filesIn === 'function' ? filesIn(folder) : filesIn);
  for (const [path, content] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), JSON.stringify(content));
  }
  const { servers, diagnostics } = await readMcpConfig(files.map(([path]) => join(folder, path)));
  expect(diagnostics).toEqual([]);
  const mocks = Object.entries(servers).map(([name, { enabled, excludeTools }]) => [
    name,
    { enabled, excludeTools, server: raw({ tools: TOOLS.map((each) => tool(each)) }).server },
  ]);
  const tools = await (await hostOf(Object.fromEntries(mocks))).tools();
  return Object.keys(two).map((name) => tools.flatMap(({ mcp }) => (mcp.server === name ? [mcp.tool] : [])));
}

test.each([
  [{ tools: { 'git*': false } }, [[], TOOLS]],
  [{ tools: { bash: false, my_db_write: false } }, [TOOLS, ['read', 'repo.delete']]],
  [{ tools: { '*_repo_delete': 'False', 'git_?ead': false } }, [['write'], ['read', 'write']]],
  [{ tools: { '*': false, 'git_re*': true, git_read: false } }, [['repo.delete'], []]],
  [{ permission: { 'git_*': 'deny', git_read: 'ask', my_db_read: { '*': 'deny' } } }, [['read'], TOOLS.slice(1)]],
  [{ permission: 'deny' }, [[], []]],
])('opencode with %j, in the same file or a later one', async (switches, expected) => {
  expect(await offered({ 'opencode.json': { mcp: two, ...switches } })).toEqual(expected);
  expect(await offered({ 'home/opencode.json': { mcp: two }, 'opencode.json': switches })).toEqual(expected);
});

test.each([
  [{ mcp: { excluded: ['git'] } }, [[], TOOLS]],
  [{ excludeMCPServers: ['git'] }, [[], TOOLS]],
  [{ allowMCPServers: ['git'] }, [TOOLS, []]],
  [{ tools: { exclude: ['write', 'git__read'] } }, [['repo.delete'], ['read', 'repo.delete']]],
])('Gemini CLI with %j', async (switches, expected) => {
  const files = { 'home/.gemini/settings.json': switches, '.gemini/settings.json': { mcpServers: two } };
  expect(await offered(files)).toEqual(expected);
  expect(await offered({ 'copy.json': { mcp: {}, ...switches, mcpServers: two } })).toEqual(expected);
});

test.each([
  [{ disabledMcpjsonServers: ['git'] }, [[], TOOLS]],
  [{ allowedMcpServers: [{ serverName: 'my db' }] }, [[], TOOLS]],
  [{ permissions: { allow: ['mcp__git'] } }, [TOOLS, TOOLS]],
  [{ deniedMcpServers: [{ serverName: 'my db' }] }, [TOOLS, []]],
  [{ permissions: { deny: ['Bash(rm *)', 'mcp__git', 'mcp__my_db__write'] } }, [[], ['read', 'repo.delete']]],
  [{ permissions: { deny: ['mcp__git__re*', 'mcp__gi'] } }, [['write'], TOOLS]],
])('Claude Code with %j', async (switches, expected) => {
  expect(await offered({ '.mcp.json': { mcpServers: two }, '.claude/settings.json': switches })).toEqual(expected);
});

test("a project's switches in ~/.claude.json count for that project alone", async () => {
  const files = (folder) => ({
    '.claude.json': {
      mcpServers: {},
      projects: { [folder]: { disabledMcpServers: ['git'] }, '/other': { disabledMcpServers: ['my db'] } },
    },
    '.mcp.json': { mcpServers: two },
  });
  expect(await offered(files)).toEqual([[], TOOLS]);
});

test('a pattern matches a whole name exactly when what is left after its start matches its end', async () => {
  const of = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 5 });
  const property = fc.asyncProperty(of('a', 'b', '*', '?'), of('a', 'b'), of('a', 'b'), async (pattern, start, end) => {
    const expected = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`).test(start + end);
    expect(patternsAfter(pattern, start).some((rest) => matches(rest, end))).toBe(expected);
  });
  await fc.assert(property, { seed: 7, numRuns: 2000 });
});

test("an entry that holds only a switch applies to an earlier file's server", async () => {
  const files = {
    'home/opencode.json': { mcp: { ...two, git: { command: 'a', enabled: false } }, tools: { git_write: false } },
    'opencode.json': { mcp: { git: { enabled: true }, 'my db': { enabled: false } } },
  };
  expect(await offered(files)).toEqual([['read', 'repo.delete'], []]);
});
