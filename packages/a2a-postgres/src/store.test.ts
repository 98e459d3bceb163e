import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { postgresStore } from './index.ts';

test.each(['a"; DROP', 'Upper', '1st', ''])('the schema %j is refused', (schema) => {
  expect(() => postgresStore('postgres://127.0.0.1/x', { schema })).toThrow('`schema` must be');
});

test('a misspelt option is refused', () => {
  expect(() => postgresStore('postgres://127.0.0.1/x', { shema: 'mine' })).toThrow('Unknown option `shema`');
});

test('a database that cannot be reached is said so, without the password', async () => {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const error = await postgresStore(`postgres://me:hunter2@127.0.0.1:${server.address().port}/x`)
    .open({})
    .catch((thrown) => thrown);
  expect(error.message).toMatch(/^The PostgreSQL store cannot be opened: \w/);
  expect(error.stack).not.toContain('hunter2');
});
