import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { answersPart, readQuestions } from '@ferrule/a2a-protocol';
import { defineTool } from '@ferrule/core';
import { expect, onTestFinished, test } from 'vitest';
import { connectLocal, createPage, startConsole, Traffic } from './index.ts';
import { Journal } from './journal.ts';
import { Tasks } from './tasks.ts';

async function setUp() {
  const folder = mkdtempSync(join(tmpdir(), 'ferrule-console-'));
  const charge = defineTool({
    name: 'charge',
    description: 'Charges',
    approval: true,
    input: { type: 'object' },
    run: () => 'Charged',
  });
  const traffic = new Traffic();
  const client = await connectLocal([charge], { file: join(folder, 'tasks.db'), traffic });
  onTestFinished(async () => {
    await client.close();
    rmSync(folder, { recursive: true });
  });
  return { client, traffic, file: join(folder, 'journal.db') };
}

test('only the token, a loopback Host and its own Origin get through', async () => {
  const options = await setUp();
  const page = await createPage(options.traffic);
  const running = await startConsole({ ...options, page });
  onTestFinished(() => running.close().then(() => page.host.close()));
  const { origin, port, hash } = new URL(running.url);
  const authorization = `Bearer ${hash.replace('#token=', '')}`;
  async function status(path: string, headers: Record<string, string>) {
    const [response] = (await once(get(origin + path, { headers }), 'response')) as [IncomingMessage];
    expect(response.resume().headers['content-security-policy']).toContain("script-src 'self';");
    return response.statusCode;
  }
  expect(await status('/', {})).toBe(200);
  expect(await status('/api/about', { authorization, origin })).toBe(200);
  for (const path of [
    '/api/about',
    '/api/events',
    '/api/traffic',
    '/api/entries',
    '/api/mcp/servers',
    '/%61pi/about',
  ]) {
    expect(await status(path, {})).toBe(401);
    expect(await status(path, { authorization: 'Bearer wrong' })).toBe(401);
  }
  expect(await status('/api/about', { authorization, host: `rebound.test:${port}` })).toBe(403);
  for (const other of ['http://other.test', 'http://127.0.0.1:1', 'null'])
    expect(await status('/api/about', { authorization, origin: other })).toBe(403);
});

test("an agent's error that quotes a credential is stored and shown without it", async () => {
  const { client, traffic, file } = await setUp();
  const page = await createPage(traffic);
  onTestFinished(() => page.host.close());
  traffic.hide('hunter2');
  const refuse = () =>
    client.getTask('none').catch((error) => Promise.reject(Object.assign(error, { message: 'Bad hunter2' })));
  const stream = () => ({ [Symbol.asyncIterator]: () => ({ next: refuse }) });
  const running = await startConsole({ client: { ...client, stream }, traffic, file, page });
  const { origin, hash } = new URL(running.url);
  const headers = { authorization: `Bearer ${hash.replace('#token=', '')}` };
  const sent = await fetch(`${origin}/api/send`, { method: 'POST', headers, body: '{"parts":[{"text":"hi"}]}' });
  const answer = await sent.json().finally(() => running.close());
  expect(answer).toEqual({ error: 'Bad (left out)' });
  expect(readFileSync(file, 'latin1').match(/Bad [^"]*/g)).toEqual(['Bad (left out)']);
});

test('a question asked elsewhere is taken in, and a refused answer leaves it open', async () => {
  const { client, file } = await setUp();
  const { task } = await client.send({ parts: [{ data: {} }] });
  const journal = new Journal(file);
  const tasks = new Tasks(client, journal);
  onTestFinished(() => {
    tasks.close();
    journal.close();
  });
  await expect.poll(() => [...journal.underWay.values()][0]?.task?.status, { timeout: 20_000 }).toEqual(task!.status);
  const [exchange] = journal.underWay.values();
  const answer = (id: string) =>
    tasks.send({ exchangeId: exchange!.id, parts: [answersPart({ [id]: { action: 'accept' } })] });

  await expect(answer('stale')).rejects.toMatchObject({ outcome: 'refused' });
  expect(exchange!.messages.map(({ role }) => role)).toEqual(['ROLE_USER', 'ROLE_AGENT']);
  await answer(readQuestions(task!.status.message)[0]!.id);
  await expect.poll(() => exchange!.task?.artifacts?.[0]?.parts, { timeout: 20_000 }).toEqual([{ text: 'Charged' }]);
});

test('a journal in use, or of a newer format, is refused', async () => {
  const { file } = await setUp();
  const journal = new Journal(file);
  expect(() => new Journal(file)).toThrow('another console is using it');
  journal.close();
  const db = new DatabaseSync(file);
  db.exec('PRAGMA user_version = 3');
  db.close();
  expect(() => new Journal(file)).toThrow('a newer release');
});

test('the latest 2,000 protocol messages outlast a restart', async () => {
  const { file } = await setUp();
  const before = new Journal(file);
  for (let count = 1; count <= 2002; count++) before.addTraffic({ body: String(count) });
  before.close();
  const after = new Journal(file);
  const kept = after.traffic(0);
  expect([kept.length, kept[0].body, kept.at(-1).body]).toEqual([2000, '2002', '3']);
  expect(after.traffic(kept[1].seq)).toEqual([kept[0]]);
  after.close();
});
