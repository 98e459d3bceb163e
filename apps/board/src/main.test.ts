import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { httpCaller, mcpCaller, scratchFile } from './fixtures/board.ts';
import { openStore } from './store.ts';

const MAIN = join(import.meta.dirname, 'main.ts');
const runToEnd = (...args) => spawnSync(process.execPath, [MAIN, '--port=0', ...args], { encoding: 'utf8' });

async function start(file) {
  const child = spawn(process.execPath, [MAIN, '--port=0', '--file', file]);
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  await vi.waitFor(() => expect(output).toMatch(/sign in/i), { timeout: 20_000 });
  return { child, url: /http\S+/.exec(output)[0], token: /#token=(\S+)/.exec(output)?.[1] };
}

test('eight agents race through two processes on one file, each item is done once, and a kill loses nothing', async () => {
  const file = scratchFile();
  const boards = [await start(file), await start(file)];
  expect(boards[1].token).toBeUndefined();
  const admin = httpCaller(boards[0].url, boards[0].token);
  const ids = Array.from({ length: 24 }, (_, index) => index + 1);
  for (const id of ids) {
    await admin('propose_item', { title: `Item ${id}` });
    await admin('approve_item', { id });
  }
  const agents = await Promise.all(
    Array.from({ length: 8 }, async (_, index) => {
      const { token } = await admin('add_member', { name: `agent ${index}`, kind: 'agent', role: 'worker' });
      return mcpCaller(boards[index % 2].url, token, index < 4 ? 'modern' : 'legacy');
    }),
  );
  const won = [];
  await Promise.all(
    agents.map(async (agent) => {
      for (let item; (item = (await agent('claim_next')).item);) {
        won.push({ id: item.id, holder: item.holder });
        await agent('finish_item', { id: item.id, result: 'Done' });
      }
    }),
  );
  won.sort((a, b) => a.id - b.id);
  expect(won.map(({ id }) => id)).toEqual(ids);
  expect(new Set(won.map(({ holder }) => holder)).size).toBeGreaterThan(1);

  await Promise.all(
    boards.map(({ child }) => {
      child.kill('SIGKILL');
      return once(child, 'exit');
    }),
  );
  const token = runToEnd('--file', file, '--new-token', 'admin').stdout.trim();
  const { items } = await httpCaller((await start(file)).url, token)('list_items', { statuses: ['done'] });
  expect(items.sort((a, b) => a.id - b.id)).toMatchObject(won);
}, 90_000);

test('a newer board, or any other file, is refused and left as it was', () => {
  const [newer, foreign, notes] = [scratchFile(), scratchFile(), scratchFile()];
  openStore(newer).close();
  for (const [file, sql] of [
    [newer, 'PRAGMA user_version = 3'],
    [foreign, 'CREATE TABLE other (id)'],
  ]) {
    const db = new DatabaseSync(file);
    db.exec(sql);
    db.close();
  }
  writeFileSync(notes, 'Some notes\n'.repeat(20));
  for (const [file, reason] of [
    [newer, 'version 3, and this program reads up to version 2'],
    [foreign, "another program's database"],
    [notes, 'not a database'],
  ]) {
    const before = readFileSync(file);
    const { status, stderr } = runToEnd('--file', file);
    expect(status).toBe(1);
    expect(stderr).toContain(reason);
    expect(stderr).not.toContain('    at ');
    expect(readFileSync(file).equals(before)).toBe(true);
  }
});
