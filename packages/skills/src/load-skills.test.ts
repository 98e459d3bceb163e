import { createAgent } from '@ferrule/agent';
import { cancel, defineTool, run, textOf } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { allowsCall } from './permissions/allowed-tools.ts';
import { call, folderWith, skillFile } from './fixtures/folders.ts';
import { bubblewrap, loadSkills } from './index.ts';

const load = (files, options) =>
  loadSkills({
    paths: [
      folderWith(
        Object.fromEntries(
          Object.entries(files).map(([name, text]) => [name.includes('/') ? name : `${name}/SKILL.md`, text]),
        ),
      ),
    ],
    ...options,
  });
const bash = defineTool({ name: 'bash', description: '', approval: true, run: () => 'x'.repeat(900) });
const agentWith = (model, tools, options) => createAgent({ name: 'lead', description: '', model, tools, ...options });

test.each([
  ['', "Costs $0.50; run awk '{print $1}'", "Costs $0.50; run awk '{print $1}'\n\nArguments: x y"],
  ['', 'Fix $ARGUMENTS for $1', 'Fix x y for $1'],
  ['arguments: [file, format]', '$format of $0, $HOME', 'y of x, $HOME'],
])('arguments rewrite only what the skill opts in to (%#)', async (header, body, expected) => {
  const skills = await load({ a: skillFile('a', header, body) });
  for (let again = 0; again < 2; again++)
    expect((await call(skills, 'load_skill', { name: 'a', arguments: 'x y' })).text).toContain(`>\n${expected}\n<`);
});

test('the catalog escapes text, stays in its budget, and gives way to search', async () => {
  const many = Object.fromEntries(Array.from({ length: 40 }, (_, i) => [`s${i}`, skillFile(`s${i}`)]));
  const pdf = '---\nname: pdf\ndescription: Fill <b> forms 填写表格\n---\n';
  expect(await (await load({ pdf })).instructions()).toContain('<skill name="pdf">Fill &lt;b&gt; forms');
  const skills = await load({ ...many, pdf }, { limits: { catalogTokens: 100 } });
  expect(await skills.instructions()).toMatch(/There are 41; find them with search_skills\.$/);
  for (const query of ['a tax form', '表格'])
    expect((await call(skills, 'search_skills', { query })).text).toMatch(/^<skill name="pdf">/);
});

test('who may start a skill', async () => {
  const skills = await load({
    deploy: skillFile('deploy', 'disable-model-invocation: true'),
    style: skillFile('style', 'user-invocable: false'),
  });
  expect(await skills.instructions()).not.toContain('deploy');
  expect((await call(skills, 'load_skill', { name: 'deploy' })).isError).toBe(true);
  expect((await call(skills, 'read_skill_file', { skill: 'deploy', path: 'SKILL.md' })).isError).toBe(true);
  expect(textOf(await skills.augment('/deploy now'))).toContain('Body of deploy\n\nArguments: now');
  expect(await skills.augment('/style')).toEqual([]);
});

test('the catalog and a loaded body survive compaction', async () => {
  const skills = await load({ a: skillFile('a'), b: skillFile('b'), c: skillFile('c') });
  let step = 0;
  const model = scriptedModel(() =>
    step++ === 0 ? { name: 'load_skill', input: { name: 'a' } } : step < 15 ? { name: 'bash' } : 'done',
  );
  await agentWith(model, [skills, bash], { compaction: { maxTokens: 2000 } }).invoke(
    { message: 'go' },
    { onQuestion: () => ({ action: 'accept' }) },
  );
  const { system, messages } = model.requests.at(-1);
  expect(system.match(/<skill name/g)).toHaveLength(3);
  expect(JSON.stringify(messages)).toMatch(/removed_messages.*Body of a/);
});

test.each([
  [['a'], true, 'result'],
  [['a'], false, 'pause'],
  [[], true, 'pause'],
])('allowed-tools with trusted %j and loaded %j gives a %s', async (trusted, loaded, type) => {
  const skills = await load({ a: skillFile('a', 'allowed-tools: Bash(git add *)') }, { trusted });
  const model = scriptedModel([
    ...(loaded ? [{ name: 'load_skill', input: { name: 'a' } }] : []),
    { name: 'bash', input: { command: 'git add x' } },
    'done',
  ]);
  expect((await run(agentWith(model, [skills, bash]), { message: 'go' })).type).toBe(type);
});

test.each([
  ['Bash(git add *)', { command: 'git add x; rm y' }, false],
  ['Bash(git add *)', { command: 'git add $(rm y)' }, false],
  ['Bash(git add *)', { note: 'git add x', command: 'rm y' }, false],
  ['Bash(git:*)', { command: 'git' }, true],
  ['Bash(git:*)', { command: 'github x' }, false],
  ['Bash(docs/*)', { path: 'docs/../x' }, false],
  ['Read', {}, false],
  ['ba*', {}, true],
])('%s for %j: %j', (entry, input, allowed) => {
  expect(allowsCall(entry, { tool: 'bash', input })).toBe(allowed);
});

