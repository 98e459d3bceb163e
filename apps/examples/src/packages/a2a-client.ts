// Speaks to an agent that knows only A2A 0.3, in 1.0 shapes: starts a task, cancels it, and reads a refusal.
import { A2AClientError, connect } from '@ferrule/a2a-client';
import { createA2AServer } from '@ferrule/a2a-server';

// Any A2A agent would do here.
const server = await createA2AServer({
  card: { name: 'Elder', description: 'Always wants to know more' },
  versions: ['0.3'],
  handler: (turn) => turn.ask('Tell me more.'),
});

const client = await connect((await server.listen()).url);
console.log(`${client.card.name} speaks ${client.version} over ${client.binding}`);
const { task } = await client.send('Plan a party');
console.log(task!.status.state, '→', (await client.cancelTask(task!.id)).status.state);
try {
  await client.getTask('no-such-task');
} catch (error) {
  if (!(error instanceof A2AClientError)) throw error;
  console.log(error.outcome, error.reason);
}
await client.close();
await server.close();
