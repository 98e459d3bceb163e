// Waiting is free: a server on SQLite with 100,000 sleeping tasks.
import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { interleaved, scratchPath, startServer, type Server } from './harness.ts';
import type { ServerConfig } from './servers/subject.ts';
import type { Figure } from './targets.ts';

const COUNT = 100_000;
export const MONTH_MS = 30 * 86_400_000;
const MIB = 2 ** 20;
const LATEST_WAKING_MS = 2000;
/** What stands for "unchanged": noise between two runs stays below this factor. */
const UNCHANGED = 1.5;

type Call = { id: string; status: string; output?: string };

export async function request<Reply>({ port }: Server, person: string, path: string, body?: object): Promise<Reply> {
  const init = { headers: { 'x-person': person }, ...(body && { method: 'POST', body: JSON.stringify(body) }) };
  const response = await fetch(`http://127.0.0.1:${port}${path}`, init);
  assert.ok(response.ok, `${path} gave ${response.status}`);
  return (await response.json()) as Reply;
}

export function sleepFor(server: Server, ms: number): Promise<Call> {
  return request(server, 'customer', '/tools/sleeper?wait=false', { untilMs: Date.now() + ms });
}

export async function latenessOf(server: Server, { id }: Call): Promise<number> {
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
  const lateMs = await latenessOf(before, await sleepFor(before, 2500));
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
