import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { barChart } from './chart.ts';
import { startDatabase } from './database.ts';
import { interleaved, percentile, scratchPath, startServer, timed, type Server } from './harness.ts';
import { printTable, saveChart } from './report.ts';
import { printTargets } from './targets.ts';
import { firstEvent, messageOf, open, sendLoad, type Load } from './load.ts';

const WARM_UP_MS = 2000;

async function timeToFirstEvent(server: Server): Promise<number> {
  const times: number[] = [];
  for (let count = 0; count < 30; count++) {
    const socket = open(server);
    await once(socket, 'connect');
    times.push((await timed(() => firstEvent(socket, 'SendStreamingMessage', messageOf('hello')))).ms);
    socket.destroy();
    await sleep(2);
  }
  return percentile(times, 0.5);
}

/** The first contender is the peer that the ratios refer to. */
async function compare(
  title: string,
  contenders: Record<string, Server[]>,
): Promise<Record<string, Load & { eventMs: number }>> {
  for (const servers of Object.values(contenders)) await sendLoad(servers, { ms: WARM_UP_MS });
  const inRounds = <Result extends Record<string, number>>(
    measure: (servers: Server[], name: string) => Promise<Result>,
  ): Promise<Record<string, Result>> =>
    interleaved(
      5,
      Object.fromEntries(Object.entries(contenders).map(([name, servers]) => [name, () => measure(servers, name)])),
    );
  const loads = await inRounds((servers) => sendLoad(servers));
  const alone = await inRounds(async ([server], name) => ({
    requestMs: (await sendLoad([server!], { connections: 1, ms: 150 })).p50,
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
  return Object.fromEntries(Object.entries(loads).map(([name, load]) => [name, { ...load, ...alone[name]! }]));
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
  const rows = Object.entries(loads).map(([name, { perSecond }]): [string, number] => [name, perSecond]);
  saveChart('performance', barChart({ title: 'Blocking SendMessage, requests a second', rows }));
  const speedUp = (name: string): number => loads[name]!.perSecond / loads['SDK, memory']!.perSecond;
  printTargets(
    ['SendMessage in memory: × the SDK in memory', speedUp('Ferrule, memory'), { atLeast: 4.5 }],
    ['SendMessage on SQLite: × the SDK in memory', speedUp('Ferrule, SQLite'), { atLeast: 2.8 }],
  );
}

export async function postgres(): Promise<void> {
  const database = await startDatabase();
  const { url } = database;
  const sdk = await startServer({ kind: 'sdk', postgres: url });
  const replicas = (count: number): Promise<Server[]> =>
    Promise.all(
      Array.from({ length: count }, () => startServer({ kind: 'ferrule', postgres: url, schema: `replicas_${count}` })),
    );
  const [one, two, three] = [await replicas(1), await replicas(2), await replicas(3)];
  const loads = await compare('Blocking SendMessage on PostgreSQL', {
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
        await database.work(),
        await sendLoad([server], { connections }),
        await database.work(),
      ];
      rows.push([
        name,
        connections,
        (after.transactions - before.transactions) / count,
        (after.walBytes - before.walBytes) / count,
      ]);
    }
    await server.stop();
  }
  printTable('Database work for one task', ['Server', 'Connections', 'Writing transactions', 'WAL bytes'], rows);
  const share = loads['Ferrule, 1 replica']!.eventMs / loads.SDK!.eventMs;
  printTargets(["A stream's first event on PostgreSQL: × the SDK's time", share, 1]);
}
