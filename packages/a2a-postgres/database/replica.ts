// One replica of a small agent. It prints its URL, then a line for each thing that it does.
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { createA2AServer, type Turn } from '@ferrule/a2a-server';
import { postgresStore } from '../src/index.ts';

/** Blocks the event loop for longer than a heartbeat may be missing, in the middle of a save's transaction. */
async function block(turn: Turn<string>): Promise<void> {
  console.log('blocking');
  const saving = turn.save('saved');
  for (let count = 0; count < 4; count++) await setImmediate();
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 16_000);
  await saving;
  await turn.artifact({ parts: [{ text: `attempt ${turn.attempt}` }] });
}

const server = await createA2AServer<string>({
  card: { name: 'worker', description: 'Works until it is told to stop' },
  store: postgresStore(process.argv[2]!, {
    schema: process.argv[3],
    ...(process.argv[4] === 'impatient' && { maxBlockMs: 1 }),
  }),
  recover: 'repeat',
  async handler(turn) {
    if (turn.text === 'block' && turn.attempt > 1) return turn.artifact({ parts: [{ text: 'repeated' }] });
    if (turn.state !== undefined) return turn.artifact({ parts: [{ text: `${turn.state}, then ${turn.text}` }] });
    if (turn.text === 'ask') return turn.ask('Well?', 'asked');
    if (turn.text === 'sleep') return turn.sleep!(new Date(Date.now() + 3000), 'slept');
    if (turn.text === 'block') return block(turn);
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
