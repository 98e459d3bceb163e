// The agent whose stored tasks are kept in the dumps beside this file. Each release that changes the schema adds one:
//   node --conditions=@ferrule/source agent.ts NEW_FILE.sql
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createA2AServer } from '@ferrule/a2a-server';
import { startPostgres } from '@ferrule/check-helpers/postgres';
import { postgresStore } from '../../src/index.ts';

export const say = (text, taskId) => ({ message: { messageId: text, role: 'ROLE_USER', taskId, parts: [{ text }] } });

export const BUYER = { caller: { id: 'buyer' } };
export const LARGE = 'large '.repeat(1500);

/** From version 2 on: a journal, a large string, a posting and a wake-up. */
async function tender(turn) {
  if (turn.woken) return turn.complete(JSON.stringify([turn.state, (await turn.readMail(0))[0].reply]));
  const bids = Array.from({ length: 2000 }, (_, index) => index);
  await turn.save({ terms: LARGE, bids });
  const post = [{ id: 'award', topic: 'managers', content: 'Award it?' }];
  await turn.requireAuth('Waiting.', { terms: LARGE, bids: [...bids, 2000] }, { post, wakeAt: new Date('2200-01-01') });
}

export function startAgent(url) {
  return createA2AServer({
    card: { name: 'Sourcing', description: 'Finds suppliers' },
    store: postgresStore(url, { schema: 'released' }),
    async handler(turn) {
      if (turn.caller) return tender(turn);
      await turn.artifact({ artifactId: 'notes', parts: [{ text: turn.text }] }, { append: true });
      await (turn.state
        ? turn.complete(`${turn.state.part} for ${turn.text}`)
        : turn.ask('Where to?', { part: turn.text }));
    },
  });
}

if (process.argv[1] === import.meta.filename) {
  const { url, remove } = await startPostgres();
  const { service, close } = await startAgent(url);
  await service.sendMessage(say('Oslo', (await service.sendMessage(say('bolts'))).task.id));
  await service.sendMessage(say('nuts'));
  await service.sendMessage(say('tender'), BUYER);
  await close();
  const dump = execFileSync('pg_dump', ['--schema=released', '--inserts', '--no-owner', url], { encoding: 'utf8' });
  remove();
  // Without comments and psql's own commands, so that it runs as one query.
  writeFileSync(process.argv[2], dump.replace(/^(--|\\).*\n/gm, '').replace(/\n{3,}/g, '\n\n'));
}
