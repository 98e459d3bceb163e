import assert from 'node:assert/strict';
import { connect } from '@ferrule/a2a-client';
import { TaskFold, type Task } from '@ferrule/a2a-protocol';
import { interleaved, scratchPath, startServer, timed, type Server } from './harness.ts';
import { printTable } from './report.ts';
import { messageOf, rpc } from './load.ts';
import { CHUNK } from './servers/subject.ts';

function check(task: Task | undefined, count: number): void {
  assert.equal(task?.artifacts?.[0]?.parts.map(({ text }) => text).join(''), CHUNK.repeat(count));
}

export async function chunks(): Promise<void> {
  const [sdk, ferrule] = [
    await startServer({ kind: 'sdk', sqlite: scratchPath() }),
    await startServer({ kind: 'ferrule', sqlite: scratchPath() }),
  ];
  const client = await connect(`http://127.0.0.1:${ferrule.port}`);
  const blocking = (server: Server, count: number) => () =>
    timed(async () =>
      check((await rpc<{ task: Task }>(server, 'SendMessage', messageOf(`chunks ${count}`))).task, count),
    );
  const streamed = (count: number) => () =>
    timed(async () => {
      const fold = new TaskFold();
      for await (const event of client.stream(`chunks ${count}`)) fold.apply(event);
      check(fold.task, count);
    });
  const at = (count: number, rounds: number): Promise<Record<'sdk' | 'ferrule' | 'client', { ms: number }>> =>
    interleaved(rounds, { sdk: blocking(sdk, count), ferrule: blocking(ferrule, count), client: streamed(count) });
  await at(1000, 3);
  const [few, many] = [await at(1000, 3), await at(10_000, 1)];
  const row = (name: string, key: keyof typeof few): (string | number)[] => [
    name,
    few[key].ms,
    many[key].ms,
    many[key].ms / few[key].ms,
    many.sdk.ms / many[key].ms,
  ];
  printTable(
    'One artifact in chunks, on SQLite',
    ['Server', '1,000 chunks ms', '10,000 chunks ms', 'Growth', '× SDK'],
    [row('SDK', 'sdk'), row('Ferrule', 'ferrule'), row('Ferrule, streamed to its client and folded', 'client')],
  );
  await Promise.all([sdk.stop(), ferrule.stop()]);
}
