import type { ListTasksRequest, ListTasksResponse, Task } from '@ferrule/a2a-protocol';
import { interleaved, scratchPath, startServer, type Server } from './harness.ts';
import { printTable } from './report.ts';
import { printTargets } from './targets.ts';
import { rpc, sendLoad, type Exchange, type Load } from './load.ts';

const TASKS = 100_000;
/** So that 1,000,000 are finished, and more than 100,000 paused. */
const MOST_TASKS = 1_112_000;
const CONTEXTS_READ = 500;
const CONNECTIONS = 8;
const ONE_CONTEXT = 'ListTasks, one context';

type Read = (count: number) => Exchange;

function matches(task: Task, { status, contextId, statusTimestampAfter, includeArtifacts }: ListTasksRequest): boolean {
  return (
    (!status || task.status.state === status) &&
    (!contextId || task.contextId === contextId) &&
    (!statusTimestampAfter || task.status.timestamp! >= statusTimestampAfter) &&
    task.history![0]!.role === 'ROLE_USER' &&
    !task.artifacts?.length === !includeArtifacts
  );
}

/** Reads of one task or one context go round the whole store, as those of many callers would. */
async function readsOf(server: Server, total: number): Promise<Record<string, Read>> {
  const list = (params: object): Promise<ListTasksResponse> => rpc(server, 'ListTasks', params);
  const { tasks: firstPage, nextPageToken: pageToken } = await list({});
  const firstIds = new Set(firstPage.map(({ id }) => id));
  const listing = (params: ListTasksRequest, least: number, most = least): Exchange<ListTasksResponse> => ({
    method: 'ListTasks',
    params,
    check: ({ tasks, totalSize }) =>
      tasks.length === 50 &&
      totalSize >= least &&
      totalSize <= most &&
      tasks.every((task) => matches(task, params) && !(params.pageToken && firstIds.has(task.id))),
  });
  const spread: Task[] = [];
  for (let index = 0; index < CONTEXTS_READ; index++)
    spread.push((await list({ contextId: `context-${Math.floor((index * total) / 100 / CONTEXTS_READ)}` })).tasks[0]!);
  const taskFor = (count: number): Task => spread[count % spread.length]!;
  const statusTimestampAfter = spread[CONTEXTS_READ / 2]!.status.timestamp;
  return {
    'ListTasks, no filter': () => listing({}, total),
    'ListTasks, next page': () => listing({ pageToken }, total),
    'ListTasks, completed': () => listing({ status: 'TASK_STATE_COMPLETED' }, total * 0.9),
    'ListTasks, paused': () => listing({ status: 'TASK_STATE_INPUT_REQUIRED' }, total * 0.1),
    [ONE_CONTEXT]: (count) => listing({ contextId: taskFor(count).contextId }, 100),
    'ListTasks, the later half': () => listing({ statusTimestampAfter }, total * 0.45, total * 0.55),
    'ListTasks, completed in the later half, with artifacts': () =>
      listing(
        { status: 'TASK_STATE_COMPLETED', statusTimestampAfter, includeArtifacts: true },
        total * 0.4,
        total * 0.5,
      ),
    GetTask(count): Exchange<Task> {
      const { id, history } = taskFor(count);
      const { text } = history![0]!.parts[0]!;
      const answerIn = (task: Task): string | undefined => task.artifacts?.[0]?.parts[0]?.text;
      return {
        method: 'GetTask',
        params: { id },
        check: (task) =>
          task.id === id &&
          (text === 'ask' ? task.status.state === 'TASK_STATE_INPUT_REQUIRED' : answerIn(task) === text),
      };
    },
  };
}

const alone = (server: Server, next: Read): Promise<Load> => sendLoad([server], { next, connections: 1, ms: 150 });

export async function manyTasks(): Promise<void> {
  const [sdk, ferrule] = [
    await startServer({ kind: 'sdk', sqlite: scratchPath() }),
    await startServer({ kind: 'ferrule', sqlite: scratchPath() }),
  ];
  await Promise.all([sdk, ferrule].map((server) => server.figures({ fill: [0, TASKS], collect: true })));
  const [theirs, ours] = [await readsOf(sdk, TASKS), await readsOf(ferrule, TASKS)];
  const rows: (string | number)[][] = [];
  for (const name of Object.keys(ours)) {
    const [theirRead, ourRead] = [theirs[name]!, ours[name]!];
    const loads = await interleaved(name === ONE_CONTEXT ? 7 : 3, {
      sdk: () => sendLoad([sdk], { next: theirRead, connections: CONNECTIONS, ms: 300 }),
      ferrule: () => sendLoad([ferrule], { next: ourRead, connections: CONNECTIONS, ms: 300 }),
      sdkAlone: () => alone(sdk, theirRead),
      ferruleAlone: () => alone(ferrule, ourRead),
    });
    const [sdkRate, ourRate] = [loads.sdk.perSecond, loads.ferrule.perSecond];
    const [sdkMs, ourMs] = [loads.sdkAlone.p50, loads.ferruleAlone.p50];
    rows.push([name, sdkRate, ourRate, ourRate / sdkRate, sdkMs, ourMs, sdkMs / ourMs]);
  }
  printTable(
    'Reads over 100,000 tasks',
    ['Request', 'SDK a second', 'Ferrule a second', '× SDK', 'SDK alone ms', 'Ferrule alone ms', '× SDK'],
    rows,
  );
  const speedUp = rows.find(([name]) => name === ONE_CONTEXT)![3] as number;
  printTargets(["One context's page of tasks: × the SDK", speedUp, { atLeast: 1.5 }]);
}

export async function millionTasks(): Promise<void> {
  const file = scratchPath();
  const server = await startServer({ kind: 'ferrule', sqlite: file });
  const { heapBytes } = await server.figures({ fill: [0, MOST_TASKS], collect: true });
  const rows: (string | number)[][] = [];
  for (const [name, read] of Object.entries(await readsOf(server, MOST_TASKS)))
    rows.push([`${name}: ms`, (await interleaved(5, { ferrule: () => alone(server, read) })).ferrule.p50]);
  await server.stop();
  const { openMs } = await startServer({ kind: 'ferrule', sqlite: file });
  printTable(
    'Reads over 1,112,000 tasks',
    ['Figure', 'Measured'],
    [...rows, ['Heap MiB', heapBytes / 2 ** 20], ['Start-up ms', openMs]],
  );
}
