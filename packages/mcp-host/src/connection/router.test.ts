import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RequestRouter } from './router.ts';

const TURN_MS = 500;
let router: RequestRouter;

beforeEach(() => {
  vi.useFakeTimers();
  router = new RequestRouter(TURN_MS);
});
afterEach(() => vi.useRealTimers());

/** A call that wants to send. `sent` says whether it has been let. */
function callOf(name: string, taskId?: string) {
  const call = {
    id: crypto.randomUUID(),
    name,
    taskId,
    asks: [],
    sent: false,
    receive: (ask) => call.asks.push(ask) > 0,
  };
  void router.takeTurn(call).then(() => (call.sent = true));
  return call;
}

function serverAsks({ origin, taskId } = {}) {
  const withdraw = new AbortController();
  const ask = {
    key: 'k',
    method: 'elicitation/create',
    params: {},
    signal: withdraw.signal,
    reject: vi.fn(),
    withdraw,
  };
  router.route(ask, origin, taskId);
  return ask;
}

const pass = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/** Two calls at work at once, as their tool has shown no sign of asking. */
async function twoAtWork() {
  const calls = [callOf('read'), callOf('read', 'task')];
  await pass(TURN_MS);
  return calls;
}

test("a tool's first call has the connection to itself for a while, and later ones share it", async () => {
  const [first, second] = [callOf('read'), callOf('read')];
  await pass();
  expect([first.sent, second.sent]).toEqual([true, false]);
  await pass(TURN_MS);
  const third = callOf('read');
  await pass();
  expect([second.sent, third.sent]).toEqual([true, true]);
});

test('calls of a tool that asks take turns, and each gets its own question', async () => {
  const calls = [callOf('book'), callOf('book'), callOf('book')];
  const first = serverAsks();
  await pass(TURN_MS * 2);
  expect(calls.map(({ sent }) => sent)).toEqual([true, true, false]);
  const second = serverAsks();
  expect(calls.map(({ asks }) => asks)).toEqual([[first], [second], []]);
});

test('a request that names its call or task goes straight there, and one that names an ended call is refused', async () => {
  const [one, two] = await twoAtWork();
  const asks = [serverAsks({ origin: one.id }), serverAsks({ taskId: 'task' })];
  expect([...one.asks, ...two.asks]).toEqual(asks);
  expect(serverAsks({ origin: 'ended' }).reject).toHaveBeenCalledOnce();
});

test('a request that could belong to two calls is held until one has ended', async () => {
  const [one, two] = await twoAtWork();
  const ask = serverAsks();
  expect([one.asks, two.asks]).toEqual([[], []]);
  router.leave(one, 'result');
  expect(two.asks).toEqual([ask]);
});

test.each([
  ['a suspect fails', ([one]) => router.leave(one, 'error')],
  ['every suspect asks', () => serverAsks()],
  ['the server withdraws it', (_calls, ask) => ask.withdraw.abort()],
])('a held request is refused, never guessed, when %s', async (_, happen) => {
  const calls = await twoAtWork();
  const ask = serverAsks();
  happen(calls, ask);
  expect(ask.reject).toHaveBeenCalledOnce();
  expect(calls.flatMap(({ asks }) => asks)).toEqual([]);
});

test('an abandoned call stays a suspect for a while, as the server may still be working on it', async () => {
  const [one, two] = await twoAtWork();
  router.leave(one, 'abandoned');
  const ask = serverAsks();
  expect(two.asks).toEqual([]);
  await pass(TURN_MS);
  expect(two.asks).toEqual([ask]);
});
