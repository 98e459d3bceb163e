import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { startPostgres } from '../../scripts/postgres.ts';
import { barChart } from './chart.ts';
import { interleaved, percentile, printTable, scratchPath, startServer, timed, type Server } from './harness.ts';
import { firstEvent, messageOf, open, sendLoad, type Load } from './load.ts';

async function timeToFirstEvent(server: Server): Promise<number> {
  const times: number[] = [];
  for (let count = 0; count < 200; count++) {
    const socket = open(server);
    await once(socket, 'connect');
    times.push((await timed(() => firstEvent(socket, 'SendStreamingMessage', messageOf('hello')))).ms);
    socket.destroy();
    await sleep(2);
  }
  return percentile(times, 0.5);
}

/** The first contender is the peer that the ratios refer to. */
async function compare(title: string, contenders: Record<string, Server[]>): Promise<Record<string, Load>> {
  for (const servers of Object.values(contenders)) await sendLoad(servers);
  const loads = await interleaved<string, Load>(
    5,
    Object.fromEntries(Object.entries(contenders).map(([name, servers]) => [name, () => sendLoad(servers)])),
  );
  const rows = [];
  for (const [name, { perSecond, cpuUs, p50, p99 }] of Object.entries(loads)) {
    const [server] = contenders[name] as [Server];
    const lone = await sendLoad([server], { connections: 1, ms: 500 });
    rows.push([
      name,
      perSecond,
      perSecond / Object.values(loads)[0]!.perSecond,
      cpuUs,
      p50,
      p99,
      lone.p50,
      name.startsWith('Floor') ? '' : await timeToFirstEvent(server),
    ]);
  }
  printTable(
    title,
    [
      'Server',
      'Requests a second',
      '× first row',
      'Node CPU µs',
      'p50 ms',
      'p99 ms',
      'Lone request ms',
      'Lone first event ms',
    ],
    rows,
  );
  return loads;
}

export async function send(): Promise<void> {
  const contenders = {
    'SDK, memory': [await startServer({ kind: 'sdk' })],
    'SDK, SQLite': [await startServer({ kind: 'sdk', sqlite: scratchPath() })],
    'Ferrule, memory': [await startServer({ kind: 'ferrule' })],
    'Ferrule, memory, in Express': [await startServer({ kind: 'ferrule', express: true })],
    'Ferrule, SQLite': [await startServer({ kind: 'ferrule', sqlite: scratchPath() })],
    'Floor: node:http': [await startServer({ kind: 'floor' })],
    'Floor: Express': [await startServer({ kind: 'floor', express: true })],
    'Floor: node:http and one insert': [await startServer({ kind: 'floor', sqlite: scratchPath() })],
  };
  const loads = await compare('Blocking SendMessage', contenders);
  const chart = barChart(
    'Blocking SendMessage, requests a second',
    Object.entries(loads).map(([name, { perSecond }]) => [name, perSecond]),
  );
  if (process.argv.includes('--chart'))
    writeFileSync(new URL('../../docs/images/performance.svg', import.meta.url), chart);
  await Promise.all(
    Object.values(contenders)
      .flat()
      .map((server) => server.stop()),
  );
}

async function databaseWork(url: string): Promise<[transactions: number, walBytes: number]> {
  const client = new pg.Client(url);
  await client.connect();
  const sql = `SELECT pg_current_xact_id()::text::float8 AS transactions, (pg_current_wal_insert_lsn() - '0/0')::float8 AS wal`;
  const [row] = (await client.query<{ transactions: number; wal: number }>(sql).finally(() => client.end())).rows;
  return [row!.transactions, row!.wal];
}

export async function postgres(): Promise<void> {
  const { url, remove } = await startPostgres();
  process.on('exit', remove);
  const sdk = await startServer({ kind: 'sdk', postgres: url });
  const replicas = await Promise.all([1, 2, 3].map(() => startServer({ kind: 'ferrule', postgres: url })));
  await compare('Blocking SendMessage on PostgreSQL', {
    SDK: [sdk],
    'Ferrule, 1 replica': replicas.slice(0, 1),
    'Ferrule, 2 replicas': replicas.slice(0, 2),
    'Ferrule, 3 replicas': replicas,
  });
  const rows = [];
  for (const [name, server] of [
    ['SDK', sdk],
    ['Ferrule', replicas[0]!],
  ] as const) {
    for (const connections of [1, 32]) {
      const [before, { count }, after] = [
        await databaseWork(url),
        await sendLoad([server], { connections }),
        await databaseWork(url),
      ];
      rows.push([name, connections, (after[0] - before[0]) / count, (after[1] - before[1]) / count]);
    }
  }
  printTable('Database work for one task', ['Server', 'Connections', 'Writing transactions', 'WAL bytes'], rows);
  await Promise.all([sdk, ...replicas].map((server) => server.stop()));
}
