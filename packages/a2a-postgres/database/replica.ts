// One replica of a small agent. It prints its URL, then a line for each thing that it does.
import { once } from 'node:events';
import { createA2AServer } from '@ferrule/a2a-server';
import { postgresStore } from '../src/index.ts';

const server = await createA2AServer<string>({
  card: { name: 'worker', description: 'Works until it is told to stop' },
  store: postgresStore(process.argv[2]!, { schema: process.argv[3] }),
  recover: 'repeat',
  async handler(turn) {
    if (turn.state !== undefined) return turn.artifact({ parts: [{ text: `${turn.state}, then ${turn.text}` }] });
    if (turn.text === 'ask') return turn.ask('Well?', 'asked');
    await turn.save('saved');
    console.log('working');
    await Promise.race([once(turn.signal, 'abort'), once(process.stdin, 'data')]);
    if (process.argv[4] === 'stubborn')
      console.log(
        await turn.save('stale').then(
          () => 'stored',
          () => 'refused',
        ),
      );
  },
  onCancel: ({ state }) => console.log(`cancelled ${state}`),
});
process.on('SIGTERM', () => void server.close().then(() => process.exit()));
console.log((await server.listen()).url);
