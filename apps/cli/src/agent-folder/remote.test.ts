import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { connect } from '@ferrule/a2a-client';
import { textOf } from '@ferrule/a2a-protocol';
import { createA2AServer } from '@ferrule/a2a-server';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { workspace } from '../fixtures/cli.ts';

const MODEL = `export default { name: 'delegator', async generate({ system, messages, tools = [] }) {
  const [last] = messages.at(-1).content;
  const part = last.type === 'tool-result' ? last.content[0]
    : tools.length ? { type: 'tool-call', id: 'c', name: tools[0].name, input: { message: 'go' } }
    : { type: 'text', text: system };
  return { message: { role: 'assistant', content: [part] } };
} };`;

/** Keeps its port while it is down. Its store is durable, since only such an agent is sent a message again unasked. */
async function specialist(folder) {
  const agent = await createA2AServer({
    store: sqliteStore(join(folder, 'seats.db')),
    card: { name: 'seats', description: 'Finds seats' },
    handler: (turn) => (turn.state ? turn.artifact({ parts: [{ text: `Seat ${turn.text}` }] }) : turn.ask('Which?', 1)),
  });
  const [handle] = agent.express();
  const state = { isUp: false, missed: [] };
  const server = createServer((request, response) => {
    if (state.isUp) return handle(request, response, () => response.writeHead(404).end());
    state.missed.push(request.method);
    response.writeHead(503).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => agent.close().then(() => server.close().closeAllConnections()));
  return Object.assign(state, { url: `http://127.0.0.1:${server.address().port}` });
}

test('a remote agent that is down is named and picked up later, and a restart without it keeps its question', async () => {
  const { cwd, serve } = workspace();
  const remote = await specialist(cwd);
  writeFileSync(join(cwd, 'model.mjs'), MODEL);
  writeFileSync(join(cwd, 'agent.yaml'), `name: a\ndescription: b\nmodel: ./model.mjs\nagents: ${remote.url}\n`);
  const first = await serve();
  const [line] = await once(createInterface(first.child.stderr), 'line');
  expect(line).toContain(`The agent at ${remote.url} is not available`);
  const client = await connect(first.a2a);
  expect(textOf((await client.send('hi')).task.artifacts[0].parts)).toContain(`${remote.url} is down`);

  remote.isUp = true;
  let task;
  const ask = async () => ({ task } = await client.send('hi')).task.status.state;
  await expect.poll(ask, { timeout: 20_000 }).toBe('TASK_STATE_INPUT_REQUIRED');
  remote.isUp = false;
  first.child.kill('SIGKILL');
  await once(first.child, 'exit');

  const second = await connect((await serve()).a2a);
  const answered = second.send({ taskId: task.id, parts: [{ text: '12A' }] });
  await expect.poll(() => remote.missed, { timeout: 20_000 }).toContain('POST');
  remote.isUp = true;
  expect(textOf((await answered).task.artifacts[0].parts)).toBe('Seat 12A');
});
