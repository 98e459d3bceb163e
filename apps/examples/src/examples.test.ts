import { globSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runExample } from './fixtures/run-example.ts';
import { startWeatherEndpoint } from './stand-ins/weather-endpoint.ts';

/** What each prints, in order. */
const PRINTS = {
  'packages/a2a-postgres.ts': ['INPUT_REQUIRED Which day?', 'COMPLETED Friday: asked by north, booked by south.'],
  'packages/core.ts': ['Asked: pay was interrupted', 'The user confirms that it took effect', 'Payments made: 1'],
  'packages/function-calling.ts': [
    'openai',
    '"type":"function","name":"files_find"',
    'anthropic',
    'input_schema',
    'gemini',
    'functionDeclarations',
    '"name":"files/find","input":{"query":"lease"}',
  ],
  'packages/mcp-host.ts': ['handbook: connected', 'broken: ', 'All about leave', 'Explain expenses to a newcomer.'],
  'packages/skills.ts': ['release: Releases a new version', 'Problems: 0', '# Release checklist'],
  'packages/retrieval.ts': ['Before: Everyone has 25', 'changed: 1, unchanged: 1', 'After: Everyone now has 30'],
  'packages/agent.ts': [
    '[Stand-in',
    'ada: Which seat suits me? → You told me: I like a window seat.',
    'grace: Which seat suits me? → I have no note',
  ],
  'packages/workflow.ts': ['Asked: Keep the trial?', 'Account 1 is kept.', 'Entries: 3. Accounts opened: 1'],
  'packages/a2a-protocol.ts': ['Original: trusted', 'Changed: refused. The Agent Card has no valid signature'],
  'packages/a2a-server.ts': ['INPUT_REQUIRED Which day?', 'COMPLETED A room in Oslo on Friday.'],
  'packages/a2a-client.ts': ['speaks 0.3', 'INPUT_REQUIRED → TASK_STATE_CANCELED', 'refused TASK_NOT_FOUND'],
  'packages/a2a-grpc.ts': ['GRPC MIND\nGRPC THE\nGRPC GAP\nJSONRPC TASK_STATE_COMPLETED'],
  'packages/serve.ts': ['202 waiting Allow refund', '200 completed', '200 completed', 'Refunds made: 1'],
  'weather.ts': [
    '[Stand-in',
    'on the wire: {"tool_calls"',
    'native: Oslo is 4 °C with sleet. Lisbon is 19 °C and sunny.',
    'on the wire: {"content":"<tool_call>',
    'prompted: Oslo is 4 °C with sleet. Lisbon is 19 °C and sunny.',
  ],
  'currency.ts': [
    '[Stand-in',
    'MCP, to EUR: 100 USD is 90.00 EUR.',
    'MCP, to euros: Invalid arguments',
    'Into which currency?',
    'Euros, please → 100 USD is 90.00 EUR.',
    'And in yen? → 100 USD is 15000.00 JPY.',
  ],
  'returns.ts': [
    '[Stand-in',
    'SIGKILL while the label is made',
    'SIGKILL while the parcel is in transit',
    'Deployed release 2',
    'SIGKILL while the agent judges',
    'The manager is asked: Allow refund to run? {"order":"A7","amount":120}',
    'SIGKILL while the manager decides',
    'SIGKILL while the refund is paid',
    'The operator is asked: refund was interrupted',
    'The customer gets: The return of A7 is refunded.',
    'Trail: mia answered accept {"amount":100}',
    'Trail: oli answered accept {"choice":"already-happened"}',
    'Labels: 1 from 2 requests. Mails: 1. Payments: [100]',
  ],
  'sourcing.ts': [
    'Which delivery region? Europe',
    'polling: [{"name":"Atlas Metal","days":4},{"name":"Fjord Fasteners","days":6}]',
    'Which delivery region? Asia',
    'stream: Comparing suppliers',
    'stream: [{"name":"Harbour Hardware","days":9}]',
    'Which delivery region? Africa',
    'webhook: [{"name":"Atlas Metal","days":4}]',
    'webhook: TASK_STATE_COMPLETED',
  ],
};

test.concurrent.for(Object.entries(PRINTS))('%s', async ([file, pieces], { expect }) => {
  let rest = await runExample(file);
  for (const piece of pieces) {
    expect(rest).toContain(piece);
    rest = rest.slice(rest.indexOf(piece) + piece.length);
  }
});

test('--model takes the place of the stand-in, and the answer follows the question', async () => {
  const endpoint = await startWeatherEndpoint();
  onTestFinished(() => endpoint.close());
  const args = ['--model', 'openai-compatible:any', '--base-url', endpoint.url, 'Is it wet in Nairobi or Atlantis?'];
  const printed = await runExample('weather.ts', { args });
  expect(printed).toMatch(
    /^native: Nairobi is 24 °C.*no station in Atlantis.\nprompted: Nairobi is 24 °C.*Atlantis.\n$/,
  );
});

test('every package has an example that is run and listed', () => {
  const files = readdirSync(join(import.meta.dirname, 'packages')).map((name) => `packages/${name}`);
  const packages = globSync('packages/*/package.json', { cwd: join(import.meta.dirname, '../../..') });
  expect(files.sort()).toEqual(packages.map((path) => path.replace('/package.json', '.ts')).sort());
  expect(Object.keys(PRINTS)).toEqual(expect.arrayContaining(files));
  const readme = readFileSync(join(import.meta.dirname, '../README.md'), 'utf8');
  for (const file of Object.keys(PRINTS)) expect(readme).toContain(`node src/${file}`);
});
