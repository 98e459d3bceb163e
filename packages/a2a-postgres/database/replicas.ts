import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { connect } from '@ferrule/a2a-client';

export async function startReplica({ onTestFinished }, ...args) {
  const child = spawn(
    process.execPath,
    ['--conditions=@ferrule/source', join(import.meta.dirname, 'replica.ts'), ...args],
    { stdio: ['pipe', 'pipe', 'inherit'] },
  );
  onTestFinished(() => void child.kill('SIGKILL'));
  const lines = [];
  const [url] = await once(
    createInterface(child.stdout).on('line', (line) => lines.push(line)),
    'line',
  );
  return { child, lines, client: await connect(url) };
}

export const begin = async ({ client }, text) =>
  (await client.send({ message: { parts: [{ text }] }, configuration: { returnImmediately: true } })).task;

export const PATIENTLY = { timeout: 60_000, interval: 100 };
