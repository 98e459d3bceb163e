import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';

test('a script ends when the process that runs it is killed', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const host = fork(new URL('../fixtures/host.ts', import.meta.url), [server.address().port], {
    execArgv: ['--conditions=@ferrule/source'],
  });
  const [socket] = await once(server, 'connection');
  onTestFinished(() => void (socket.destroy(), server.close()));
  socket.on('error', () => {}).resume();
  host.kill('SIGKILL');
  await expect.poll(() => socket.destroyed, { timeout: 10_000 }).toBe(true);
});
