// Two replicas share one database. One asks a question and shuts down; the other takes the answer.
import { postgresStore } from '@ferrule/a2a-postgres';
import { createA2AServer, type A2AServer } from '@ferrule/a2a-server';
import { startPostgres } from '@ferrule/check-helpers/postgres';

// A throwaway cluster. Your own program would take its database's URL from its settings.
const database = await startPostgres();

function startReplica(name: string): Promise<A2AServer> {
  return createA2AServer<{ askedBy: string }>({
    card: { name: 'Rooms', description: 'Books meeting rooms' },
    store: postgresStore(database.url),
    handler: (turn) =>
      turn.state
        ? turn.complete(`${turn.text}: asked by ${turn.state.askedBy}, booked by ${name}.`)
        : turn.ask('Which day?', { askedBy: name }),
  });
}

try {
  const replicas = [await startReplica('north'), await startReplica('south')];
  let taskId: string | undefined;
  for (const [index, text] of ['A room, please', 'Friday'].entries()) {
    const { task } = await replicas[index]!.service.sendMessage(
      { message: { messageId: crypto.randomUUID(), role: 'ROLE_USER', taskId, parts: [{ text }] } },
      {},
    );
    taskId = task?.id;
    console.log(task?.status.state, task?.status.message?.parts[0]?.text);
    await replicas[index]!.close();
  }
} finally {
  database.remove();
}
