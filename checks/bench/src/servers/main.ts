// One server under test, in a process of its own. It answers each message from its parent with its figures.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { spentSoFar } from '../spent.ts';
import type { ServerConfig, Subject } from './subject.ts';

export type Order = { fill?: [from: number, to: number]; collect?: boolean };
export type Figures = {
  port: number;
  openMs: number;
  cpuUs: number;
  heapBytes: number;
  residentBytes: number;
  writtenBytes: number;
};

const config = JSON.parse(process.argv[2]!) as ServerConfig;
const { start } = (await import(`./${config.kind}.ts`)) as {
  start(this: void, config: ServerConfig): Promise<Subject>;
};
const began = performance.now();
const subject = await start(config);
const openMs = performance.now() - began;

async function portOf({ endpoint }: Subject): Promise<number> {
  if (typeof endpoint === 'string') return Number(new URL(endpoint).port);
  const server = createServer({ keepAliveTimeout: 65_000 }, endpoint).listen({
    port: 0,
    host: '127.0.0.1',
    backlog: 4096,
  });
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}
const port = await portOf(subject);

async function obey({ fill, collect }: Order): Promise<void> {
  if (fill) await subject.fill!(...fill);
  if (collect) for (let pass = 0; pass < 3; pass++) gc!();
  const { heapUsed, rss } = process.memoryUsage();
  process.send!({ port, openMs, ...spentSoFar(), heapBytes: heapUsed, residentBytes: rss } satisfies Figures);
}

async function stop(): Promise<void> {
  await subject.close?.();
  process.exit();
}

process.on('message', (order: Order) => void obey(order)).on('disconnect', () => void stop());
await obey({});
