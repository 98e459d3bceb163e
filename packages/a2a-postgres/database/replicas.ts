import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { connect } from '@ferrule/a2a-client';

export const startReplica = (context, ...args) =>
  startScript(context, join(import.meta.dirname, 'replica.ts'), ...args);

export async function startScript({ onTestFinished }, script, ...args) {
  const child = spawn(process.execPath, ['--conditions=@ferrule/source', script, ...args], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const lines = [];
  const exited = new AbortController();
  child.on('exit', () => exited.abort());
  const [url] = await once(
    createInterface(child.stdout).on('line', (line) => lines.push(line)),
    'line',
    { signal: exited.signal },
  );
  return { child, lines, client: await connect(url) };
}

export const begin = async ({ client }, text) =>
  (await client.send({ message: { parts: [{ text }] }, configuration: { returnImmediately: true } })).task;

export const PATIENTLY = { timeout: 60_000, interval: 100 };
