// What a person sends, and what an agent gives back, arrives whole.
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { agentWith, tool } from './fixtures/agents.ts';
import { startForeignAgent } from './fixtures/foreign-agent.ts';
import { consoleOf, ferrule, inState, openPage, press, say, scratch, screenshot, shown } from './harness.ts';

test('a form sends false, leaves out what is optional, and draws titled choices and tuples', async () => {
  const run = vi.fn(() => 'Done');
  const { properties, required: names } = z.toJSONSchema(
    z.object({
      wipe: z.boolean(),
      notify: z.boolean().optional(),
      owner: z.object({ email: z.string(), isAdmin: z.boolean() }).optional(),
      hosts: z.array(z.string()).min(1).optional(),
      target: z.union([z.object({ kind: z.literal('file'), path: z.string() }), z.number()]).optional(),
      range: z.tuple([z.number(), z.string()]),
    }),
  );
  const choices = [
    { const: 'r', title: 'Red' },
    { const: 'g', title: 'Green' },
  ];
  const colours = { type: 'array', items: { anyOf: choices } };
  const input = { type: 'object', properties: { ...properties, colours }, required: [...names, 'colours'] };
  const { page } = await consoleOf([tool('migrate', run, { input })]);
  async function fillRequired() {
    await page.locator('input[id$=range_0]').fill('5');
    await page.locator('input[id$=range_1]').fill('days');
    await page.getByRole('checkbox', { name: 'Green' }).check();
  }
  await fillRequired();
  await screenshot(page, 'kinds-of-field');
  await press(page, 'Run');
  await inState(page, 'completed');
  const required = { wipe: false, range: [5, 'days'], colours: ['g'] };
  expect(run.mock.lastCall[0]).toEqual(required);

  await press(page, 'New chat');
  await fillRequired();
  await page.getByLabel('Include owner').check();
  await page.getByLabel('email').fill('a@b');
  await page.getByLabel('Include target').check();
  await page.getByLabel('path').fill('/data');
  await press(page, 'Run');
  await inState(page, 'completed');
  const optional = { owner: { email: 'a@b', isAdmin: false }, target: { kind: 'file', path: '/data' } };
  expect(run.mock.lastCall[0]).toEqual({ ...required, ...optional });
});

test('a form sends null, a negative number, and a value for a field that takes any', async () => {
  const run = vi.fn(() => 'Done');
  const properties = { note: { type: ['string', 'null'] }, offset: { type: 'integer' }, value: {} };
  const input = { type: 'object', properties, required: Object.keys(properties) };
  const { page } = await consoleOf([tool('set', run, { input })]);
  await page.locator('input[id$=note]').fill('On second thought, no');
  await page.locator('select[id*=note]').selectOption({ label: 'null' });
  await page.getByLabel('offset').pressSequentially('-10');
  await page.locator('select[id*=value]').selectOption({ label: 'number' });
  await page.locator('input[id$=value]').pressSequentially('-0.50');
  await screenshot(page, 'choice-of-type');
  await press(page, 'Run');
  await inState(page, 'completed');
  expect(run.mock.lastCall[0]).toEqual({ note: null, offset: -10, value: -0.5 });
});

test('a typed skill whose only required field is `message` has a form', async () => {
  const input = z.object({ message: z.string(), tone: z.string().optional() });
  const { page } = await consoleOf([agentWith([]), tool('shout', ({ message }) => message.toUpperCase(), { input })]);
  await page.getByLabel('Message').fill('/shout');
  await page.getByRole('option', { name: /shout/ }).click();
  await page.getByRole('dialog').getByLabel('message').fill('hello');
  await press(page, 'Run');
  await shown(page, 'HELLO');
});

test('a file of 20 MiB is sent, and eight tabs all follow one chat', async () => {
  const model = {
    async generate({ messages }) {
      const file = messages.at(-1).content.find(({ type }) => type === 'file');
      const text = file ? `${Buffer.from(file.base64, 'base64').length} bytes` : 'Hello';
      return { message: { role: 'assistant', content: [{ type: 'text', text }] } };
    },
  };
  const { page } = await consoleOf([agentWith([], { model })]);
  const buffer = Buffer.alloc(20 * 2 ** 20);
  await page.locator('input[type=file]').setInputFiles({ name: 'big.pdf', mimeType: 'application/pdf', buffer });
  await page.getByLabel('Remove big.pdf').waitFor();
  await say(page, 'Read it');
  await shown(page, '20971520 bytes');

  await press(page, 'New chat');
  let last;
  for (let count = 1; count < 8; count++) {
    [last] = await Promise.all([page.waitForEvent('popup'), page.evaluate('void open("/")')]);
    await last.getByLabel('Message').waitFor();
  }
  // The first tab holds the stream of news, which another must then take over.
  await page.reload();
  await say(last, 'Hi');
  await shown(last, 'Hello');
  await page.getByRole('region', { name: 'Tasks' }).getByText('Hi', { exact: true }).waitFor();
});

test("another agent's words at work, its named artifacts and its files in chunks are kept", async () => {
  const agent = await startForeignAgent('secret');
  onTestFinished(agent.close);
  const command = ['console', agent.url, '--token-env', 'TOKEN', '--data', scratch()];
  const first = await ferrule(command, { TOKEN: 'secret' });
  const page = await openPage(first.url);
  await say(page, 'talk');
  await inState(page, 'completed');
  await shown(page, /^Bolts are in stock\.$/);
  await say(page, 'files');
  await shown(page, 'Stock report');
  await inState(page, 'completed');
  const downloads = await page
    .locator('a[download]')
    .evaluateAll((links) => links.map(({ download, href }) => [download, href]));
  const texts = await Promise.all(downloads.map(async ([name, href]) => [name, await (await fetch(href)).text()]));
  expect(texts).toEqual([
    ['stock.csv', 'a,b'],
    ['all.bin', 'first-2nd-third'],
  ]);

  await first.stop('SIGKILL');
  await say(page, 'Still there?');
  await page.getByRole('alert').getByText('not running').waitFor();
  await ferrule(command, { TOKEN: 'secret' });
  await page.getByRole('alert').waitFor({ state: 'detached' });
  expect(await page.getByLabel('Message').inputValue()).toBe('Still there?');
});
