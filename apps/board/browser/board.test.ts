import { decide, reach, screenshot as shoot } from '@ferrule/ui/testing';
import { expect, test } from 'vitest';
import { mcpCaller, startBoard } from '../src/fixtures/board.ts';
import { button, link, open, sees } from './harness.ts';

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

  await reach(button(page, 'New item'));
  await page.keyboard.press('Enter');
  await page.locator('#title:focus').waitFor();
  await page.keyboard.type('Find suppliers');
  await shoot(page, 'new');
  await page.keyboard.press('Enter');
  await sees(page, 'Needs approval', 'Find suppliers');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await reach(button(page, 'Approve #1'));
  await scout('propose_item', { title: 'A redraw keeps the focus' });
  await sees(page, 'Needs approval', 'A redraw');
  await button(page, 'Approve #1').and(page.locator('[aria-disabled=false]')).waitFor();
  await page.keyboard.press('Enter');
  await sees(page, 'Queue', 'Find suppliers');

  await scout('claim_next');
  await sees(page, 'In progress', /by scout until 2\sMar.*9:15/);
  clock.now += 900_000;
  await sees(page, 'Activity', 'the claim of scout lapsed');
  await scout('claim_next');
  await scout('hand_back_item', { id: 1, reason: 'Which region?' });
  await sees(page, 'Needs approval', 'Which region?');
  await link(page, '#1 Find suppliers').click();
  await page.getByLabel('Comment or reason').fill('Norway');
  await button(page, 'Comment').click();
  await page.getByRole('dialog').getByRole('listitem').getByText('Norway').waitFor();
  await decide(button(page.getByRole('dialog'), 'Approve #1'));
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
  await link(page, `#1 ${markup}`).click();
  await expect.poll(() => page.getByRole('dialog').getByText(markup).count()).toBe(3);
  expect(await page.locator('#root img, .modal img, body script').count()).toBe(0);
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
  const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
  const light = await background();
  await shoot(page, 'board');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(background).not.toBe(light);
  await shoot(page, 'dark');
  await page.setViewportSize({ width: 360, height: 740 });
  await ada('propose_item', { title: 'W'.repeat(200) });
  await sees(page, 'Needs approval', 'WWW');
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(360);
  await shoot(page, 'narrow');
  expect(await page.getByRole('region').count()).toBe(1);
  await button(page, 'Finished').click();
  await sees(page, 'Finished', 'Shortlist suppliers');
  await button(page, 'Members').click();
  await page.getByLabel('Role of sourcing').waitFor();
  await shoot(page, 'narrow-members');
  expect(await page.getByRole('dialog').evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
});
