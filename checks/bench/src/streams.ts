import assert from 'node:assert/strict';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Task } from '@ferrule/a2a-protocol';
import { startServer } from './harness.ts';
import { printTable } from './report.ts';
import { printTargets } from './targets.ts';
import { firstEvent, messageOf, open, rpc } from './load.ts';

const STREAMS = 10_000;
/** By then V8's young generation has its full size, so these show what one more stream costs. */
const MORE_STREAMS = 5000;
const END_OF_BODY = '0\r\n\r\n';
const NAMES = { sdk: 'SDK', ferrule: 'Ferrule', floor: 'Floor: node:http' };

async function measure(kind: keyof typeof NAMES, ownTask: boolean): Promise<(string | number)[]> {
  const server = await startServer({ kind });
  const { task } = await rpc<{ task: Task }>(server, 'SendMessage', {
    ...messageOf('hold'),
    configuration: { returnImmediately: true },
  });
  // A stream that had ended would cost nothing.
  let ended = 0;
  async function follow(socket: Socket): Promise<void> {
    function watch(text: string): void {
      if (text.endsWith(END_OF_BODY)) ended++;
    }
    watch(
      await (ownTask
        ? firstEvent(socket, 'SendStreamingMessage', messageOf('hold'))
        : firstEvent(socket, 'SubscribeToTask', { id: task.id })),
    );
    socket.on('data', watch);
  }
  async function openStreams(count: number): Promise<Socket[]> {
    const sockets: Socket[] = [];
    while (sockets.length < count) {
      const batch = Array.from({ length: 100 }, () => open(server));
      await Promise.all(batch.map(follow));
      sockets.push(...batch);
    }
    return sockets;
  }
  for (const socket of await openStreams(500)) socket.destroy();
  await sleep(500);
  const before = await server.figures({ collect: true });
  const sockets = await openStreams(STREAMS);
  const during = await server.figures({ collect: true });
  sockets.push(...(await openStreams(MORE_STREAMS)));
  const most = await server.figures({ collect: true });
  assert.equal(ended + sockets.filter(({ destroyed }) => destroyed).length, 0, 'Some streams ended early.');
  for (const socket of sockets) socket.destroy();
  await sleep(2000);
  const after = await server.figures({ collect: true });
  await server.stop();
  const each = (bytes: number, count = STREAMS): number => bytes / count / 1024;
  return [
    NAMES[kind],
    ownTask ? 'with a running task of its own' : 'a subscriber',
    each(during.residentBytes - before.residentBytes),
    each(most.residentBytes - during.residentBytes, MORE_STREAMS),
    each(during.heapBytes - before.heapBytes),
    each(after.heapBytes - before.heapBytes, sockets.length),
  ];
}

export async function streams(): Promise<void> {
  const rows = [await measure('floor', false)];
  for (const ownTask of [false, true])
    for (const kind of ['sdk', 'ferrule'] as const) rows.push(await measure(kind, ownTask));
  printTable(
    '10,000 idle streams, KiB for each',
    ['Server', 'Stream', 'Resident', 'Resident, one more', 'Heap', 'Heap after disconnecting'],
    rows,
  );
  printTargets(['An idle stream with a task of its own: resident KiB', rows.at(-1)![2] as number, 25]);
}
