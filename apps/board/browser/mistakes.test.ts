// What a hurried person, a crowded board or a bad connection must not cause.
import { decide } from '@ferrule/ui/testing';
import { expect, test } from 'vitest';
import { startBoard } from '../src/fixtures/board.ts';
import { button, link, open, sees } from './harness.ts';

const idsIn = async (ada, status) => (await ada('list_items', { statuses: [status] })).items.map(({ id }) => id);

test('no click approves or claims more than what was read', async () => {
  const { url, token, ada } = await startBoard();
  for (const title of 'abcd') await ada('propose_item', { title });
  const page = await open(`${url}/#token=${token}`);
  await decide(button(page, 'Approve #1'));
  await sees(page, 'Queue', '#1');
  await button(page, 'Approve #2').click({ trial: true });
  await button(page, 'Approve #2').dispatchEvent('click', { detail: 2 });

  // The click comes in the same turn of the page as the card's move.
  await button(page, 'Approve #3').evaluate((approve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      approve.click();
    });
    observer.observe(approve.closest('ul'), { childList: true });
  });
  await ada('approve_item', { id: 2 });
  await sees(page, 'Queue', '#2');

  await button(page, 'Take the next myself').click({ trial: true });
  await button(page, 'Take the next myself').dispatchEvent('click', { detail: 2 });
  await decide(button(page, 'Take the next myself'));
  await page.getByRole('dialog', { name: '#1 a' }).waitFor();
  expect([await idsIn(ada, 'proposed'), await idsIn(ada, 'claimed')]).toEqual([[3, 4], [1]]);
});

test('on a crowded board an item can be found and linked to, and the page stays where it was scrolled', async () => {
  const { url, token, ada, join, queue } = await startBoard();
  const scout = await join('scout');
  for (let index = 1; index <= 110; index++) await ada('propose_item', { title: `Routine job ${index}` });
  const id = await queue('Renew the lease');
  await scout('claim_next');
  await scout('add_comment', { id, text: 'The landlord wants more.\n'.repeat(500) });
  await scout('hand_back_item', { id, reason: 'May I pay it?' });
  const page = await open(`${url}/#token=${token}`);
  const cards = page.getByRole('region', { name: 'Needs approval' }).getByRole('listitem');
  expect(await cards.first().innerText()).toMatch(/#111 Renew the lease.*1 comment by scout/s);
  const longNote = page.getByRole('region', { name: 'Activity' }).getByText('The landlord');
  expect((await longNote.boundingBox()).height).toBeLessThan(100);

  await button(page, 'Show more').scrollIntoViewIfNeeded();
  const fiftieth = await cards.nth(49).boundingBox();
  await button(page, 'Show more').click();
  await cards.nth(99).waitFor();
  await ada('cancel_item', { id: 110, reason: 'Not needed' });
  await sees(page, 'Finished', 'by Ada');
  expect(await cards.nth(49).boundingBox()).toEqual(fiftieth);

  await page.route('**/approve_item', (route) => route.fulfill({ status: 409, json: { error: 'Too late.' } }));
  await decide(button(page, 'Approve #60'));
  const { y } = await page.getByRole('alert').boundingBox();
  expect([y > 0, y < 800]).toEqual([true, true]);

  await page.getByLabel('Whose items').selectOption('scout');
  await expect.poll(() => cards.count()).toBe(1);
  await page.getByLabel('Whose items').selectOption('');
  await page.getByLabel('Search').fill('JOB 107');
  await link(page, '#107 Routine job 107').click();
  await page.reload();
  await page.getByRole('dialog', { name: '#107 Routine job 107' }).waitFor();
  await page.goBack();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  expect(await page.getByLabel('Search').inputValue()).toBe('JOB 107');
});

test('typed words are neither dropped, wiped nor sent twice', async () => {
  const { url, token, ada, join } = await startBoard();
  const scout = await join('scout');
  for (const title of ['Deploy', 'Other']) await scout('propose_item', { title });
  const page = await open(`${url}/#token=${token}&item=1`);
  const box = page.getByLabel('Comment or reason');
  await box.fill('Staging only');
  await decide(button(page.getByRole('dialog'), 'Approve #1 with your note'));
  await expect.poll(() => box.inputValue()).toBe('');
  expect((await scout('claim_next')).item.approvalNote).toBe('Staging only');

  const late = Promise.withResolvers();
  await page.route('**/add_comment', (route) => late.promise.then(() => route.continue()));
  await box.fill('For the first');
  await button(page, 'Comment').click();
  await button(page, 'Close').click();
  await link(page, '#2 Other').click();
  await box.fill('For the second');
  late.resolve();
  await page.getByText('1 comment by Ada').waitFor();
  expect(await box.inputValue()).toBe('For the second');
  await decide(button(page, 'Cancel item'));
  await page.getByRole('dialog').getByText('Cancelled by Ada, proposed by scout').waitFor();
  await button(page, 'Close').click();

  await page.route('**/propose_item', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'New item').click();
  await page.getByLabel('Title').fill('Once');
  await button(page, 'Propose').click();
  await page.getByRole('alert').getByText('cannot be reached').waitFor();
  await button(page, 'Propose').click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  expect(await idsIn(ada, 'proposed')).toEqual([3]);
});

test("a person renews their own claim and releases an agent's", async () => {
  const { url, token, ada, join, queue, clock } = await startBoard();
  await queue('Mine');
  await queue('Theirs');
  await ada('claim_next');
  await (
    await join('scout')
  )('claim_next');
  clock.now += 60_000;
  const page = await open(`${url}/#token=${token}&item=1`);
  await decide(button(page, 'Renew for an hour'));
  await page
    .getByRole('dialog')
    .getByText(/by Ada until 2\sMar.*10:01/)
    .waitFor();
  await button(page, 'Close').click();
  await link(page, '#2 Theirs').click();
  await decide(button(page, 'Release the claim'));
  await expect.poll(() => idsIn(ada, 'approved')).toEqual([2]);
});

test('an old link keeps the sign-in, a role is saved only when asked, and signing out forgets drafts', async () => {
  const { url, token, ada, join, queue } = await startBoard();
  await queue('Item');
  await join('scout');
  const page = await open(`${url}/#token=${token}`);
  await button(page, 'Members').click();
  await page.getByLabel('Role of scout').press('ArrowUp');
  await button(page, 'Save scout as viewer').waitFor();
  expect((await ada('list_members')).members[1].role).toBe('worker');
  await button(page, 'Save scout as viewer').click();
  await expect.poll(async () => (await ada('list_members')).members[1].role).toBe('viewer');
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'New token for Ada').click();
  const newToken = await page.getByRole('textbox', { name: 'Token of Ada' }).inputValue();
  await button(page, 'Close').click();

  await page.goto(`${url}/#token=${token}`);
  await page.getByRole('alert').getByText('That sign-in link does not work').waitFor();
  await page.reload();
  await link(page, '#1 Item').click();
  await page.getByLabel('Comment or reason').fill('Private');
  await page.keyboard.press('Escape');
  await button(page, 'Sign out').click();
  await page.getByLabel('Token').fill(newToken);
  await button(page, 'Sign in').click();
  await link(page, '#1 Item').click();
  expect(await page.getByLabel('Comment or reason').inputValue()).toBe('');
});

test('a double click leaves its dialog open, and a click beside the dialog closes it', async () => {
  const { url, token } = await startBoard();
  const page = await open(`${url}/#token=${token}`);
  await button(page, 'New item').dblclick();
  await page.keyboard.type('Typed');
  expect(await page.getByLabel('Title').inputValue()).toBe('Typed');
  await page.mouse.click(5, 400);
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
});
