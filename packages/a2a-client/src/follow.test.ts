import { setImmediate as tick } from 'node:timers/promises';
import { TaskFold, textOf } from '@ferrule/a2a-protocol';
import { memoryStore } from '@ferrule/a2a-server';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { difference } from './difference.ts';
import { scripted, startAgent } from './fixtures/servers.ts';
import { connect } from './index.ts';

const ids = { taskId: 't', contextId: 'c' };
const parts = (texts: string) => texts.split('').map((text) => ({ text }));
const task = (state: string, texts = '') => ({
  id: 't',
  contextId: 'c',
  status: { state: `TASK_STATE_${state}` },
  ...(texts && { artifacts: [{ artifactId: 'a', parts: parts(texts) }] }),
});
const chunk = (text: string) => ({
  artifactUpdate: { ...ids, append: true, artifact: { artifactId: 'a', parts: parts(text) } },
});
const status = (state: string) => ({ statusUpdate: { ...ids, status: { state: `TASK_STATE_${state}` } } });
const textsOf = (events) =>
  events.flatMap((event) => event.artifactUpdate?.artifact.parts.map(({ text }) => text) ?? []).join('');

/** Breaks each stream in the middle of the event that follows `count` whole ones. */
function cutting(count: number, { dropIds = false } = {}) {
  return async (url, init) => {
    const response = await fetch(url, init);
    if (!response.headers.get('content-type')?.includes('event-stream')) return response;
    async function* cut() {
      let [text, left] = ['', count];
      for await (const piece of response.body!.pipeThrough(new TextDecoderStream())) {
        const frames = (text + piece).split('\n\n');
        text = frames.pop()!;
        for (const frame of frames) {
          const whole = `${dropIds ? frame.replace(/^id: .*\n/, '') : frame}\n\n`;
          yield Buffer.from(left > 0 ? whole : whole.slice(0, 30));
          if (left-- === 0) throw new Error('Cut.');
        }
      }
    }
    return new Response(ReadableStream.from(cut()), response);
  };
}

describe('against our server', () => {
  async function handler(turn) {
    for (const text of 'abcdef') {
      await turn.artifact({ artifactId: 'a', parts: [{ text }] }, { append: true });
      await turn.status(text.toUpperCase());
      await tick();
    }
  }

  test('another client resumes after any event id, also once the task has ended', async () => {
    const { url } = await startAgent({ handler });
    const eventIds = [];
    const events = await Array.fromAsync((await connect(url)).stream('go', { onEventId: (id) => eventIds.push(id) }));
    expect(eventIds).toHaveLength(events.length);
    const client = await connect(url);
    const after = (index) => Array.fromAsync(client.subscribe(events[0].task.id, { lastEventId: eventIds.at(index) }));
    for (const index of [0, 3, events.length - 2]) expect(await after(index)).toEqual(events.slice(index + 1));
    expect(await after(-1)).toMatchObject([{ task: { status: { state: 'TASK_STATE_COMPLETED' } } }]);
  });

  test.each([
    ['JSONRPC', '1.0', false],
    ['HTTP+JSON', '1.0', false],
    ['JSONRPC', '0.3', false],
    ['JSONRPC', '0.1', false],
    ['JSONRPC', '1.0', true],
  ] as const)('broken streams lose and double nothing: %s %s, without ids %s', async (binding, version, dropIds) => {
    const { url } = await startAgent({ handler });
    const client = await connect(url, { binding, versions: [version], fetch: cutting(6, { dropIds }), pollMs: 5 });
    const events = await Array.fromAsync(client.stream('go'));
    expect(textsOf(events)).toBe('abcdef');
    expect(events.map(({ statusUpdate }) => textOf(statusUpdate?.status.message?.parts)).join('')).toBe('ABCDEF');
    expect(events.at(-1)!.statusUpdate!.status.state).toBe('TASK_STATE_COMPLETED');
  });

  test('a stream and a blocking send both ride out a restart', async () => {
    let started = 0;
    const options = {
      store: memoryStore(),
      recover: 'repeat' as const,
      async handler(turn) {
        await turn.artifact({ artifactId: 'a', parts: [{ text: `${turn.attempt}` }] }, { append: true });
        if (turn.attempt === 1)
          await new Promise((resolve) => (started++, turn.signal.addEventListener('abort', resolve)));
      },
    };
    const first = await startAgent(options);
    const client = await connect(first.url);
    const [streamed, sent] = [Array.fromAsync(client.stream('go')), client.send('go')];
    await expect.poll(() => started, { timeout: 20_000 }).toBe(2);
    await first.close();
    await startAgent(options, first.port);
    expect(textsOf(await streamed)).toBe('12');
    expect((await sent).task).toMatchObject({
      status: { state: 'TASK_STATE_COMPLETED' },
      artifacts: [{ parts: parts('12') }],
    });
  });
});

