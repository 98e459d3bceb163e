// The inbox, the operator's list and wake-ups among many tasks. Half of them sleep, and half wait for a manager.
import assert from 'node:assert/strict';
import { fillWithCopies, recordTask } from './copies.ts';
import { percentile, scratchPath, startServer, timed, type Server } from './harness.ts';
import { printRows } from './report.ts';
import { latenessOf, MONTH_MS, request, sleepFor } from './waiting.ts';

const FEW = 1000;
const PAGE_SIZE = 50;
const READS = 40;
const WAKE_UPS = 20;

type Page = Partial<Record<'questions' | 'tasks', { id: string }[]>> & { nextPageToken: string };

async function medianMs<Item>(items: Item[], work: (item: Item) => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (const item of items) times.push((await timed(() => work(item))).ms);
  return percentile(times, 0.5);
}

/** Reads the first five pages, again and again. */
async function pageMs(server: Server, path: string): Promise<number> {
  let token = '';
  async function read(count: number): Promise<void> {
    const page = await request<Page>(server, 'manager', `${path}pageToken=${encodeURIComponent(token)}`);
    assert.equal((page.questions ?? page.tasks)?.length, PAGE_SIZE);
    token = count % 5 === 4 ? '' : page.nextPageToken;
  }
  const counts = Array.from({ length: READS }, (_, count) => count);
  await medianMs(counts, read);
  return medianMs(counts, read);
}

async function answerMs(server: Server): Promise<number> {
  const { questions } = await request<Page>(server, 'manager', '/inbox');
  return medianMs(questions!, ({ id }) => request(server, 'manager', `/inbox/${id}`, { action: 'accept' }));
}

/** The waits are longer than a turn keeps in its process, so each one is a stored wake-up. */
async function latestWakingMs(server: Server): Promise<number> {
  const calls = await Promise.all(Array.from({ length: WAKE_UPS }, (_, index) => sleepFor(server, 2500 + index * 25)));
  return Math.max(...(await Promise.all(calls.map((call) => latenessOf(server, call)))));
}

async function rowFor(count: number): Promise<number[]> {
  const sqlite = scratchPath();
  const recordings = [
    await recordTask({ tool: 'sleeper', input: { untilMs: Date.now() + MONTH_MS } }),
    await recordTask({ tool: 'asker', input: { count: 1 } }),
  ];
  await fillWithCopies(sqlite, recordings, count);
  const server = await startServer({ kind: 'served', sqlite });
  const row = [
    count,
    await pageMs(server, '/inbox?'),
    await answerMs(server),
    await pageMs(server, '/admin/calls?'),
    await pageMs(server, '/admin/calls?state=working&'),
    await pageMs(server, '/admin/calls?caller=customer&'),
    await latestWakingMs(server),
    server.openMs,
    (await server.figures({ collect: true })).heapBytes / 2 ** 20,
  ];
  await server.stop();
  return row;
}

export async function backlog(count: number): Promise<void> {
  printRows(
    'Waiting tasks',
    [
      'Tasks',
      'Inbox page ms',
      'An answer ms',
      "Operator's page ms",
      'By state ms',
      'By caller ms',
      'Latest wake-up ms',
      'Start-up ms',
      'Heap MiB',
    ],
    [await rowFor(FEW), await rowFor(count)],
  );
}
