import { decide, screenshot } from '@ferrule/ui/testing';
import { expect, test } from 'vitest';
import { button, desk, inChat, payments, say } from './harness.ts';

const WAITING = 'A manager is looking at your refund.';

test('a refund goes from the customer through the manager to one payment, with a reload and a SIGKILL', async () => {
  const running = await desk();
  const customer = await running.signedIn('customer-1');
  await say(customer, 'How long does a refund take?');
  await inChat(customer, /refunds\.md · .*How long a refund takes/).waitFor();
  await say(customer, 'My tent came with a torn door. Please refund $300.');
  await inChat(customer, WAITING).waitFor();
  await customer.reload();
  await inChat(customer, WAITING).waitFor();
  expect(await button(customer, 'Approve').count()).toBe(0);
  await screenshot(customer, 'desk-customer');

  await running.kill();
  await inChat(customer, 'The desk cannot be reached').waitFor();
  await running.start();
  const manager = await running.signedIn('manager-1');
  const card = manager.getByRole('region', { name: 'Approval: Refund' });
  await card.waitFor();
  expect(await card.locator('dt').allInnerTexts()).toEqual(['Order', 'Amount', 'Reason']);
  await card.getByLabel('Amount to pay').fill('200');
  await card.locator('[type=submit][aria-disabled=false]').waitFor();
  await screenshot(manager, 'desk-manager');
  await decide(button(card, 'Approve'));
  await card.getByText('Approved with changes (Amount: 200)').waitFor();

  const told = 'A manager changed the amount. We have paid back $200 for order A-1001.';
  await inChat(customer, told).waitFor();
  await customer.getByPlaceholder('Ask about an order').waitFor();
  const before = await customer.getByRole('log').innerText();
  expect(before).not.toMatch(/cannot be reached|is looking at/);
  expect(await inChat(customer, 'torn door').count()).toBe(1);
  await customer.reload();
  await expect.poll(() => customer.getByRole('log').innerText()).toBe(before);

  const operator = await running.signedIn('operator-1');
  await expect.poll(() => payments(operator)).toEqual(['A-1001 $200.00']);
  await button(operator, 'All').click();
  await operator.getByRole('navigation', { name: 'All tasks' }).getByRole('button').first().click();
  await operator.getByRole('list', { name: 'Trail' }).getByText('Approved by manager-1 with changes').waitFor();
  await screenshot(operator, 'desk-operator');
});

test('a payment that a SIGKILL interrupts is put to the operator, and is not paid again', async () => {
  const running = await desk('--payment-ms', '600000');
  const [customer, operator] = [await running.signedIn('customer-1'), await running.signedIn('operator-1')];
  await say(customer, 'Refund $10 for the headlamp');
  await expect.poll(() => payments(operator)).toEqual(['A-1002 $10.00']);
  await running.kill();
  await running.start();

  await inChat(customer, 'Our staff are checking').waitFor();
  await decide(button(operator.getByRole('region', { name: 'Interrupted: Refund' }), 'It already happened'));
  await inChat(customer, 'Our staff confirm that the refund was paid.').waitFor();
  await operator.reload();
  await expect.poll(() => payments(operator)).toEqual(['A-1002 $10.00']);
});

test('a double click, or a card that has just moved under the pointer, approves nothing', async () => {
  const running = await desk();
  const customer = await running.signedIn('customer-1');
  for (const item of ['tent', 'backpack']) {
    await button(customer, 'New chat').click();
    await inChat(customer, 'How can we help?').waitFor();
    await say(customer, `Refund the ${item}`);
    await inChat(customer, WAITING).waitFor();
  }
  const manager = await running.signedIn('manager-1');
  const cardOf = (order) => manager.getByRole('region').filter({ hasText: order });
  await decide(button(cardOf('A-1001'), 'Approve'));
  await cardOf('A-1001').getByRole('status').waitFor();

  const approve = button(cardOf('A-1003'), 'Approve');
  await approve.click({ trial: true });
  await approve.dispatchEvent('click', { detail: 2 });
  // Both clicks are in one turn of the page, so no delay of this machine can come between the move and the click.
  await approve.evaluate(async (element) => {
    document.querySelector('.btn-link').click();
    await Promise.resolve();
    if (document.querySelectorAll('.question').length === 1) element.click();
    else throw new Error('The card did not move.');
  });
  await button(cardOf('A-1003'), 'Decline…').click();
  await manager.getByLabel('Reason').fill('It has not arrived yet');
  await decide(button(manager, 'Decline'));
  await inChat(customer, 'a manager declined the refund: It has not arrived yet').waitFor();
  const operator = await running.signedIn('operator-1');
  await expect.poll(() => payments(operator)).toEqual(['A-1001 $480.00']);
});

test('on a phone, a return takes an approval, a label from shipping, an answer and a wait', async () => {
  const running = await desk('--transit-ms', '1500');
  const customer = await running.signedIn('customer-1');
  await customer.setViewportSize({ width: 375, height: 700 });
  await customer.emulateMedia({ colorScheme: 'dark' });
  await button(customer, 'I want to return the headlamp').click();
  await decide(button(customer, 'Approve'));
  await inChat(customer, /Your return label is RET-\w{8}/).waitFor();
  await screenshot(customer, 'desk-phone');

  await customer.getByLabel('Where did you post it?').selectOption('Parcel locker');
  await running.kill();
  await decide(button(customer, 'Answer'));
  await inChat(customer, 'The desk cannot be reached').waitFor();
  await running.start('--transit-ms', '1500');
  await inChat(customer, 'We have paid back $35 for order A-1002.').waitFor();
  await say(customer, 'Where is my backpack?');
  await inChat(customer, 'Parcel PX-61408 is at the sorting centre').waitFor();
  expect(await customer.evaluate('document.documentElement.scrollWidth')).toBe(375);
});

test('the operator sees the real cause of a failure, and a retry reaches the open chat', async () => {
  const running = await desk();
  const [customer, operator] = [await running.signedIn('customer-1'), await running.signedIn('operator-1')];
  await button(customer, 'Pretend that the model is down').click();
  await customer.getByRole('alert').waitFor();
  await operator.getByRole('navigation', { name: 'Failed tasks' }).getByRole('button').click();
  await operator.getByRole('region', { name: 'Task' }).getByText('as it was asked to pretend').first().waitFor();
  await decide(button(operator, 'Retry'));
  await inChat(customer, 'I am back.').waitFor();
});

test('an amount with a comma or a raise is refused, and a lowered one outlasts Decline and Back', async () => {
  const running = await desk();
  const [customer, manager] = [await running.signedIn('customer-1'), await running.signedIn('manager-1')];
  await say(customer, 'Refund $300 for the tent');
  const amount = manager.getByLabel('Amount to pay');
  async function type(text) {
    await amount.clear();
    await amount.pressSequentially(text);
  }
  for (const [text, refusal] of [
    ['1,50', 'no comma'],
    ['400', 'not raise it'],
  ]) {
    await type(text);
    await decide(button(manager, 'Approve'));
    await manager.getByText(refusal).waitFor();
  }
  await type('20.05');
  await button(manager, 'Decline…').click();
  await decide(button(manager, 'Back'));
  await decide(button(manager, 'Approve'));
  await inChat(customer, 'We have paid back $20.05').waitFor();
});