describe('against other servers', () => {
  const opening = [{ task: task('WORKING') }, chunk('a')];
  const numbered = (first: number, events) => (response) =>
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .end(events.map((result, index) => `id: ${first + index}\ndata: ${JSON.stringify({ result })}\n\n`).join(''));
  const UNSUPPORTED = { code: -32004, message: 'Ended.' };
  test.each([
    [
      'a snapshot and the rest',
      [opening, [{ task: task('WORKING', 'ab') }, chunk('c'), status('COMPLETED')]],
      'SubscribeToTask',
    ],
    ['a task that ended meanwhile', [opening, UNSUPPORTED, task('COMPLETED', 'abc')], 'SubscribeToTask GetTask'],
    [
      'updates with no snapshot',
      [opening, [chunk('c')], task('WORKING', 'ab'), task('COMPLETED', 'abc')],
      'SubscribeToTask GetTask GetTask',
    ],
    [
      'a log that starts over',
      [opening, [...opening, chunk('b')], task('WORKING'), task('COMPLETED', 'abc')],
      'SubscribeToTask GetTask GetTask',
    ],
    [
      'event ids with one missing',
      [numbered(1, opening), numbered(4, [chunk('c'), status('COMPLETED')]), task('COMPLETED', 'abc')],
      'SubscribeToTask GetTask',
    ],
    ['an empty stream', [opening, [], task('COMPLETED', 'abc')], 'SubscribeToTask GetTask'],
    ['a gateway error', [opening, 502, [{ task: task('COMPLETED', 'abc') }]], 'SubscribeToTask SubscribeToTask'],
    ['a closing snapshot and unknown events', [[...opening, { novel: {} }, { task: task('COMPLETED', 'abc') }]], ''],
    [
      'a stale pause in the opening snapshot',
      [[{ task: task('INPUT_REQUIRED') }, status('WORKING'), chunk('abc'), status('COMPLETED')]],
      '',
    ],
  ])('copes with %s', async (_, answers, later) => {
    const { card, methods } = await scripted(answers);
    const events = await Array.fromAsync((await connect(card, { pollMs: 1 })).stream('go'));
    expect([textsOf(events), events.filter((event) => event.task).length, events.at(-1)]).toEqual([
      'abc',
      1,
      status('COMPLETED'),
    ]);
    expect(methods.join(' ')).toBe(`SendStreamingMessage ${later}`.trim());
  });

  test('polls an agent that does not stream', async () => {
    const { card, methods } = await scripted(
      [{ task: task('SUBMITTED') }, task('WORKING', 'a'), task('INPUT_REQUIRED', 'ab')],
      false,
    );
    const events = await Array.fromAsync((await connect(card, { pollMs: 1 })).stream('go'));
    expect([textsOf(events), events.at(-1), methods]).toEqual([
      'ab',
      status('INPUT_REQUIRED'),
      ['SendMessage', 'GetTask', 'GetTask'],
    ]);
  });

  test('opens a silent stream anew', async () => {
    const silent = (response) =>
      response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .write(`data: ${JSON.stringify({ result: opening[0] })}\n\n`);
    const { card } = await scripted([silent, [{ task: task('COMPLETED', 'abc') }]]);
    expect(
      textsOf(await Array.fromAsync((await connect(card, { limits: { idleTimeoutMs: 1500 } })).stream('go'))),
    ).toBe('abc');
  });

  test('gives up after its reconnects, naming the task, and never sends the message again', async () => {
    const { card, methods } = await scripted([opening, 503]);
    const client = await connect(card, { limits: { reconnects: 1 } });
    await expect(Array.fromAsync(client.stream('go'))).rejects.toMatchObject({
      outcome: 'unknown',
      metadata: { taskId: 't' },
    });
    expect(methods).toEqual(['SendStreamingMessage', 'SubscribeToTask', 'SubscribeToTask']);
  });

  test('a task that is lost after the message went in is no refusal of the message', async () => {
    const { card } = await scripted([{ task: task('WORKING') }, { code: -32001, message: 'Gone.' }]);
    await expect((await connect(card)).send('go')).rejects.toMatchObject({
      outcome: 'unknown',
      reason: 'TASK_NOT_FOUND',
      metadata: { taskId: 't' },
    });
  });
});

test('the difference leads from any earlier view to the snapshot', () => {
  const update = fc
    .record({ artifactId: fc.constantFrom('a', 'b'), text: fc.constantFrom('x', 'y'), append: fc.boolean() })
    .map(({ artifactId, text, append }) => ({
      artifactUpdate: { ...ids, append, artifact: { artifactId, parts: [{ text }] } },
    }));
  const fold = (start, events) => {
    const folded = new TaskFold(start);
    for (const event of events) folded.apply(event);
    return folded.task;
  };
  const property = fc.property(fc.array(update), fc.array(update), (before, after) => {
    const seen = fold(task('WORKING'), before);
    const now = fold(seen, [...after, status('FAILED')]);
    expect(fold(seen, difference(seen, now))).toEqual(now);
    expect(difference(now, now)).toEqual([]);
  });
  return fc.assert(property, { seed: 1 });
});

test('a stream that is resumed by event id reconnects before its first event too', async () => {
  const { card } = await scripted([503, [], [chunk('b'), status('COMPLETED')]]);
  expect(textsOf(await Array.fromAsync((await connect(card)).subscribe('t', { lastEventId: '2' })))).toBe('b');
  const gone = await connect((await scripted([{ code: -32001, message: 'No such task.' }])).card);
  await expect(gone.subscribe('t', { lastEventId: '2' }).next()).rejects.toMatchObject({
    outcome: 'refused',
    reason: 'TASK_NOT_FOUND',
  });
});

test('subscribing to a task that has ended gives the task, and to an unknown one a refusal', async () => {
  const client = await connect((await startAgent({ handler: (turn) => turn.artifact({ parts: parts('a') }) })).url);
  const ended = (await client.send('go')).task;
  expect(await Array.fromAsync(client.subscribe(ended.id))).toEqual([{ task: ended }]);
  await expect(client.subscribe('none').next()).rejects.toMatchObject({ outcome: 'refused', reason: 'TASK_NOT_FOUND' });
});
