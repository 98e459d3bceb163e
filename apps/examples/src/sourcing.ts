// An agent asks for the delivery region and returns a shortlist. A buyer follows it by polling, by stream and by webhook.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, createPushReceiver } from '@ferrule/a2a-client';
import { isSettled, isTerminal, textOf, type Artifact, type StreamResponse } from '@ferrule/a2a-protocol';
import { createA2AServer } from '@ferrule/a2a-server';

const SAMPLE_SUPPLIERS = [
  { name: 'Fjord Fasteners', sells: 'bolts', regions: ['Europe'], days: 6 },
  { name: 'Atlas Metal', sells: 'bolts', regions: ['Europe', 'Africa'], days: 4 },
  { name: 'Harbour Hardware', sells: 'bolts', regions: ['Asia'], days: 9 },
  { name: 'Cedar Cartons', sells: 'boxes', regions: ['Europe', 'Asia'], days: 3 },
];

const server = await createA2AServer<{ request: string }>({
  card: { name: 'Sourcing', description: 'Finds suppliers' },
  push: { allow: ['127.0.0.1'] },
  async handler(turn) {
    if (!turn.state) return turn.ask('Which delivery region?', { request: turn.text });
    const { request } = turn.state;
    await turn.status('Comparing suppliers');
    await sleep(200, undefined, { signal: turn.signal }); // In place of slow work.
    const data = SAMPLE_SUPPLIERS.filter(({ sells, regions }) => request.includes(sells) && regions.includes(turn.text))
      .sort((a, b) => a.days - b.days)
      .map(({ name, days }) => ({ name, days }));
    await turn.artifact({ artifactId: 'shortlist', parts: [{ data }] });
  },
});
const client = await connect((await server.listen()).url);

async function answering(region: string): Promise<{ taskId: string; parts: { text: string }[] }> {
  const task = (await client.send('Find suppliers of M8 bolts')).task!;
  console.log(`${textOf(task.status.message?.parts)} ${region}`);
  return { taskId: task.id, parts: [{ text: region }] };
}

function showShortlist(way: string, artifact: Artifact | undefined): void {
  console.log(`  ${way}: ${JSON.stringify(artifact?.parts[0]?.data)}`);
}

function showEvent(way: string, { statusUpdate, artifactUpdate }: StreamResponse): void {
  if (statusUpdate) console.log(`  ${way}: ${textOf(statusUpdate.status.message?.parts) || statusUpdate.status.state}`);
  if (artifactUpdate) showShortlist(way, artifactUpdate.artifact);
}

let task = (await client.send({ message: await answering('Europe'), configuration: { returnImmediately: true } }))
  .task!;
while (!isSettled(task.status.state)) {
  await sleep(100);
  task = await client.getTask(task.id);
  console.log(`  polling: ${task.status.state}`);
}
showShortlist('polling', task.artifacts?.[0]);

for await (const event of client.stream(await answering('Asia'))) showEvent('stream', event);

const token = crypto.randomUUID();
const ended = Promise.withResolvers<void>();
const receiver = createPushReceiver({
  token,
  onEvent(event) {
    showEvent('webhook', event);
    if (event.statusUpdate && isTerminal(event.statusUpdate.status.state)) ended.resolve();
  },
});
const webhook = createServer(receiver.listener).listen(0, '127.0.0.1');
await once(webhook, 'listening');
const message = await answering('Africa');
const url = `http://127.0.0.1:${(webhook.address() as AddressInfo).port}`;
await client.createPushConfig({ taskId: message.taskId, url, token });
await client.send({ message, configuration: { returnImmediately: true } });
await ended.promise;

await client.close();
await server.close();
webhook.close();
