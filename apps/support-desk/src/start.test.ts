import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { scriptedModel } from '@ferrule/core/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { start } from './start.ts';

async function desk(model) {
  const folder = mkdtempSync(join(tmpdir(), 'ferrule-desk-'));
  const { url, close } = await start({ folder, port: 0, paymentMs: 0, transitMs: 0, model });
  onTestFinished(async () => {
    await close();
    rmSync(folder, { recursive: true });
  });
  return async function signIn(account) {
    const { token } = await (await fetch(`${url}/api/demo/sign-in/${account}`, { method: 'POST' })).json();
    const send = (path, body) =>
      fetch(`${url}/api${path}`, {
        method: body ? 'POST' : 'GET',
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: JSON.stringify(body),
      });
    const get = async (path) => (await send(path)).json();
    const post = (text) =>
      send('/chat', {
        id: 'c',
        messages: [{ id: crypto.randomUUID(), role: 'user', parts: [{ type: 'text', text }] }],
      });
    async function say(text) {
      await (await post(text)).text();
      const { parts } = (await get('/chat/c')).messages.at(-1);
      return parts.findLast(({ type }) => type === 'text').text;
    }
    return { send, get, post, say };
  };
}

test('a large refund cannot be had in small parts, even in parallel', async () => {
  const part = { name: 'refund', input: { order: 'A-1001', amount: 90, reason: 'Torn' } };
  const signIn = await desk(scriptedModel([[part, part, part], 'Done']));
  await (await (await signIn('customer-1')).post('Refund it')).body.cancel();
  const [manager, operator] = [await signIn('manager-1'), await signIn('operator-1')];
  await vi.waitFor(async () => expect((await manager.get('/inbox')).questions).toHaveLength(2), 20_000);
  expect((await operator.get('/demo/payments')).payments).toMatchObject([{ amount: 90 }]);
});

test("a customer reaches neither another's orders nor the staff's routes", async () => {
  const stolen = { name: 'refund', input: { order: 'A-1001', amount: 480, reason: 'Mine' } };
  const signIn = await desk(scriptedModel([stolen, ({ messages }) => messages.at(-1).content[0].content[0].text]));
  const customer = await signIn('customer-2');
  expect(await customer.say('Refund it')).toContain('You have no order A-1001.');
  expect((await customer.send('/admin/calls')).status).toBe(403);
  expect((await customer.send('/demo/payments')).status).toBe(403);
  expect((await (await signIn('nobody')).send('/chat')).status).toBe(401);
});

test('the stand-in acts only on what it can read', async () => {
  const { say } = await (await desk())('customer-1');
  expect(await say('Show my orders')).toContain('| A-1002 | Headlamp | $35 | $0 |');
  expect(await say('I want a refund')).toContain('name one of these orders');
  expect(await say("Don't refund the headlamp")).toBe('All right, I will do nothing.');
  expect(await say('Refund $50 for the headlamp')).toContain('At most $35');
  expect(await say('Refund 12.50 dollars for a-1002')).toBe('We have paid back $12.50 for order A-1002.');
  expect(await say('Is shipping free?')).toContain('free for orders over $50');
  expect(await say('Xyzzy')).toContain('rule-based stand-in');
});

test('a refund that a manager raises is not paid', async () => {
  const signIn = await desk();
  const reply = (await signIn('customer-1')).say('Refund $150 for the tent');
  const manager = await signIn('manager-1');
  await vi.waitFor(async () => expect((await manager.get('/inbox')).questions).toHaveLength(1), 20_000);
  const [{ id }] = (await manager.get('/inbox')).questions;
  await manager.send(`/inbox/${id}`, { action: 'accept', edits: { amount: 400 } });
  expect(await reply).toContain('cannot be raised above the $150');
  expect((await (await signIn('operator-1')).get('/demo/payments')).payments).toEqual([]);
});
