// One server under test, in a process of its own. It answers each message from its parent with its figures.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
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

const IO_FILE = '/proc/self/io';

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

/** All that the process has written to files and sockets. Only Linux tells. */
function writtenBytes(): number {
  return existsSync(IO_FILE) ? Number(/wchar: (\d+)/.exec(readFileSync(IO_FILE, 'utf8'))?.[1]) : Number.NaN;
}

async function obey({ fill, collect }: Order): Promise<void> {
  if (fill) await subject.fill!(...fill);
  if (collect) for (let pass = 0; pass < 3; pass++) gc!();
  const [{ user, system }, { heapUsed, rss }] = [process.cpuUsage(), process.memoryUsage()];
  process.send!({
    port,
    openMs,
    cpuUs: user + system,
    heapBytes: heapUsed,
    residentBytes: rss,
    writtenBytes: writtenBytes(),
  } satisfies Figures);
}

async function stop(): Promise<void> {
  await subject.close?.();
  process.exit();
}

process.on('message', (order: Order) => void obey(order)).on('disconnect', () => void stop());
await obey({});
