import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';

function start(...args) {
  const child = spawn(process.execPath, [join(import.meta.dirname, '../bin/trip-planner.js'), ...args], {
    env: { NO_COLOR: '1' },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  onTestFinished(() => child.kill('SIGKILL'));
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]).then(
    ([stdout, stderr, [code]]) => ({ stdout, stderr, code }),
  );
  return { child, ended };
}

test('with no terminal it takes the defaults, declines the booking and ends in the total', async () => {
  const { stdout, stderr, code } = await start().ended;
  expect(code).toBe(0);
  expect(stderr).toMatch(/no language model[^]*sample data[^]*plan_trip › travel › inventory__search_flights/);
  expect(stdout).toMatch(/SFO to HNL[^]*Not booked[^]*Day 5:/);
  expect(Number(/\nTotal: \$(\d+)\n$/.exec(stdout)[1])).toBeLessThanOrEqual(3000);
});

test('Ctrl-C while a real model is thinking cancels and exits', async () => {
  const model = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => model.close().closeAllConnections());
  await once(model, 'listening');
  const { child, ended } = start(
    '--model',
    'openai-compatible:m',
    '--base-url',
    `http://127.0.0.1:${model.address().port}`,
  );
  await once(model, 'request');
  child.kill('SIGINT');
  expect(await ended).toMatchObject({ code: 130, stderr: expect.stringContaining('Cancelled') });
});

test('an amount that the shell cut short is not replaced by another', async () => {
  expect(await start('3 days in Hawaii for ,700').ended).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('single quotes'),
  });
});

test('a run with no plan says so, and exits with 1', async () => {
  expect(await start('Hello, make it cheaper').ended).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/✗ planner[^]*No plan was made/),
  });
});
