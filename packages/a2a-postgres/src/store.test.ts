import { once } from 'node:events';
import { createServer } from 'node:net';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { configOf } from './config.ts';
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

test.each([
  ['?sslmode=no-verify', { rejectUnauthorized: true }, { rejectUnauthorized: true }],
  ['?sslmode=no-verify&application_name=a', { ca: 'mine' }, { rejectUnauthorized: false, ca: 'mine' }],
  ['?ssl=true', { ca: 'mine' }, { ca: 'mine' }],
  ['?sslmode=no-verify', true, { rejectUnauthorized: false }],
  ['', { ca: 'mine' }, { ca: 'mine' }],
])('the URL %j and the option %j give the TLS settings %j', (query, ssl, expected) => {
  const config = configOf({ url: `postgres://127.0.0.1/x${query}`, connections: 1, ssl });
  expect(new pg.Client(config).ssl).toEqual(expected);
});

test.each([
  ['disable', { rejectUnauthorized: true }],
  ['verify-full', false],
])('sslmode=%s with the option %j is refused', (mode, ssl) => {
  expect(() => postgresStore(`postgres://127.0.0.1/x?sslmode=${mode}`, { ssl })).toThrow('disagree');
});
