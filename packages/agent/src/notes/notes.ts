import { hash } from 'node:crypto';
import { defineTool, errorResult, type Scope, type ToolSource } from '@ferrule/core';
import { folderNoteStore, memoryNoteStore, type NoteStore } from './note-store.ts';

export interface NotesOptions {
  /** Where notes are kept. With neither this nor `store` they last as long as the process. */
  folder?: string;
  store?: NoteStore;
  limits?: {
    /** For each caller. Default 200. */
    notes?: number;
    /** Default 1,000. */
    noteChars?: number;
  };
}

/** Lets an agent keep notes across conversations. Each caller has their own; runs with no caller share one set. */
export function createNotes(options: NotesOptions = {}): ToolSource {
  const store = options.store ?? (options.folder ? folderNoteStore(options.folder) : memoryNoteStore());
  const { notes: maxNotes = 200, noteChars = 1000 } = options.limits ?? {};
  const ownerOf = (scope?: Scope): string => (scope?.caller ? `caller:${scope.caller.id}` : 'anonymous');

  const tools = [
    defineTool({
      name: 'save_note',
      description:
        'Keep one short fact about this user, such as a preference, for later conversations. Never keep a secret.',
      input: {
        type: 'object',
        properties: { text: { type: 'string', minLength: 1, maxLength: noteChars } },
        required: ['text'],
      },
      repeatable: true,
      async run(input, context) {
        const text = input.text as string;
        // The id comes from the text, so saving twice keeps one note.
        const id = hash('sha256', text).slice(0, 10);
        const others = (await store.list(ownerOf(context))).filter((note) => note.id !== id);
        if (others.length >= maxNotes)
          return errorResult(`There are ${maxNotes} notes, which is the limit. Delete one first.`);
        await store.put(ownerOf(context), { id, text, savedAt: new Date().toISOString() });
        return `Saved as note ${id}.`;
      },
    }),
    defineTool({
      name: 'delete_note',
      description: 'Delete a note that is wrong or out of date.',
      input: { type: 'object', properties: { id: { type: 'string', pattern: '^[0-9a-f]{10}$' } }, required: ['id'] },
      repeatable: true,
      async run({ id }, context) {
        await store.delete(ownerOf(context), id as string);
        return `Note ${id as string} is gone.`;
      },
    }),
  ];

  return {
    tools: async () => tools,
    // With the request, not in the system prompt, which must not change when a note is saved in mid-run.
    async augment(_request, scope) {
      const notes = (await store.list(ownerOf(scope))).toSorted((a, b) => a.savedAt.localeCompare(b.savedAt));
      const lines = notes.map(({ id, text }) => `${id}: ${JSON.stringify(text)}`);
      return notes.length > 0 ? [{ type: 'text', text: `Your notes on this user, by id:\n${lines.join('\n')}` }] : [];
    },
  };
}
