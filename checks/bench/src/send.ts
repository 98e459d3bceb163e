import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { startPostgres } from '@ferrule/check-helpers/postgres';
import { barChart } from './chart.ts';
import { interleaved, percentile, printTable, scratchPath, startServer, timed, type Server } from './harness.ts';
import { firstEvent, messageOf, open, sendLoad, type Load } from './load.ts';

async function timeToFirstEvent(server: Server): Promise<number> {
  const times: number[] = [];
  for (let count = 0; count < 50; count++) {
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
  const inRounds = <Result extends Record<string, number>>(
    measure: (servers: Server[], name: string) => Promise<Result>,
  ): Promise<Record<string, Result>> =>
    interleaved(
      5,
      Object.fromEntries(Object.entries(contenders).map(([name, servers]) => [name, () => measure(servers, name)])),
    );
  const loads = await inRounds((servers) => sendLoad(servers));
  const alone = await inRounds(async ([server], name) => ({
    requestMs: (await sendLoad([server!], { connections: 1, ms: 300 })).p50,
    eventMs: name.startsWith('Floor') ? 0 : await timeToFirstEvent(server!),
  }));
  const rows = Object.entries(loads).map(([name, { perSecond, cpuUs, p50, p99 }]) => [
    name,
    perSecond,
    perSecond / Object.values(loads)[0]!.perSecond,
    cpuUs,
    p50,
    p99,
    alone[name]!.requestMs,
    alone[name]!.eventMs || '',
  ]);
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
    writeFileSync(new URL('../../../docs/images/performance.svg', import.meta.url), chart);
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
  const replicas = (count: number): Promise<Server[]> =>
    Promise.all(
      Array.from({ length: count }, () => startServer({ kind: 'ferrule', postgres: url, schema: `replicas_${count}` })),
    );
  const [one, two, three] = [await replicas(1), await replicas(2), await replicas(3)];
  await compare('Blocking SendMessage on PostgreSQL', {
    SDK: [sdk],
    'Ferrule, 1 replica': one,
    'Ferrule, 2 replicas': two,
    'Ferrule, 3 replicas': three,
  });
  // The counters are the whole database's, and an idle replica still polls, so each server stops after its turn.
  await Promise.all([...two, ...three].map((server) => server.stop()));
  const rows = [];
  for (const [name, server] of [
    ['Ferrule', one[0]!],
    ['SDK', sdk],
  ] as const) {
    for (const connections of [1, 32]) {
      const [before, { count }, after] = [
        await databaseWork(url),
        await sendLoad([server], { connections }),
        await databaseWork(url),
      ];
      rows.push([name, connections, (after[0] - before[0]) / count, (after[1] - before[1]) / count]);
    }
    await server.stop();
  }
  printTable('Database work for one task', ['Server', 'Connections', 'Writing transactions', 'WAL bytes'], rows);
}
