// The adapter for node:http, which Express also uses.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { TLSSocket } from 'node:tls';
import { A2AError } from '@ferrule/a2a-protocol';
import { SMALL_BODY_BYTES } from './body-budget.ts';
import { KEEP_ALIVE, tooLarge, type HttpReply, type HttpRequest, type StreamBody } from './request-reply.ts';
import { isLoopback } from './origins.ts';

function readBody(incoming: IncomingMessage, limitBytes: number, makeRoom: () => Promise<void>): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    if (Number(incoming.headers['content-length']) > limitBytes) return reject(tooLarge(limitBytes));
    const cutOff = (): void => stop(new A2AError('INVALID_REQUEST', 'The request was cut off.'));
    const chunks: Buffer[] = [];
    let size = 0;
    let room: Promise<unknown> | undefined;
    /** The listeners hold the body, which would otherwise live as long as a stream that answers it. */
    const detach = (): unknown => incoming.off('data', add).off('end', end).off('error', cutOff);
    function stop(error: unknown): void {
      detach();
      // The rest is read and dropped, so that the client gets to see the refusal.
      incoming.resume();
      reject(error);
    }
    function add(chunk: Buffer): void {
      size += chunk.length;
      if (size > limitBytes) return stop(tooLarge(limitBytes));
      chunks.push(chunk);
      if (size <= SMALL_BODY_BYTES || room) return;
      incoming.pause();
      room = makeRoom().then(() => incoming.resume(), stop);
    }
    function end(): void {
      detach();
      const finish = (): void => resolve(chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks.splice(0)));
      // A paused stream still ends, if its last chunk was the one that paused it.
      if (room) void room.then(finish);
      else finish();
    }
    if (incoming.destroyed) cutOff();
    else incoming.on('data', add).on('end', end).on('error', cutOff);
  });
}

export function checkedUrl(url: string): string {
  const parsed = URL.parse(url);
  if (!parsed) throw new A2AError('INVALID_REQUEST', 'The request has no valid Host header.');
  return parsed.origin + parsed.pathname.replace(/\/$/, '');
}

export function fromNode(incoming: IncomingMessage, response: ServerResponse): HttpRequest {
  const { url = '/', method = 'GET', headers, socket } = incoming;
  const mark = url.indexOf('?');
  return {
    method,
    url,
    headers,
    path: mark < 0 ? url : url.slice(0, mark),
    query: mark < 0 ? '' : url.slice(mark + 1),
    remoteAddress: socket.remoteAddress,
    isLocal: isLoopback(socket.localAddress),
    baseUrl: () => checkedUrl(`${(socket as TLSSocket).encrypted ? 'https' : 'http'}://${headers.host ?? ''}`),
    body: (limitBytes, makeRoom) => readBody(incoming, limitBytes, makeRoom),
    onDisconnect: (listener) => (response.destroyed ? listener() : void response.on('close', listener)),
  };
}

async function pipe(response: ServerResponse, body: StreamBody): Promise<void> {
  let resume: (() => void) | undefined;
  const keepAlive =
    body.keepAliveMs && setInterval(() => response.writableNeedDrain || response.write(KEEP_ALIVE), body.keepAliveMs);
  response.on('drain', () => resume?.());
  response.on('close', () => {
    body.close();
    resume?.();
  });
  try {
    if (response.destroyed) return;
    // Corked, so that the headers share a packet with an event that is ready.
    const { socket } = response;
    socket?.cork();
    response.flushHeaders();
    process.nextTick(() => socket?.uncork());
    for (let chunk; (chunk = await body.next()) !== undefined;) {
      if (response.destroyed) break;
      if (!response.write(chunk)) await new Promise<void>((resolve) => (resume = resolve));
      // An idle stream must not keep its last chunk alive.
      chunk = undefined;
    }
    response.end();
  } catch {
    response.destroy();
  } finally {
    clearInterval(keepAlive);
    body.close();
  }
}

export function toNode(response: ServerResponse, { status, headers, body }: HttpReply): void {
  if (typeof body === 'string') headers['content-length'] = String(Buffer.byteLength(body));
  try {
    response.writeHead(status, headers);
  } catch {
    // Other middleware has answered already, or a route gave a header that HTTP cannot carry.
    if (typeof body === 'object') body.close();
    if (!response.writableEnded) response.destroy();
    return;
  }
  if (typeof body === 'object') void pipe(response, body);
  else response.end(body);
}
