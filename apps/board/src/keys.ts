// A request whose reply was lost can be sent again under the same key, and then acts once.
import { hash } from 'node:crypto';
import { Refusal } from './model.ts';
import { text, type Operation } from './operation.ts';

const KEPT_MS = 86_400_000;

const key = text(100)
  .min(1)
  .optional()
  .describe('Any unique text. For a day, the same call with the same key gives the first reply and does nothing more');

/** An operation that also takes a `key`. Its replies are stored, so they must hold no secret. */
export function withKey(name: string, definition: Operation): Operation {
  return {
    ...definition,
    input: definition.input.extend({ key }),
    run({ key: given, ...input }, member, store) {
      if (typeof given !== 'string') return definition.run(input, member, store);
      store.all('DELETE FROM requests WHERE at < ?', store.time(-KEPT_MS));
      const digest = hash('sha256', JSON.stringify([name, input]));
      const select = 'SELECT digest, reply FROM requests WHERE member = ? AND key = ?';
      const [earlier] = store.all<{ digest: string; reply: string }>(select, member.name, given);
      if (earlier?.digest === digest) return JSON.parse(earlier.reply) as object;
      if (earlier) throw new Refusal('conflict', 'An earlier request with this key went through, with other input.');
      const reply = definition.run(input, member, store);
      const insert = 'INSERT INTO requests (member, key, at, digest, reply) VALUES (?, ?, ?, ?, ?)';
      store.all(insert, member.name, given, store.time(), digest, JSON.stringify(reply));
      return reply;
    },
  };
}
