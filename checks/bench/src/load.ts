// A client on bare sockets: with two cores, a heavier one would measure itself.
import assert from 'node:assert/strict';
import { connect, type Socket } from 'node:net';
import type { Task } from '@ferrule/a2a-protocol';
import { percentile, type Server } from './harness.ts';

export function messageOf(text: string): object {
  return { message: { messageId: crypto.randomUUID(), role: 'ROLE_USER', parts: [{ text }] } };
}

const HEADERS = { 'content-type': 'application/json', 'a2a-version': '1.0' };
const HEAD = `POST / HTTP/1.1\r\nhost: 127.0.0.1\r\n${Object.entries(HEADERS)
  .map(([name, value]) => `${name}: ${value}\r\n`)
  .join('')}`;

export function open({ port }: Server): Socket {
  return connect({ port, host: '127.0.0.1', noDelay: true }).setEncoding('latin1');
}

function post(socket: Socket, method: string, params: object): void {
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params });
  socket.write(`${HEAD}content-length: ${body.length}\r\n\r\n${body}`);
}

/** The JSON-RPC result, once the whole response is there. */
function resultIn<Result>(received: string): Result | undefined {
  const start = received.indexOf('\r\n\r\n') + 4;
  if (start < 4 || received.length < start + Number(/content-length: (\d+)/i.exec(received)![1])) return undefined;
  const { result } = JSON.parse(received.slice(start)) as { result?: Result };
  assert.ok(result, received);
  return result;
}

const idle = new Map<Server, Socket>();

/** One request at a time, on a connection that is kept. */
export function rpc<Result>(server: Server, method: string, params: object): Promise<Result> {
  if (!idle.get(server)?.writable)
    idle.set(
      server,
      open(server).on('error', () => {}),
    );
  const socket = idle.get(server)!;
  let received = '';
  post(socket, method, params);
  return new Promise((resolve, reject) => {
    const cutOff = (): void => reject(new Error(`${method} got no whole reply: ${received}`));
    socket.on('close', cutOff);
    socket.removeAllListeners('data').on('data', (chunk: string) => {
      const result = resultIn<Result>((received += chunk));
      if (!result) return;
      socket.off('close', cutOff);
      resolve(result);
    });
  });
}

/** One request, and the check of its result. */
export interface Exchange<Result = never> {
  method: string;
  params: object;
  check(this: void, result: Result): boolean;
}

function echo(count: number): Exchange<{ task: Task }> {
  const text = `hello ${count}`;
  return {
    method: 'SendMessage',
    params: messageOf(text),
    check: ({ task }) => task.status.state === 'TASK_STATE_COMPLETED' && task.artifacts?.[0]?.parts[0]?.text === text,
  };
}

function sendUntil(
  socket: Socket,
  next: (count: number) => Exchange,
  deadline: number,
  latencies: number[],
): Promise<void> {
  let [received, sentAt] = ['', 0];
  let exchange: Exchange;
  function send(): void {
    [received, exchange, sentAt] = ['', next(latencies.length), performance.now()];
    post(socket, exchange.method, exchange.params);
  }
  send();
  return new Promise((resolve, reject) => {
    socket.on('close', () => reject(new Error(`${exchange.method} got no whole reply: ${received}`)));
    socket.on('error', reject).on('data', (chunk: string) => {
      const result = resultIn<never>((received += chunk));
      if (result === undefined) return;
      assert.ok(exchange.check(result), received);
      latencies.push(performance.now() - sentAt);
      if (performance.now() < deadline) send();
      else resolve(void socket.end());
    });
  });
}

export type Load = { perSecond: number; p50: number; p99: number; cpuUs: number; count: number };

/** Requests, by default blocking SendMessage, on keep-alive connections spread over the servers. Every reply is checked. */
export async function sendLoad(
  servers: Server[],
  {
    connections = 32,
    ms = 1000,
    next = echo,
  }: { connections?: number; ms?: number; next?: (count: number) => Exchange } = {},
): Promise<Load> {
  const cpu = async (): Promise<number> =>
    (await Promise.all(servers.map((server) => server.figures()))).reduce((sum, { cpuUs }) => sum + cpuUs, 0);
  const [cpuBefore, began, latencies] = [await cpu(), performance.now(), [] as number[]];
  await Promise.all(
    Array.from({ length: connections }, (_, index) =>
      sendUntil(open(servers[index % servers.length]!), next, began + ms, latencies),
    ),
  );
  const count = latencies.length;
  const perSecond = (count / (performance.now() - began)) * 1000;
  return {
    perSecond,
    p50: percentile(latencies, 0.5),
    p99: percentile(latencies, 0.99),
    cpuUs: ((await cpu()) - cpuBefore) / count,
    count,
  };
}

/** Opens a stream, and gives what has come with its first event. */
export function firstEvent(socket: Socket, method: string, params: object): Promise<string> {
  post(socket, method, params);
  return new Promise((resolve, reject) => {
    let received = '';
    const read = (chunk: string): void => {
      if (!/\ndata: .*"task"/.test((received += chunk))) return;
      socket.off('data', read);
      resolve(received);
    };
    socket
      .on('data', read)
      .on('error', reject)
      .on('close', () => reject(new Error(`The stream gave no task: ${received}`)));
  });
}
