import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import published from '../../agent.schema.json' with { type: 'json' };
import { workspace } from '../fixtures/cli.ts';
import { policyOf } from './policy.ts';
import { readAgentFolder } from './read.ts';
import { agentJsonSchema } from './schema.ts';

const CLEAN = 'name: a\ndescription: b\nmodel: ollama:m\nbaseUrl: http://127.0.0.1:1\napproval:\n  allow: [x]\n';

async function read(text) {
  const { cwd } = workspace();
  writeFileSync(join(cwd, 'agent.yaml'), text);
  const { folder: _folder, at: _at, ...fields } = await readAgentFolder(cwd);
  return fields;
}

test.each([
  ['a byte-order mark and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['comments, empty rows and empty keys', `---\n# An agent\n\n${CLEAN}skills:\n`],
  ['other letter case', CLEAN.replace('name', 'Name').replace('baseUrl', 'base_url').replace('allow', 'ALLOW')],
  ['one item with no brackets', CLEAN.replace('[x]', 'x')],
])('%s reads the same', async (_name, text) => {
  expect(await read(text)).toEqual(await read(CLEAN));
});

test.each([
  [`${CLEAN}  alow: [y]`, ':7: "approval.alow" is not a known field'],
  [`${CLEAN}  deny: *`, ':7: '],
  [`${CLEAN}  deny: *_write`, ':7: A value that starts with * needs quotes'],
  [`${CLEAN}limits:\n  steps: many`, ':8: limits.steps: expected number'],
  [`${CLEAN}agents:\n  - http://127.0.0.1:1\n  - localhost:2`, ':9: agents.1: expected a URL'],
  [`${CLEAN}skills: [./none]`, ':7: ./none does not exist'],
  [`${CLEAN}instructions: Note: be brief`, 'needs quotes'],
  [`${CLEAN}version: 2`, 'upgrade Ferrule'],
  [CLEAN.replaceAll(': ', ':\u00a0'), 'no-break spaces'],
  [`\`\`\`yaml\n${CLEAN}\`\`\``, 'backticks'],
  [Buffer.from(`${CLEAN}instructions: café`, 'latin1'), 'Save it as UTF-8'],
  [`${CLEAN}  ask: { tool: x, audience: boss }`, ':7: None of the people has the role "boss"'],
  [`${CLEAN}operatorRole: Ops\npeople: { name: a, tokenEnv: A, roles: ops }`, 'Their roles are: ops'],
  [
    `${CLEAN}  ask:\n    - tool: x\n      expiresIn: 3600`,
    ':9: approval.ask.0.expiresIn: expected a number and a unit',
  ],
  [`${CLEAN}  ask: { tool: x, expiresIn: 1M }`, 'expected a number and a unit'],
  [`${CLEAN}  ask: { tool: x, audiance: boss }`, ':7: "approval.ask.audiance" is not a known field'],
  [`${CLEAN}  ask: { tool: x, audience: }`, ':7: "audience" has no value'],
  [`${CLEAN}  ask: [{ audience: boss }]`, '"approval.ask.0.tool" is missing'],
  [`${CLEAN}people: { name: a, tokenEnv: sk-123 }`, 'and not the token'],
  [`${CLEAN}people: [{ name: a, tokenEnv: A }, { name: a, tokenEnv: B }]`, 'Two of the people are named "a"'],
  [`${CLEAN}schedules:\n  - name: a\n    cron: * * * * *`, 'needs quotes'],
  [`${CLEAN}schedules:\n  - name: a\n    cron: */5 * * * *`, 'needs quotes'],
  ['', ':1: "name" is missing'],
])('a mistake is named with its line (%#)', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test('rules, people and schedules read the same however they are spelt, and an input keeps its keys', async () => {
  const typed = `  Ask: { Tool: pay, expires_in: 1.5 Hours, EDITABLE: sum }
People: { name: 007, token-env: A, roles: boss }
schedules: { name: 1, cron: 0 3 * * *, timezone: UTC, caller: 007, input: { Name: null } }`;
  expect(await read(CLEAN + typed)).toMatchObject({
    approval: { ask: [{ tool: ['pay'], expiresIn: 5_400_000, editable: ['sum'] }] },
    people: [{ name: '007', tokenEnv: 'A', roles: ['boss'] }],
    schedules: [{ name: '1', cron: '0 3 * * *', timeZone: 'UTC', caller: '007', input: { Name: null } }],
  });
});

test('the published JSON Schema is the one that is enforced', () => {
  expect(published).toEqual(agentJsonSchema());
});

test('deny wins over ask, and ask over allow', () => {
  expect(
    ['files__read', 'files__write', 'files__delete', 'other'].map(
      policyOf({ allow: ['files__*'], ask: ['*write', '*delete'], deny: ['*delete'] }).decide,
    ),
  ).toEqual(['allow', 'ask', 'deny', undefined]);
});
