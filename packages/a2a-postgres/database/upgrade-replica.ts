// A replica that runs on any release. Its answers name the one that ran the turn. Arguments: URL, schema, its name.
import { once } from 'node:events';
import { createA2AServer } from '@ferrule/a2a-server';
import { postgresStore } from '../src/index.ts';

const [url, schema, name] = process.argv.slice(2);

const server = await createA2AServer<{ text: string }>({
  card: { name: 'worker', description: 'Says who ran it' },
  store: postgresStore(url!, { schema }),
  recover: 'repeat',
  async handler(turn) {
    if (turn.woken && turn.text === 'polling') {
      console.log('polling');
      return once(turn.signal, 'abort');
    }
    if (turn.text === 'polling') return turn.ask('Well?', undefined, { wakeAt: new Date() });
    if (turn.woken) return turn.complete(`woken on ${name}`);
    if (turn.state) return turn.complete(`${turn.state.text.length} characters on ${name}`);
    const state = { text: turn.text };
    if (turn.text === 'quick') return turn.complete(`quick on ${name}`);
    if (turn.text === 'sleep') return turn.sleep!(new Date(Date.now() + 2000));
    if (turn.text === 'expiring') return turn.ask('Well?', state, { wakeAt: new Date(Date.now() + 3_600_000) });
    return turn.ask(`Asked on ${name}`, state);
  },
  checkMessage: schema === 'checked' ? () => {} : undefined,
  onCancel: ({ state }) => console.log(`cancelled ${state?.text.length}`),
});
process.on('SIGTERM', () => void server.close().then(() => process.exit()));
console.log((await server.listen()).url);
