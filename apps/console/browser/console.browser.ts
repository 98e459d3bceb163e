import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startForeignAgent } from './fixtures/foreign-agent.ts';
import {
  agentFolder,
  choose,
  ferrule,
  inState,
  openPage,
  press,
  reach,
  say,
  scratch,
  screenshot,
  shown,
} from './harness.ts';

test('the trip: form, reload, killed server, approval and cancel', async () => {
  const command = ['demo', '--web', '--data', scratch()];
  const first = await ferrule(command);
  const page = await openPage(first.url);
  await page.getByRole('button', { name: /Hawaii/ }).waitFor();
  await screenshot(page, 'welcome');
  await page.getByRole('button', { name: /Hawaii/ }).click();
  await page
    .getByRole('region', { name: 'Inbox' })
    .getByText(/Which airport/)
    .waitFor();

  await page.reload();
  await page.getByLabel('Departure airport').selectOption({ label: 'JFK' });
  await screenshot(page, 'form');
  await choose(page, 'Answer');
  const approval = page.getByRole('region', { name: /^Approval/ }).last();
  expect(await approval.innerText()).toMatch(/plan_trip › travel › inventory__book[^]*Nights\s+4/);
  await page.getByRole('button', { name: 'Approve', exact: true }).click({ trial: true });
  await screenshot(page, 'approval');

  await first.stop('SIGKILL');
  await page.locator('main > [role=status]').waitFor();
  const second = await ferrule(command);
  expect(second.url).toBe(first.url);
  await page.locator('main > [role=status]').waitFor({ state: 'detached' });
  await choose(page, 'Approve');
  await shown(page, /Booked, confirmation SAMPLE-/);
  await inState(page, 'completed');
  await page.reload();
  await shown(page, 'Airport: JFK');
  expect(await approval.innerText()).toMatch(/Nights\s+4[^]*Approved$/);
  for (const step of ['load_skill trip-planning', 'inventory__search_flights', 'inventory__book'])
    await expect.poll(() => page.locator('.tree summary', { hasText: step }).getByLabel('done').count()).toBe(1);

  await page.emulateMedia({ colorScheme: 'dark' });
  await screenshot(page, 'dark');
  for (const [tab, text] of [
    ['Servers', 'weather'],
    ['Cards', 'Finds flights and hotels'],
    ['Protocol', 'statusUpdate'],
  ]) {
    await page.getByRole('tab', { name: tab }).click();
    await page.getByRole('tabpanel').getByText(text!).first().waitFor();
    await screenshot(page, tab!);
  }
  // This one was sent before the kill.
  await page.getByLabel('Filter').fill('mcp tools/call get_climate');
  await page.locator('.message summary', { hasText: 'MCP · weather' }).first().click();
  await page.getByRole('tabpanel').getByText('"jsonrpc": "2.0"').waitFor();
  await screenshot(page, 'message');

  await page.setViewportSize({ width: 390, height: 760 });
  await say(page, 'A week in Hawaii in March');
  await inState(page, 'input required');
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  expect(await page.evaluate('document.querySelector(".scroller").scrollTop')).toBe(0);
  await screenshot(page, 'narrow');
  await say(page, 'JFK');
  await page.getByRole('button', { name: 'Approve', exact: true }).waitFor();
  await press(page, 'Cancel task');
  await inState(page, 'canceled');
  await press(page, 'Tasks and inbox');
  await page.getByText('No open questions.').waitFor();
  await screenshot(page, 'narrow-tasks');
  expect(await second.stop('SIGTERM')).toBe(0);
});

