import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { mcpCaller, startBoard } from '../src/fixtures/board.ts';

let browser;
beforeAll(async () => {
  const executablePath = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);
  if (!executablePath) throw new Error('These tests need chromium on the PATH.');
  const args = [
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
  ];
  browser = await chromium.launch({ executablePath, args });
});
afterAll(() => browser?.close());

async function open(url, options = {}) {
  const page = await browser.newPage({
    viewport: { width: 1360, height: 800 },
    locale: 'en-GB',
    timezoneId: 'UTC',
    ...options,
  });
  page.setDefaultTimeout(60_000);
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => /Content Security|Trusted/.test(message.text()) && problems.push(message.text()));
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.goto(url);
  return page;
}

const button = (page, name) => page.getByRole('button', { name, exact: true });
const sees = (page, region, text) => page.getByRole('region', { name: region }).getByText(text).first().waitFor();

/** Set SCREENSHOTS to a folder to keep a picture of each screen. */
async function shoot(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
}

test('a person adds an agent, approves work by keyboard and watches it being done', async () => {
  const { url, token, clock } = await startBoard();
  const page = await open(`${url}/#token=${token}`);
  await button(page, 'Members').click();
  expect(page.url()).toBe(`${url}/`);
  await page.getByLabel('Name').fill('scout');
  await page.getByRole('combobox', { name: 'Role', exact: true }).selectOption('approver');
  await button(page, 'Add member').click();
  await page.getByRole('alert').getByText('Only people approve').waitFor();
  await page.getByRole('combobox', { name: 'Role', exact: true }).selectOption('worker');
  await button(page, 'Add member').click();
  const scout = await mcpCaller(url, await page.getByRole('textbox', { name: 'Token of scout' }).inputValue());
  await page.getByLabel('Role of scout').waitFor();
  await shoot(page, 'members');
  await page.keyboard.press('Escape');

  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');
  await page.keyboard.type('Find suppliers');
  await shoot(page, 'new');
  await page.keyboard.press('Enter');
  await sees(page, 'Needs approval', 'Find suppliers');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press('Tab');
  await scout('propose_item', { title: 'A redraw keeps the focus' });
  await sees(page, 'Needs approval', 'A redraw');
  await page.keyboard.press('Enter');
  await sees(page, 'Queue', 'Find suppliers');

  await scout('claim_next');
  await sees(page, 'In progress', /by scout until 2\sMar.*9:15/);
  clock.now += 900_000;
  await sees(page, 'Activity', 'the claim of scout lapsed');
  await scout('claim_next');
  await scout('hand_back_item', { id: 1, reason: 'Which region?' });
  await sees(page, 'Needs approval', 'Which region?');
  await button(page, '#1 Find suppliers').click();
  await page.getByLabel('Comment or reason').fill('Norway');
  await button(page, 'Comment').click();
  await page.getByRole('dialog').getByText('Norway').waitFor();
  await button(page.getByRole('dialog'), 'Approve #1').click();
  await page.getByRole('dialog').getByText('Approved', { exact: true }).waitFor();
  await shoot(page, 'item');
  await scout('claim_next');
  await scout('finish_item', { id: 1, result: 'Three found' });
  await page.reload();
  await sees(page, 'Finished', 'Three found');
});

test('markup stays text, a viewer gets no controls, and a revoked token signs out', async () => {
  const { url, ada, queue } = await startBoard();
  const markup = '<img src=x onerror="document.title=1"><script>document.title=1</script>';
  await ada('add_comment', { id: await queue(markup, markup), text: markup });
  const { token } = await ada('add_member', { name: 'Grace', kind: 'person', role: 'viewer' });
  const page = await open(url);
  await page.getByLabel('Token', { exact: true }).fill('wrong');
  await page.keyboard.press('Enter');
  await page.getByText('The token is missing, wrong or revoked.').waitFor();
  await shoot(page, 'sign-in');
  await page.getByLabel('Token', { exact: true }).fill(` ${token} `);
  await page.keyboard.press('Enter');
  await button(page, `#1 ${markup}`).click();
  await expect.poll(() => page.getByRole('dialog').getByText(markup).count()).toBe(3);
  expect(await page.locator('main img, dialog img, body script').count()).toBe(0);
  expect(await page.title()).toBe('Ferrule board');
  expect(await page.getByRole('button', { name: /New item|Comment|Cancel item|Take the next/ }).count()).toBe(0);
  await ada('revoke_token', { name: 'Grace' });
  await button(page, 'Sign in').waitFor();
});

test('a busy board follows the colour scheme and fits a narrow screen', async () => {
  const { url, token, ada, join: add, queue, clock } = await startBoard();
  const [sourcing, release] = [await add('sourcing'), await add('release')];
  await queue('Shortlist suppliers of M8 bolts');
  await queue('Renew the freight contract');
  await queue('Release version 1.4.0', 'Follow the release checklist, and stop before the tag.');
  await queue('Compare quotes for packaging', 'Three quotes are in. Rank them by landed cost.');
  await queue('Check the changelog links');
  for (const step of [
    () => sourcing('claim_next'),
    () => sourcing('finish_item', { id: 1, result: 'Three suppliers deliver to Norway within a week.' }),
    () => sourcing('claim_next'),
    () => sourcing('hand_back_item', { id: 2, reason: 'The new rate is over my limit. May I accept it?' }),
    () => release('claim_next'),
    () => release('add_comment', { id: 3, text: 'The build passed.' }),
    () => sourcing('propose_item', { title: 'Order samples from the shortlist' }),
  ]) {
    clock.now += 120_000;
    await step();
  }
  const page = await open(`${url}/#token=${token}`);
  await sees(page, 'In progress', 'Release version');
  const background = () => page.evaluate('getComputedStyle(document.documentElement).backgroundColor');
  const light = await background();
  await shoot(page, 'board');
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await background()).not.toBe(light);
  await shoot(page, 'dark');
  await page.setViewportSize({ width: 360, height: 740 });
  await ada('propose_item', { title: 'W'.repeat(200) });
  await sees(page, 'Needs approval', 'WWW');
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(360);
  await shoot(page, 'narrow');
  await button(page, 'Members').click();
  await page.getByLabel('Role of sourcing').waitFor();
  await shoot(page, 'narrow-members');
  expect(await page.getByRole('dialog').evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
});
