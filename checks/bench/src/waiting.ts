// Waiting is free: a server on SQLite with 100,000 sleeping tasks, and one with 100,000 open questions.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { interleaved, percentile, scratchPath, startServer, timed, type Server } from './harness.ts';
import type { ServerConfig } from './servers/subject.ts';
import type { Figure } from './targets.ts';

const COUNT = 100_000;
const MONTH_MS = 30 * 86_400_000;
const MIB = 2 ** 20;
const LATEST_WAKING_MS = 2000;
/** What stands for "unchanged": noise between two runs stays below this factor. */
const UNCHANGED = 1.5;
const QUESTIONS_A_TASK = 20;

type Call = { id: string; status: string; output?: string };
type Page = { questions: { id: string }[]; nextPageToken: string };

async function request<Reply>({ port }: Server, person: string, path: string, body?: object): Promise<Reply> {
  const init = { headers: { 'x-person': person }, ...(body && { method: 'POST', body: JSON.stringify(body) }) };
  const response = await fetch(`http://127.0.0.1:${port}${path}`, init);
  assert.ok(response.ok, `${path} gave ${response.status}`);
  return (await response.json()) as Reply;
}

function sleepFor(server: Server, ms: number): Promise<Call> {
  return request(server, 'customer', '/tools/sleeper?wait=false', { untilMs: Date.now() + ms });
}

async function latenessOf(server: Server, { id }: Call): Promise<number> {
  for (; ; await setTimeout(100)) {
    const { status, output } = await request<Call>(server, 'customer', `/calls/${id}`);
    if (status === 'working') continue;
    assert.equal(status, 'completed');
    return Number(output);
  }
}

async function startUp(config: ServerConfig): Promise<{ ms: number }> {
  const server = await startServer(config);
  await server.stop();
  return { ms: server.openMs };
}

export async function sleepers(): Promise<Figure[]> {
  const filling = { tool: 'sleeper', input: { untilMs: Date.now() + MONTH_MS } };
  const config: ServerConfig = { kind: 'served', sqlite: scratchPath(), filling };
  const before = await startServer(config);
  const few = await before.figures({ fill: [0, COUNT / 10], collect: true });
  const all = await before.figures({ fill: [COUNT / 10, COUNT], collect: true });
  const lateMs = await latenessOf(before, await sleepFor(before, 500));
  const overRestart = await sleepFor(before, 3000);
  await before.stop();
  const after = await startServer(config);
  const lateAfterRestartMs = await latenessOf(after, overRestart);
  await after.stop();

  const emptyConfig = { ...config, sqlite: scratchPath() };
  await startUp(emptyConfig);
  const { empty, full } = await interleaved(5, { empty: () => startUp(emptyConfig), full: () => startUp(config) });
  return [
    ['Heap with 10,000: MiB', few.heapBytes / MIB],
    ['Heap with 100,000: MiB', all.heapBytes / MIB, (UNCHANGED * few.heapBytes) / MIB],
    ['Start-up with none: ms', empty.ms],
    ['Start-up with 100,000: ms', full.ms, UNCHANGED * empty.ms],
    ['One more wakes late by: ms', lateMs, LATEST_WAKING_MS],
    ['The same after a restart: ms', lateAfterRestartMs, LATEST_WAKING_MS],
  ];
}

/** The median time of a page, over so many pages of 50 from this place on. */
async function pageMs(server: Server, from: string): Promise<number> {
  const times: number[] = [];
  for (let count = 0; count < 200; count++) {
    const { ms } = await timed(async () => {
      const { questions } = await request<Page>(server, 'manager', `/inbox?pageToken=${encodeURIComponent(from)}`);
      assert.equal(questions.length, 50);
    });
    times.push(ms);
  }
  return percentile(times, 0.5);
}

async function answerMs(server: Server): Promise<number> {
  const times: number[] = [];
  for (const { id } of (await request<Page>(server, 'manager', '/inbox?pageSize=100')).questions)
    times.push((await timed(() => request(server, 'manager', `/inbox/${id}`, { action: 'accept' }))).ms);
  return percentile(times, 0.5);
}

/** Reads the whole inbox, and gives the token of its last page. */
async function lastPageOf(server: Server, expected: number): Promise<string> {
  const ids = new Set<string>();
  for (let token = ''; ;) {
    const page = await request<Page>(server, 'manager', `/inbox?pageSize=500&pageToken=${encodeURIComponent(token)}`);
    for (const { id } of page.questions) ids.add(id);
    if (ids.size === expected) return token;
    assert.ok(page.nextPageToken, `The inbox lists ${ids.size} of ${expected} questions.`);
    token = page.nextPageToken;
  }
}

export async function inbox(): Promise<Figure[]> {
  const filling = { tool: 'asker', input: { count: QUESTIONS_A_TASK } };
  const server = await startServer({ kind: 'served', sqlite: scratchPath(), filling });
  const tasks = COUNT / QUESTIONS_A_TASK;
  await server.figures({ fill: [0, tasks / 100] });
  await pageMs(server, '');
  const fewMs = await pageMs(server, '');
  await server.figures({ fill: [tasks / 100, tasks], collect: true });
  const figures: Figure[] = [
    ['A page of 50 among 1,000: ms', fewMs],
    ['The first page among 100,000: ms', await pageMs(server, ''), 2 * fewMs],
    ['A page near the end: ms', await pageMs(server, await lastPageOf(server, COUNT)), 2 * fewMs],
    ['An answer: ms', await answerMs(server)],
  ];
  await server.stop();
  return figures;
}