test('an agent on the official SDK: questions, files, a restart in mid-stream and hostile content', async () => {
  const agent = await startForeignAgent('agent-secret');
  onTestFinished(agent.close);
  const command = ['console', agent.url, '--token-env', 'AGENT_TOKEN', '--data', scratch()];
  const first = await ferrule(command, { AGENT_TOKEN: 'agent-secret' });
  const page = await openPage(first.url);

  await say(page, 'ask');
  await shown(page, 'Which city?');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'map.txt', mimeType: 'text/plain', buffer: Buffer.from('x') });
  await page.getByLabel('Remove map.txt').waitFor();
  await say(page, 'Oslo');
  await shown(page, 'echo: Oslo');
  expect(await page.locator('article').count()).toBe(1);
  expect(await page.locator('a[download="map.txt"][href$="eA=="]').count()).toBe(2);

  await say(page, 'slow');
  await shown(page, 'First');
  await page.reload();
  await inState(page, 'working');
  await first.stop('SIGKILL');
  await ferrule(command, { AGENT_TOKEN: 'agent-secret' });
  agent.release();
  await shown(page, /^First half, second half$/);
  await inState(page, 'completed');

  await press(page, 'New chat');
  await say(page, 'hostile');
  await shown(page, '<script>window.attacked=true</script>');
  await page.getByRole('cell', { name: 'Acme' }).waitFor();
  await page.getByText('click', { exact: true }).click();
  await page.getByText('trap').click();
  await expect.poll(() => page.evaluate('document.querySelector("img[alt=\'chart.svg\']").naturalWidth')).toBe(90);
  expect(await page.locator('article audio').count()).toBe(1);
  expect(
    await page.locator('article :is(script, iframe, [onerror], [href^=javascript], [href^="data:text"])').count(),
  ).toBe(0);
  expect(await page.evaluate('window.attacked')).toBeUndefined();
  await screenshot(page, 'media');

  await page.evaluate('localStorage.clear()');
  await page.reload();
  await page.getByText('with its token').waitFor();
});

test('a folder: prompts, resource templates, tokens and the tools of the page', async () => {
  const page = await openPage((await ferrule(['console', agentFolder()])).url);
  await page.getByLabel('Message').fill('/');
  await page.getByRole('option', { name: /notes:greet/ }).waitFor();
  await screenshot(page, 'commands');
  await page.keyboard.press('Enter');
  await page.getByLabel('who').fill('Ada');
  await screenshot(page, 'prompt');
  await page.getByLabel('who').press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await press(page, 'Add a resource');
  await page.getByRole('option', { name: /notes:note/ }).click();
  await page.getByLabel('day').fill('monday');
  await press(page, 'Attach');
  await page.getByLabel('Remove note').waitFor();
  await press(page, 'Send');
  await shown(page, /Got: Say hello to Ada\s+The note of monday/);
  await page.getByText('120 tokens in all').waitFor();

  const stored = page.waitForResponse((response) => response.request().postData() === '{"text":"Say hello to Ada"}');
  await page.locator('.own p').selectText();
  await stored;
  await say(page, 'console__get_selection {}');
  await shown(page, /^Got: Say hello to Ada$/);
  await say(page, 'console__set_theme {"theme":"dark"}');
  await page.locator('html[data-bs-theme=dark]').waitFor();
  await say(page, 'console__set_draft {"text":"Thanks"}');
  await expect.poll(() => page.getByLabel('Message').inputValue()).toBe('Thanks');
});

test('a typed agent gets a form, which is checked before it is sent', async () => {
  const folder = agentFolder();
  const properties = {
    units: { type: 'integer', title: 'Units', minimum: 1 },
    code: { type: 'string', title: 'Code', pattern: '^[A-Z]+$', description: 'In capitals' },
    urgent: { type: 'boolean', title: 'Urgent' },
    tags: { type: 'array', title: 'Tags', items: { type: 'string' } },
  };
  appendFileSync(
    join(folder, 'agent.yaml'),
    `input: ${JSON.stringify({ type: 'object', properties, required: ['units'] })}\n`,
  );
  const page = await openPage((await ferrule(['console', folder])).url);
  await page.getByLabel('Units').fill('3');
  await page.getByLabel('Code').fill('tea');
  await page.getByLabel('Include Tags').check();
  await page.getByTitle('Add', { exact: true }).click();
  await page.locator('input[id$=tags_0]').fill('green');
  await press(page, 'Run');
  await shown(page, /does not match pattern/);
  await screenshot(page, 'typed');
  await page.getByLabel('Code').fill('TEA');
  await press(page, 'Run');
  await shown(page, /Got:[^]*TEA[^]*green/);
});

