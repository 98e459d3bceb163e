// A task that waits for an answer outlives its server: a second one takes it up from the SQLite file.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createA2AServer } from '@ferrule/a2a-server';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';

const folder = await mkdtemp(join(tmpdir(), 'ferrule-a2a-server-'));

let taskId: string | undefined;
for (const text of ['Oslo', 'Friday']) {
  const server = await createA2AServer<{ city: string }>({
    card: { name: 'Rooms', description: 'Books meeting rooms' },
    store: sqliteStore(join(folder, 'tasks.db')),
    handler: (turn) =>
      turn.state
        ? turn.complete(`A room in ${turn.state.city} on ${turn.text}.`)
        : turn.ask('Which day?', { city: turn.text }),
  });
  const { task } = await server.service.sendMessage(
    { message: { messageId: crypto.randomUUID(), role: 'ROLE_USER', taskId, parts: [{ text }] } },
    {},
  );
  taskId = task?.id;
  console.log(task?.status.state, task?.status.message?.parts[0]?.text);
  await server.close();
}
await rm(folder, { recursive: true });
