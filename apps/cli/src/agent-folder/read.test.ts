import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import published from '../../agent.schema.json' with { type: 'json' };
import { workspace } from '../fixtures/cli.ts';
import { decider } from './policy.ts';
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
  ['', ':1: "name" is missing'],
])('a mistake is named with its line (%#)', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test('the published JSON Schema is the one that is enforced', () => {
  expect(published).toEqual(agentJsonSchema());
});

test('deny wins over ask, and ask over allow', () => {
  expect(
    ['files__read', 'files__write', 'files__delete', 'other'].map(
      decider({ allow: ['files__*'], ask: ['*write', '*delete'], deny: ['*delete'] }),
    ),
  ).toEqual(['allow', 'ask', 'deny', undefined]);
});
