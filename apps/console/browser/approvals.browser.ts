import { defineWorkflow } from '@ferrule/workflow';
import { expect, test, vi } from 'vitest';
import { agentWith, parrot, tool } from './fixtures/agents.ts';
import { choose, consoleOf, inState, press, say, screenshot, shown } from './harness.ts';

test('an approval takes no click as it appears, no second click, and no word', async () => {
  const pay = vi.fn(() => 'Paid');
  const { page } = await consoleOf([agentWith([tool('pay', pay, { approval: true })])]);
  // The click comes in the same turn of the page as the button.
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      const approve = document.querySelector('.question [type=submit]');
      if (approve) observer.disconnect();
      approve?.click();
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  await say(page, 'pay {"toAccount":"A\\u202e1"}');
  const approve = page.getByRole('button', { name: 'Approve', exact: true });
  await approve.click({ trial: true });
  await approve.dispatchEvent('click', { detail: 2 });
  expect(await page.locator('.question dl').innerText()).toMatch(/^To account\s+A\\u202e1$/);

  await say(page, 'yes');
  await page.getByRole('alert').getByText('Words cannot answer this').waitFor();
  await page.getByLabel('Message').fill('');
  expect([await page.getByRole('alert').count(), await page.locator('article').count()]).toEqual([0, 1]);
  await press(page, 'Decline…');
  await page.getByLabel('Reason').fill('Wrong account');
  await choose(page, 'Decline');
  await shown(page, /Got: .*Wrong account/);
  await page.locator('.tree summary', { hasText: 'pay' }).getByLabel('declined').waitFor();
  expect(pay).not.toHaveBeenCalled();
});

test('the Inbox shows the approval that was picked, also after a reload, and Back leaves a chat', async () => {
  const { page, client } = await consoleOf([tool('wipe', () => 'Wiped', { approval: true })]);
  for (const disk of ['first', 'second'])
    await client.send({ contextId: 'c', parts: [{ data: { disk, notes: Array(25).fill('line') } }] });
  const first = page.getByRole('region', { name: 'Inbox' }).getByRole('button', { name: /first/ });
  const firstApprove = page.locator('article', { hasText: 'first' }).getByRole('button', { name: 'Approve' });
  const isInView = async () => {
    const { y } = await firstApprove.boundingBox();
    return y > 0 && y < 700;
  };
  await page
    .getByRole('region', { name: 'Inbox' })
    .getByText(/second/)
    .waitFor();
  await first.click();
  await page.reload();
  await expect.poll(isInView).toBe(true);
  await page.evaluate('document.querySelector(".scroller").scrollTo({ top: 0 })');
  expect(await isInView()).toBe(false);
  await first.click();
  await expect.poll(isInView).toBe(true);
  await page.goBack();
  await page.locator('.welcome').waitFor();
});

test.each(['cancel', 'failure'])('after a %s, the chat says that the approved action has run', async (ending) => {
  const afterwards = Promise.withResolvers();
  const model = {
    async generate(request) {
      if (request.messages.at(-1).role !== 'tool') return parrot.generate(request);
      afterwards.resolve();
      if (ending === 'failure') throw new Error('The provider is down');
      return new Promise((_, reject) => request.signal.addEventListener('abort', () => reject(request.signal.reason)));
    },
  };
  const { page } = await consoleOf([agentWith([tool('book', () => 'Booked', { approval: true })], { model })]);
  await say(page, 'book {"room":7}');
  await choose(page, 'Approve');
  await afterwards.promise;
  if (ending === 'cancel') await press(page, 'Cancel task');
  else await shown(page, 'The cause: The provider is down');
  await shown(page, 'book {"room":7} had run.');
});

test("a workflow's steps and sleep show, and an approver lowers its refund in the console", async () => {
  const input = { type: 'object', properties: { amount: { type: 'number', title: 'Sum' } } };
  const approval = { audience: 'manager', editable: ['amount'], expiresInMs: 86_400_000 };
  const refund = tool('refund', ({ amount }) => `Paid ${amount}`, { input, approval });
  const returns = defineWorkflow({
    name: 'returns',
    description: 'Returns',
    input: { type: 'object' },
    async run(_, flow) {
      await flow.step('label', () => 'L1');
      await flow.call('refund', refund, { amount: 500 });
      await flow.sleep('cooling off', 86_400_000);
    },
  });
  const { page } = await consoleOf([returns]);
  await press(page, 'Run');
  await inState(page, 'waiting');
  await page.getByText('No open questions.').waitFor();
  await page.getByRole('link', { name: "Open the approvers' questions" }).click();
  await page.getByText('Expires').waitFor();
  await page.getByLabel('Sum').fill('200');
  await screenshot(page, 'approvers');
  await choose(page, 'Approve');
  await page.getByText('Approved with changes').waitFor();
  await page.goBack();
  await shown(page, 'Sleeping until');
  await page.locator('.tree summary', { hasText: 'cooling off' }).getByLabel('waiting').waitFor();
  await page.locator('.tree summary', { hasText: 'refund' }).click();
  await page.getByRole('tabpanel').getByText('Paid 200').waitFor();
  await screenshot(page, 'workflow');
});

test('an operator retries a failed task, and its answer comes with sources and a cost', async () => {
  const citations = [{ url: 'https://shop.example/terms', title: 'Terms' }];
  const generate = vi.fn().mockRejectedValueOnce(new Error('The provider is down'));
  generate.mockResolvedValue({
    message: { role: 'assistant', content: [{ type: 'text', text: 'Thirty days.', citations }] },
    usage: { inputTokens: 10, outputTokens: 2 },
  });
  const { page } = await consoleOf([agentWith([], { model: { generate }, price: () => 0.25 })]);
  await say(page, 'How long?');
  await inState(page, 'failed');
  await press(page, 'Operations');
  await page.getByRole('navigation', { name: 'Failed tasks' }).getByRole('button').click();
  await page.getByRole('list', { name: 'Trail' }).getByText('The provider is down').waitFor();
  await choose(page, 'Retry');
  await page
    .getByRole('region', { name: 'Tasks' })
    .getByRole('button', { name: /completed/ })
    .click();
  await page.getByRole('list', { name: 'Sources' }).getByRole('link', { name: 'Terms' }).waitFor();
  await page.getByText('12 tokens · cost 0.25 in all').waitFor();
});

test('words steer a task that is at work', async () => {
  const held = Promise.withResolvers();
  const { page, client } = await consoleOf([agentWith([tool('search', () => held.promise)])]);
  await say(page, 'search {}');
  await page.locator('.tree summary').getByLabel('running').waitFor();
  await say(page, 'No, make it Oslo');
  await expect.poll(async () => JSON.stringify((await client.listTasks({})).tasks)).toContain('Oslo');
  held.resolve('Found');
  await shown(page, /Got: .*Oslo/);
  expect(await page.locator('article').count()).toBe(1);
});