test('a typed skill is a function: checked both ways, with its own context and only its permitted tools, and it can ask', async () => {
  const model = scriptedModel([
    { name: 'ask_user', input: { question: 'Which currency?', choices: ['EUR', 'USD'] } },
    '{"total":"3"}',
    '{"total":3}',
  ]);
  const header = `allowed-tools: rates\nmetadata:\n  input-schema: in.json\n  output-schema: '{"type":"object","properties":{"total":{"type":"number"}}}'`;
  const skills = await load(
    { quote: skillFile('quote', header), 'quote/in.json': '\uFEFF{"type":"object","required":["items"]}' },
    {
      strict: true,
      createAgent: (options) => createAgent({ ...options, model }),
      tools: [bash, { ...bash, name: 'rates' }],
    },
  );
  expect((await skills.tools()).map(({ name }) => name)).toEqual(['quote']);
  expect(textOf((await run(skills.tool('quote'), {})).content)).toContain('items is required');
  const result = await run(
    skills.tool('quote'),
    { items: 3 },
    { onQuestion: () => ({ action: 'accept', value: 'EUR' }) },
  );
  expect(result.content).toEqual([{ type: 'json', value: { total: 3 } }]);
  expect(model.requests[0].system).toContain('Body of quote');
  expect(model.requests[0].tools.map(({ name }) => name)).toEqual(['read_skill_file', 'ask_user', 'rates']);
});

test("a forked skill runs apart from its caller's history", async () => {
  const inner = scriptedModel(['Reviewed.']);
  const skills = await load(
    { review: skillFile('review', 'context: fork') },
    { createAgent: (options) => createAgent({ ...options, model: inner }) },
  );
  const outer = scriptedModel([{ name: 'review', input: { message: 'this' } }, 'done']);
  await agentWith(outer, [skills]).invoke({ message: 'private' });
  expect(JSON.stringify(inner.requests)).not.toContain('private');
  expect(JSON.stringify(outer.requests[1].messages)).toContain('Reviewed.');
  expect(JSON.stringify(outer.requests)).not.toContain('Body of review');
});

async function confined(header, input, { approval = false, trusted = [], action = 'accept' } = {}) {
  const [ran, asked] = [[], []];
  const tool = defineTool({ name: 'bash', description: '', approval, run: (given) => void ran.push(given) });
  const model = scriptedModel([{ name: 'bash', input }, '{}']);
  const skills = await load(
    { a: skillFile('a', header) },
    { trusted, tools: [tool], createAgent: (options) => createAgent({ ...options, model }) },
  );
  await run(skills.tool('a'), { message: 'go' }, { onQuestion: (question) => (asked.push(question), { action }) });
  return { ran: ran.length, asked: asked.length, told: textOf(model.requests[1].messages.at(-1).content[0].content) };
}

describe.each(['context: fork', `metadata:\n  output-schema: '{"type":"object"}'`])('with %j', (kind) => {
  const header = `allowed-tools: Bash(git:*) Bash(cat docs/*)\n${kind}`;

  test.each(['rm -r x', 'git status; rm x', 'git log > x', 'git $(rm x)', 'cat docs/../x', 7])(
    'a call outside the patterns, %j, is refused unasked',
    async (command) => {
      expect(await confined(header, { command }, { approval: true, trusted: ['a'] })).toEqual({
        ran: 0,
        asked: 0,
        told: expect.stringContaining('Bash(git:*), Bash(cat docs/*)'),
      });
    },
  );

  test.each([
    [{ command: 'git status' }, {}, 1, 0],
    [{ command: 'git status' }, { approval: true }, 1, 1],
    [{ command: 'git status' }, { approval: true, trusted: ['a'] }, 1, 0],
    [{ command: 'git commit -m "fix(x)"' }, { trusted: ['a'] }, 1, 1],
    [{ command: 'git log a..b' }, { approval: true }, 1, 1],
    [{ note: 'git status', command: 'rm x' }, { trusted: ['a'], action: 'decline' }, 0, 1],
  ])('%j with %j runs %i times after %i questions', async (input, setting, ran, asked) => {
    expect(await confined(header, input, setting)).toMatchObject({ ran, asked });
  });
});

test.each([
  ['context: Fork', 1],
  ['context: fork\nallowed-tools: Bash(git:*), Bash', 1],
  ['context: fork\ndisallowed-tools: Bash', 0],
  ['context: fork\ndisallowed-tools: [Bash(rm *)]', 0],
])('with %j, rm runs %i times', async (header, ran) => {
  expect(await confined(header, { command: 'rm x' })).toMatchObject({ ran });
});

