import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { runSnippet } from './snippets.ts';

type Block = { code: string; cwd: string };

/** The docs name a fixed port, for the reader's sake. The check takes a free one. */
const DOCS_PORT = 'port: 4100';
const DOCS_URL = 'http://127.0.0.1:4100';

async function urlPrintedOn(output: NodeJS.ReadableStream): Promise<string | undefined> {
  for await (const line of createInterface({ input: output })) {
    const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
    if (url) return url;
  }
  return undefined;
}

/** Starts a `ts server` block, checks that it is healthy, and runs its `ts client` blocks against it in order. */
export async function runServerBlock({ code, cwd }: Block, clients: Block[]): Promise<void> {
  writeFileSync(join(cwd, 'server.mts'), code.replace(DOCS_PORT, 'port: 0'));
  // The environment is bare, so that no key of this machine can be used.
  const server = spawn(process.execPath, ['server.mts'], {
    cwd,
    env: { PATH: process.env.PATH },
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 60_000,
  });
  const closed = once(server, 'close');
  try {
    const url = await urlPrintedOn(server.stdout);
    server.stdout.resume();
    if (!url) throw new Error('The server ended without printing its URL.');
    const health = await fetch(`${url}/health`);
    if (!health.ok) throw new Error(`The server's /health gave ${health.status}.`);
    for (const client of clients) {
      writeFileSync(join(client.cwd, 'client.mts'), client.code.replaceAll(DOCS_URL, url));
      await runSnippet(process.execPath, 'client.mts', { cwd: client.cwd, databaseUrl: '' });
    }
  } finally {
    server.kill('SIGKILL');
    await closed;
  }
}
