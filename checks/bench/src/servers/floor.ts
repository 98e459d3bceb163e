import type { ServerResponse } from 'node:http';
import { DatabaseSync } from 'node:sqlite';
import express from 'express';
import type { ServerConfig, Subject } from './subject.ts';

type Request = { id: number; method: string; params: { message: { parts: unknown[] } } };

function answer({ id, params: { message } }: Request): string {
  const task = {
    id: crypto.randomUUID(),
    status: { state: 'TASK_STATE_COMPLETED' },
    history: [message],
    artifacts: [{ artifactId: 'a', parts: message.parts }],
  };
  return JSON.stringify({ jsonrpc: '2.0', id, result: { task } });
}

/** One insert for each request, committed in groups. */
function storing(path: string): (text: string, done: () => void) => void {
  const database = new DatabaseSync(path);
  database.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; CREATE TABLE tasks (body TEXT)');
  const insert = database.prepare('INSERT INTO tasks VALUES (?)');
  const waiting: (() => void)[] = [];
  function commit(): void {
    database.exec('COMMIT');
    for (const done of waiting.splice(0)) done();
  }
  return (text, done) => {
    if (waiting.push(done) === 1) {
      database.exec('BEGIN');
      setImmediate(commit);
    }
    insert.run(text);
  };
}

/** The least that any server must do: parse the request, and answer it. */
export async function start(config: ServerConfig): Promise<Subject> {
  const store = config.sqlite ? storing(config.sqlite) : (_text: string, done: () => void) => done();
  function reply(response: ServerResponse, request: Request): void {
    if (request.method === 'SubscribeToTask') return void response.write('data: {"task":{}}\n\n');
    const text = answer(request);
    store(text, () => response.setHeader('content-type', 'application/json').end(text));
  }
  if (config.express)
    return { endpoint: express().use(express.json(), (request, response) => reply(response, request.body as Request)) };
  return {
    endpoint(request, response) {
      const chunks: Buffer[] = [];
      request
        .on('data', (chunk: Buffer) => chunks.push(chunk))
        .on('end', () => reply(response, JSON.parse(Buffer.concat(chunks).toString()) as Request));
    },
  };
}
