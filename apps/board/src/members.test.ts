import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { httpCaller, mcpCaller, startBoard } from './fixtures/board.ts';

test('each role does only its part, and a refusal says why', async () => {
  const { ada, join, url } = await startBoard();
  const [viewer, worker] = [await join('eye', { role: 'viewer' }), await join('hand', { era: 'legacy' })];
  const { token } = await ada('add_member', { name: 'Grace', kind: 'person', role: 'approver' });
  await worker('propose_item', { title: 'Mine' });
  await expect(worker('approve_item', { id: 1 })).rejects.toThrow(
    'hand has the role worker, and approve_item needs approver or admin.',
  );
  await expect(worker('cancel_item', { id: 1, reason: 'No' })).rejects.toThrow('needs approver');
  await (
    await mcpCaller(url, token)
  )('approve_item', { id: 1 });
  await expect(httpCaller(url, token)('replace_token', { name: 'Ada' })).rejects.toThrow('needs admin');
  await expect(viewer('claim_next')).rejects.toThrow('eye has the role viewer');
  await expect(viewer('add_comment', { id: 1, text: 'Hi' })).rejects.toThrow('eye has the role viewer');
  expect((await viewer('list_items')).total).toBe(1);
  await ada('set_role', { name: 'EYE', role: 'worker' });
  expect((await viewer('claim_next')).item.holder).toBe('eye');
});

test('an agent never approves, names differ, and one admin stays', async () => {
  const { ada, join, url, token } = await startBoard();
  await join('hand');
  await expect(join('boss', { role: 'approver' })).rejects.toThrow('Only people approve');
  await expect(ada('set_role', { name: 'hand', role: 'admin' })).rejects.toThrow('Only people approve');
  await expect(join(' ada ')).rejects.toThrow('already a member');
  await expect(ada('set_role', { name: 'Ada', role: 'viewer' })).rejects.toThrow('no admin');
  await expect(ada('revoke_token', { name: 'Ada' })).rejects.toThrow('no admin');
  expect((await ada('list_members')).you.role).toBe('admin');
  await expect((await mcpCaller(url, token))('replace_token', { name: 'hand' })).rejects.toThrow('not found');
});

test('tokens are not stored, and stop working once replaced or revoked', async () => {
  const { ada, url, file } = await startBoard();
  const first = (await ada('add_member', { name: 'hand', kind: 'agent', role: 'worker' })).token;
  const second = (await ada('replace_token', { name: 'hand' })).token;
  await expect(httpCaller(url, first)('list_items')).rejects.toThrow('wrong or revoked');
  const hand = await mcpCaller(url, second);
  await hand('list_items');
  await ada('revoke_token', { name: 'hand' });
  await expect(hand('list_items')).rejects.toThrow();
  const stored = readFileSync(file, 'latin1') + readFileSync(`${file}-wal`, 'latin1');
  expect([first, second, 'hand (agent, worker)'].map((text) => stored.includes(text))).toEqual([false, false, true]);
  expect((await ada('get_history', { limit: 2 })).changes).toMatchObject([
    { author: 'Ada', action: 'token-revoked', text: 'hand' },
    { author: 'Ada', action: 'token-replaced', text: 'hand' },
  ]);
});
