import { textOf, type Model } from '@ferrule/core';
import { standIn } from './rules.ts';

/** Saves what follows "Remember:", and otherwise quotes the notes that it is shown. */
export const noteTaker: Model = standIn(({ system, said, results: [result] }) => {
  if (result) return result.isError ? textOf(result.content) : 'Noted.';
  const text = /Remember: (.+)/.exec(said.at(-1)!)?.[1];
  if (text) return { name: 'save_note', input: { text } };
  const notes = [system, ...said].join('\n').match(/\bI (like|prefer) [^.]+/g);
  return notes ? `You told me: ${notes.join('; ')}.` : 'I have no note on that.';
});