test('the trip by keyboard alone', async () => {
  const page = await openPage((await ferrule(['demo', '--web', '--data', scratch()])).url);
  const { keyboard } = page;
  async function use(name: string | RegExp): Promise<void> {
    const button = page.getByRole('button', { name, exact: true });
    await reach(button);
    await page.locator('.spinner-border').first().waitFor({ state: 'detached' });
    await button.click({ trial: true });
    await keyboard.press('Enter');
  }
  const isInBox = (): Promise<void> => page.locator('textarea[aria-label=Message]:focus').waitFor();
  await use(/Hawaii/);
  await isInBox();
  await reach(page.getByLabel('Departure airport'));
  await keyboard.type('JFK');
  await use('Answer');
  await isInBox();
  await use('Approve');
  await shown(page, /Booked, confirmation SAMPLE-/);
  await reach(page.locator('.tree summary').last());
  await reach(page.getByRole('tab', { name: 'Steps' }));
  await keyboard.press('ArrowRight');
  await page.getByRole('tab', { name: 'Servers', selected: true }).waitFor();
  await use('New chat');
  await isInBox();

  await page.setViewportSize({ width: 390, height: 760 });
  await use('Tasks and inbox');
  await reach(page.getByRole('dialog').getByRole('button', { name: /completed/ }));
  await keyboard.press('Enter');
  await inState(page, 'completed');
});

test('an agent at a URL: the prompts of --mcp, a video that plays, the selection and the raw messages', async () => {
  const agent = await startForeignAgent('secret');
  onTestFinished(agent.close);
  const flags = ['--token-env', 'TOKEN', '--data', scratch(), '--mcp', join(agentFolder(), 'mcp.json')];
  const page = await openPage((await ferrule(['console', agent.url, ...flags], { TOKEN: 'secret' })).url);
  await page.getByLabel('Message').fill('/greet');
  await page.getByRole('option', { name: /notes:greet/ }).click();
  await page.getByLabel('who').fill('Ada');
  await page.getByLabel('who').press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  const recorded: number[] = await page.evaluate(`new Promise((resolve) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1600, height: 400 });
    const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: 'video/webm' });
    const painting = setInterval(() => canvas.getContext('2d').fillRect(0, 0, 800, 400), 50);
    const chunks = [];
    recorder.ondataavailable = ({ data }) => data.size > 0 && chunks.push(data) >= 4 && recorder.stop();
    recorder.onstop = async () => (clearInterval(painting), resolve([...new Uint8Array(await new Blob(chunks).arrayBuffer())]));
    recorder.start(100);
  })`);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'clip.webm', mimeType: 'video/webm', buffer: Buffer.from(recorded) });
  await page.getByLabel('Remove clip.webm').waitFor();
  await press(page, 'Send');
  await shown(page, 'echo: Say hello to Ada');
  const video = '[...document.querySelectorAll("video")][1]';
  await expect.poll(() => page.evaluate(`${video}?.videoWidth`)).toBe(1600);
  await page.evaluate(`${video}.play()`);
  expect(await page.evaluate(`${video}.offsetWidth <= document.querySelector("article").offsetWidth`)).toBe(true);
  await screenshot(page, 'video');

  await page.locator('.own p').selectText();
  await page.getByLabel('Remove Selected: Say hello to Ada').waitFor();
  await say(page, 'Translate it');
  await shown(page, 'echo: Translate it');
  expect(await page.locator('article').last().innerText()).toMatch(
    /echo: Translate it\n+Selected in the page:\s+Say hello to Ada\n/,
  );
  await page.getByLabel('Remove Selected').waitFor({ state: 'detached' });

  await page.getByRole('tab', { name: 'Protocol' }).click();
  await page.locator('.message summary', { hasText: /prompts\/get · greet\s*MCP · notes/ }).waitFor();
  await page.locator('.message summary', { hasText: 'SendStreamingMessage' }).first().click();
  await page.getByRole('tabpanel').getByText('authorization: (left out)').waitFor();
  await screenshot(page, 'request');
});