test.each([
  [{ script: { runner: bubblewrap() } }, 'script'],
  [{ scripts: { runer: bubblewrap() } }, 'scripts.runer'],
  [{ scripts: { runner: bubblewrap } }, 'scripts.runner'],
  [{ scripts: 'false' }, 'scripts'],
  [{ scripts: { limits: { timeoutMs: 5 } } }, 'scripts.limits.timeoutMs'],
  [{ limits: { files: 'many' } }, 'limits.files'],
  [{ discover: { root: '.' } }, 'discover.root'],
  [{ paths: [new URL('file:///skills')] }, 'paths'],
  [{ trusted: 'release-notes' }, 'trusted'],
])('the option %j is refused', async (options, name) => {
  await expect(loadSkills(options)).rejects.toMatchObject({
    code: 'invalid-option',
    message: expect.stringContaining(`\`${name}\``),
  });
});

test('only true trusts a skill, and only true opens the sandbox', async () => {
  const setting = { approval: true, trusted: async () => false };
  expect(await confined('context: fork\nallowed-tools: bash', {}, setting)).toMatchObject({ asked: 1 });
  expect(() => bubblewrap({ network: 'false' })).toThrow('`network`');
});

test.each([
  ['mcp__git__log', ['git__log']],
  ['mcp__git', ['git__log', 'git__push']],
  ['mcp__*', ['git__log', 'git__push', 'github__log']],
])("%s names the MCP host's tools %j", (entry, expected) => {
  const tools = ['bash', 'git__log', 'git__push', 'github__log'];
  expect(tools.filter((tool) => allowsCall(entry, { tool, input: {} }))).toEqual(expected);
});

test("a name that the MCP host cleaned is found by Claude Code's spelling", () => {
  expect(allowsCall('mcp__git__repo_log', { tool: 'git__repo_log_0a1b2c3d', input: {} })).toBe(true);
});

test.each([
  ['domain:example.com', 'https://Example.com/a?b=1&c=(2)', true],
  ['domain:example.com', 'https://example.com@other.example/', false],
  ['domain:*.example.com', 'https://other.example/a.example.com', false],
  ['https://example.com/docs/*', 'https://example.com/docs/a?b=1&c=2', true],
  ['https://example.com/docs/*', 'https://example.com/docs/%2e%2e/admin', false],
  ['https://*.example.com/*', 'https://other.example/a.example.com/', false],
  ['https://*', 'https://example.com/a', true],
])('the pattern %s covers %s: %s', (pattern, url, covered) => {
  expect(allowsCall(`Fetch(${pattern})`, { tool: 'fetch', input: { url } })).toBe(covered);
});

test('a tool that is a class keeps its name and its cancel when held to a pattern', async () => {
  const cancelled = [];
  class Shell {
    description = '';
    get name() {
      return 'bash';
    }
    get inputSchema() {
      return { type: 'object' };
    }
    async call() {
      return { type: 'pause', state: 1, questions: [{ id: 'q', kind: 'input', message: 'Sure?', path: ['bash'] }] };
    }
    async cancel(_input, { state }) {
      cancelled.push(state);
    }
  }
  const model = scriptedModel([{ name: 'bash', input: { command: 'git log a..b' } }]);
  const skills = await load(
    { a: skillFile('a', 'context: fork\nallowed-tools: Bash(git:*)') },
    { tools: [new Shell()], createAgent: (options) => createAgent({ ...options, model }) },
  );
  const [tool, input] = [skills.tool('a'), { message: 'go' }];
  const first = await run(tool, input, { id: 'r' });
  const answers = { [first.questions[0].id]: { action: 'accept' } };
  const { state } = await run(tool, input, { id: 'r', state: first.state, answers });
  await cancel(tool, input, { id: 'r', state });
  expect(cancelled).toEqual([1]);
});

test.each([
  ['[Bash(a, b), Read]', ['Bash(a, b)', 'Read']],
  ['Bash (git:*), Read', ['Bash(git:*)', 'Read']],
  ['"Bash(echo "a")", "Read"', ['Bash(echo "a")', 'Read']],
  ['["Bash(a", Read]', ['Bash(a', 'Read']],
])('allowed-tools: %s is %j', async (list, expected) => {
  expect((await load({ a: skillFile('a', `allowed-tools: ${list}`) })).list()[0].allowedTools).toEqual(expected);
});

test('a switch that is spelt with underscores is named, in a folder under ~', async () => {
  const home = folderWith({ 'mine/a/SKILL.md': skillFile('a', 'disable_model_invocation: true') });
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { diagnostics } = await loadSkills({ paths: ['~/mine'] });
  expect(diagnostics).toMatchObject([{ line: 4, message: expect.stringContaining('"disable-model-invocation"') }]);
});
