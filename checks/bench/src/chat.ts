// How much later than the model a chat page gets its first token.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile, scratchPath, startServer, type Server } from './harness.ts';
import { printTable } from './report.ts';
import { printTargets } from './targets.ts';

const STREAMS = 200;
const WARM_UP_CHATS = 400;
const LONE_CHATS = 15;
/** At the model's 20 tokens a second. */
const LONG_REPLY = { tokens: 80, ms: 4000 };
const FIRST_TOKEN = /"delta":"([\d.]+)ms/;

const agent = new Agent({ keepAlive: true });

/** Reads a new chat to its end, and gives the time to its first token, less the model's own. */
async function addedMs({ port }: Server, tokens: number): Promise<number> {
  const message = { id: crypto.randomUUID(), role: 'user', parts: [{ type: 'text', text: String(tokens) }] };
  const headers = { 'content-type': 'application/json' };
  const began = performance.now();
  const sent = request({ host: '127.0.0.1', port, path: '/chat', method: 'POST', headers, agent });
  sent.end(JSON.stringify({ id: crypto.randomUUID(), messages: [message] }));
  const [response] = (await once(sent, 'response')) as [IncomingMessage];
  let received = '';
  let added: number | undefined;
  response.setEncoding('utf8').on('data', (chunk: string) => {
    received += chunk;
    const modelMs = added === undefined ? FIRST_TOKEN.exec(received)?.[1] : undefined;
    if (modelMs) added = performance.now() - began - Number(modelMs);
  });
  await once(response, 'end');
  assert.ok(added !== undefined && received.includes('"finishReason":"stop"'), received);
  assert.equal(received.split(' word').length, tokens);
  return added;
}

async function inTurn(count: number, chatOnce: () => Promise<number>): Promise<number[]> {
  const times: number[] = [];
  while (times.length < count) times.push(await chatOnce());
  return times;
}

/** The streams start evenly. Each one's second chat is measured, so that all the others are open by then. */
function amongMany(server: Server): Promise<number[]> {
  async function stream(index: number): Promise<number> {
    await sleep((index / STREAMS) * LONG_REPLY.ms);
    await addedMs(server, LONG_REPLY.tokens);
    return addedMs(server, LONG_REPLY.tokens);
  }
  return Promise.all(Array.from({ length: STREAMS }, (_, index) => stream(index)));
}

async function measure(server: Server): Promise<[alone: number, p50: number, p99: number]> {
  await Promise.all(Array.from({ length: 40 }, () => inTurn(WARM_UP_CHATS / 40, () => addedMs(server, 2))));
  const alone = await inTurn(LONE_CHATS, () => addedMs(server, 1));
  const loaded = await amongMany(server);
  return [percentile(alone, 0.5), percentile(loaded, 0.5), percentile(loaded, 0.99)];
}

export async function chat(): Promise<void> {
  const inFrontOf = (next?: Server): Promise<Server> =>
    startServer({ kind: 'chat', sqlite: scratchPath(), next: next && `http://127.0.0.1:${next.port}` });
  const talker = await inFrontOf();
  const direct = await measure(talker);
  const twoHops = await measure(await inFrontOf(await inFrontOf(talker)));
  printTable(
    'First token',
    ['Way', 'Alone: ms added', '200 streams: p50 ms', '200 streams: p99 ms'],
    [
      ['`/chat`', ...direct],
      ['`/chat` and two hops', ...twoHops],
    ],
  );
  printTargets(
    ['First token: ms added by `/chat`', direct[0], 10],
    ['First token: ms added by each of two hops', (twoHops[0] - direct[0]) / 2, 10],
  );
}
