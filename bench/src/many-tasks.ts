import assert from 'node:assert/strict';
import type { ListTasksResponse, Task } from '@ferrule/a2a-protocol';
import { interleaved, printTable, scratchPath, startServer, timed, type Server } from './harness.ts';
import { rpc } from './load.ts';

const TASKS = 100_000;
/** So that 1,000,000 are finished, and more than 100,000 paused. */
const MOST_TASKS = 1_112_000;

type Query = () => Promise<{ ms: number }>;

async function queriesOf(server: Server, total: number): Promise<Record<string, Query>> {
  const list = (params: object): Promise<ListTasksResponse> => rpc(server, 'ListTasks', params);
  const listing =
    (params: object, least: number, most = least): Query =>
    () =>
      timed(async () => {
        const { tasks, totalSize } = await list(params);
        assert.ok(
          tasks.length === 50 && totalSize >= least && totalSize <= most,
          `${tasks.length} of ${totalSize} for ${JSON.stringify(params)}`,
        );
      });
  const middle = (await list({ contextId: `context-${total / 200}` })).tasks[0]!;
  return {
    'ListTasks, no filter': listing({}, total),
    'ListTasks, next page': listing({ pageToken: (await list({})).nextPageToken }, total),
    'ListTasks, completed': listing({ status: 'TASK_STATE_COMPLETED' }, total * 0.9),
    'ListTasks, paused': listing({ status: 'TASK_STATE_INPUT_REQUIRED' }, total * 0.1),
    'ListTasks, one context': listing({ contextId: middle.contextId }, 100),
    'ListTasks, the later half': listing({ statusTimestampAfter: middle.status.timestamp }, total * 0.45, total * 0.55),
    GetTask: () =>
      timed(async () => assert.equal((await rpc<Task>(server, 'GetTask', { id: middle.id })).id, middle.id)),
  };
}

export async function manyTasks(): Promise<void> {
  const file = scratchPath();
  const [sdk, ferrule] = [
    await startServer({ kind: 'sdk', sqlite: scratchPath() }),
    await startServer({ kind: 'ferrule', sqlite: file }),
  ];
  await sdk.figures({ fill: [0, TASKS] });
  const heaps = [await ferrule.figures({ fill: [0, TASKS], collect: true })];
  const [theirs, ours] = [await queriesOf(sdk, TASKS), await queriesOf(ferrule, TASKS)];
  for (let warm = 0; warm < 300; warm++)
    for (const queries of [theirs, ours])
      for (const name of ['GetTask', 'ListTasks, one context']) await queries[name]!();
  const rows: (string | number)[][] = [];
  for (const name of Object.keys(ours)) {
    const times = await interleaved(21, { sdk: theirs[name]!, ferrule: ours[name]! });
    rows.push([name, times.sdk.ms, times.ferrule.ms, times.sdk.ms / times.ferrule.ms]);
  }
  await sdk.stop();

  heaps.push(await ferrule.figures({ fill: [TASKS, MOST_TASKS], collect: true }));
  for (const [index, { ms }] of Object.values(await interleaved(21, await queriesOf(ferrule, MOST_TASKS))).entries())
    rows[index]!.push(ms);
  printTable(
    'Reads over 100,000 tasks, on SQLite',
    ['Request', 'SDK ms', 'Ferrule ms', '× SDK', 'Ferrule ms at 1,112,000'],
    rows,
  );
  await ferrule.stop();

  const again = await startServer({ kind: 'ferrule', sqlite: file });
  await again.stop();
  printTable(
    'Many tasks, on SQLite',
    ['Tasks', 'Heap MiB', 'Start-up ms'],
    [
      ['0', '', ferrule.openMs],
      [TASKS, heaps[0]!.heapBytes / 2 ** 20, ''],
      [MOST_TASKS, heaps[1]!.heapBytes / 2 ** 20, again.openMs],
    ],
  );
}
