import { createA2AServer } from '@ferrule/a2a-server';
import pg from 'pg';

export async function query(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

export async function serve({ onTestFinished }, store, handler, options = {}) {
  const server = await createA2AServer({ card: { name: 'a', description: 'a' }, store, handler, ...options });
  onTestFinished(() => server.close({ graceMs: 0 }));
  return server;
}

export function say(text, message = {}, configuration = {}) {
  return {
    message: { messageId: crypto.randomUUID(), role: 'ROLE_USER', parts: [{ text }], ...message },
    configuration,
  };
}
