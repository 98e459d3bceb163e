// A developer can find what went wrong.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { consent, protectedServer } from '@ferrule/check-helpers/protected-mcp';
import { McpServer } from '@modelcontextprotocol/server';
import { expect, onTestFinished, test } from 'vitest';
import { agentWith, tool } from './fixtures/agents.ts';
import { agentFolder, consoleOf, ferrule, inState, openPage, say, scratch, shown } from './harness.ts';

test('each step shows its result or its real error, and no secret', async () => {
  const tools = [
    tool('query', () => Promise.reject(new Error('No route to postgres://app:hunter2@db/shop'))),
    tool('count', () => 3, { input: { type: 'object', properties: { limit: { type: 'integer' } } } }),
    tool('login', () => ({ user: 'app', apiKey: 'hunter3' })),
  ];
  const { page } = await consoleOf([agentWith(tools)]);
  const steps = page.getByRole('tabpanel');
  for (const [request, error] of [
    ['query {}', 'No route to postgres://app:(left out)@db/shop'],
    ['count {"limit":"many"}', /limit.*integer/s],
    ['missing {}', /missing/],
  ]) {
    await say(page, request);
    await steps.getByRole('alert').getByText(error).waitFor();
    await inState(page, 'completed');
  }
  await say(page, 'login {"password":"hunter4"}');
  await steps.locator('summary', { hasText: 'login' }).getByLabel('done').click();
  await steps.getByText('"user"').waitFor();
  expect(await steps.innerText()).toMatch(/"password": "\(left out\)"[^]*"apiKey": ?"\(left out\)"/);
});

test('a wrong model key shows its cause in the page and in the terminal', async () => {
  const provider = createServer((_, response) =>
    response.writeHead(401).end('{"error":{"message":"Incorrect API key provided"}}'),
  );
  await once(provider.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void provider.close());
  const model = ['--model', 'openai:any', '--base-url', `http://127.0.0.1:${provider.address().port}`];
  const running = await ferrule(['demo', '--web', '--data', scratch(), ...model], { FERRULE_API_KEY: 'wrong' });
  const page = await openPage(running.url);
  await say(page, 'A week in Lisbon');
  await shown(page, 'Incorrect API key provided');
  await expect.poll(running.errors).toContain('Incorrect API key provided');
});

test('a skipped server is listed with the reason, and a sign-in is a question', async () => {
  const folder = agentFolder({ broken: { args: [] }, safe: { url: (await protectedServer()).url } });
  const page = await openPage((await ferrule(['console', folder], { XDG_CONFIG_HOME: scratch() })).url);
  await page.getByRole('tab', { name: 'Servers' }).click();
  const tile = (name) => page.locator('.tile', { has: page.getByText(name, { exact: true }) });
  expect(await tile('broken').innerText()).toMatch(/skipped[^]*command/);
  await tile('safe').getByText('needs-sign-in').waitFor();
  await say(page, 'safe__sign_in {}');
  const url = await page.getByRole('region', { name: 'Sign-in needed' }).getByRole('link').getAttribute('href');
  await fetch(await consent({ url }, 'someone'));
  await inState(page, 'completed');
  await tile('safe').getByText('connected').waitFor();
});

test("a server that never lists its resources does not hide the others'", async () => {
  function stuck() {
    const server = new McpServer({ name: 'stuck', version: '1' }, { capabilities: { resources: {} } });
    server.server.setRequestHandler('resources/list', () => new Promise(() => {}));
    return server;
  }
  const { page } = await consoleOf([agentWith([])], { stuck: { server: stuck } });
  await page.getByLabel('Message').fill('@');
  await page.getByRole('option', { name: /console:selection/ }).waitFor();
  await page.getByText('stuck has not listed everything yet.').waitFor();
});
