import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Task } from '@ferrule/a2a-protocol';
import { printTable, startServer } from './harness.ts';
import { firstEvent, messageOf, open, rpc } from './load.ts';

const STREAMS = 10_000;

async function measure(kind: 'sdk' | 'ferrule', ownTask: boolean): Promise<(string | number)[]> {
  const server = await startServer({ kind });
  const { task } = await rpc<{ task: Task }>(server, 'SendMessage', {
    ...messageOf('hold'),
    configuration: { returnImmediately: true },
  });
  async function openStreams(count: number): Promise<Socket[]> {
    const sockets: Socket[] = [];
    while (sockets.length < count) {
      const batch = Array.from({ length: 100 }, () => open(server));
      await Promise.all(
        batch.map((socket) =>
          ownTask
            ? firstEvent(socket, 'SendStreamingMessage', messageOf('hold'))
            : firstEvent(socket, 'SubscribeToTask', { id: task.id }),
        ),
      );
      sockets.push(...batch);
    }
    return sockets;
  }
  for (const socket of await openStreams(500)) socket.destroy();
  await sleep(500);
  const before = await server.figures({ collect: true });
  const sockets = await openStreams(STREAMS);
  const during = await server.figures({ collect: true });
  for (const socket of sockets) socket.destroy();
  await sleep(2000);
  const after = await server.figures({ collect: true });
  await server.stop();
  const each = (bytes: number): number => bytes / STREAMS / 1024;
  return [
    kind === 'sdk' ? 'SDK' : 'Ferrule',
    ownTask ? 'with a running task of its own' : 'a subscriber',
    each(during.residentBytes - before.residentBytes),
    each(during.heapBytes - before.heapBytes),
    each(after.heapBytes - before.heapBytes),
  ];
}

export async function streams(): Promise<void> {
  const rows = [];
  for (const ownTask of [false, true])
    for (const kind of ['sdk', 'ferrule'] as const) rows.push(await measure(kind, ownTask));
  printTable(
    '10,000 idle streams, KiB for each',
    ['Server', 'Stream', 'Resident', 'Heap', 'Heap after disconnecting'],
    rows,
  );
}
