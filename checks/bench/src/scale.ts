import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { run } from '@ferrule/core';
import { createMcpHost } from '@ferrule/mcp-host';
import { loadSkills } from '@ferrule/skills';
import { createMcpHandler, Server } from '@modelcontextprotocol/server';
import { interleaved, scratchPath, timed } from './harness.ts';
import { printTable } from './report.ts';

const TOOLS_EACH = 100;
const LATENCY_MS = 100;

/** In this process, so its cost is counted too. It answers each request late, as a remote one would. */
function slowServer(): { fetch(request: Request): Promise<Response> } {
  const tools = Array.from({ length: TOOLS_EACH }, (_, index) => ({
    name: `tool_${index}`,
    description: `Tool number ${index}`,
    inputSchema: { type: 'object' as const, properties: { [`field_${index}`]: { type: 'string' } } },
  }));
  const handler = createMcpHandler(() => {
    const server = new Server({ name: 'bench', version: '1' }, { capabilities: { tools: {} } });
    server.setRequestHandler('tools/list', () => ({ tools }));
    server.setRequestHandler('tools/call', () => ({ content: [{ type: 'text', text: 'done' }] }));
    return server;
  });
  return { fetch: (request) => sleep(LATENCY_MS).then(() => handler.fetch(request)) };
}

async function hostOf(count: number): Promise<Record<'ms' | 'cpuMs' | 'listUs' | 'firstUs' | 'secondUs', number>> {
  const servers = Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`s${index}`, { server: slowServer() }]),
  );
  const [cpu, began] = [process.cpuUsage(), performance.now()];
  const host = await createMcpHost({ servers, policy: 'allow' });
  const tools = await host.tools();
  const [{ user, system }, ms] = [process.cpuUsage(cpu), performance.now() - began];
  const listing = await timed(async () => assert.equal((await host.tools()).length, tools.length));
  assert.equal(tools.length, count * TOOLS_EACH);
  assert.deepEqual(await run(tools.at(-1)!, {}), { type: 'result', content: [{ type: 'text', text: 'done' }] });
  // Input that the schema refuses never reaches the server, so this times the check alone.
  const refusal = (): Promise<{ ms: number }> =>
    timed(async () =>
      assert.match(
        JSON.stringify(await run(tools[0]!, { field_0: {} })),
        /field_0.*"isError":true|"isError":true.*field_0/,
      ),
    );
  const [first, second] = [await refusal(), await refusal()];
  await host.close();
  return {
    ms,
    cpuMs: (user + system) / 1000,
    listUs: listing.ms * 1000,
    firstUs: first.ms * 1000,
    secondUs: second.ms * 1000,
  };
}

function skillsOf(count: number): () => Promise<{ ms: number }> {
  const root = scratchPath();
  for (let index = 0; index < count; index++) {
    mkdirSync(join(root, `skill-${index}`), { recursive: true });
    writeFileSync(
      join(root, `skill-${index}/SKILL.md`),
      `---\nname: skill-${index}\ndescription: ${'Does a thing. '.repeat(18)}\n---\n${'A line of instructions.\n'.repeat(330)}`,
    );
  }
  return () => timed(async () => assert.equal((await loadSkills({ paths: [root] })).list().length, count));
}

export async function scale(): Promise<void> {
  const hosts = await interleaved(3, { 1: () => hostOf(1), 20: () => hostOf(20), 200: () => hostOf(200) });
  const rows = Object.entries(hosts).map(([count, { ms, cpuMs, listUs, firstUs, secondUs }]) => [
    count,
    Number(count) * TOOLS_EACH,
    ms,
    cpuMs,
    listUs,
    firstUs,
    secondUs,
  ]);
  printTable(
    `An MCP host whose servers answer after ${LATENCY_MS} ms`,
    ['Servers', 'Tools', 'Ready ms', 'CPU ms', 'Listing again µs', 'First input check µs', 'Second µs'],
    rows,
  );
  const skills = await interleaved(3, { '1,000': skillsOf(1000), '10,000': skillsOf(10_000) });
  printTable(
    'Loading skills of 8 kB',
    ['Skills', 'ms'],
    Object.entries(skills).map(([count, { ms }]) => [count, ms]),
  );
}
