import { hash } from 'node:crypto';
import { checkOptionNames, defineTool, errorResult, type Scope, type ToolSource } from '@ferrule/core';
import { folderNoteStore, memoryNoteStore, type NoteStore } from './note-store.ts';

export interface NotesOptions {
  /** Where notes are kept. With neither this nor `store` they last as long as the process. */
  folder?: string;
  /** Your own storage, as replicas need. It wins over `folder`. */
  store?: NoteStore;
  /** How much may be kept. */
  limits?: {
    /** The most notes for each caller. Default 200. */
    notes?: number;
    /** The longest note. Default 1,000. */
    noteChars?: number;
  };
}

/** A plain caller keeps the name under which earlier releases stored their notes. */
function ownerOf({ caller, tenant, endUser }: Scope = {}): string {
  if (tenant || endUser) return JSON.stringify([caller?.id ?? null, tenant || null, endUser || null]);
  return caller ? `caller:${caller.id}` : 'anonymous';
}

/**
 * Lets an agent keep notes across conversations. Each caller, tenant and end user has their own; runs with none of
 * these share one set.
 *
 * @example
 * createAgent({ name, description, model, tools: [createNotes({ folder: 'notes' })] });
 */
export function createNotes(options: NotesOptions = {}): ToolSource {
  checkOptionNames('createNotes', options, ['folder', 'store', 'limits']);
  checkOptionNames('`limits`', options.limits, ['notes', 'noteChars']);
  const store = options.store ?? (options.folder ? folderNoteStore(options.folder) : memoryNoteStore());
  const { notes: maxNotes = 200, noteChars = 1000 } = options.limits ?? {};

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
    async forget(scope) {
      for (const { id } of await store.list(ownerOf(scope))) await store.delete(ownerOf(scope), id);
    },
    // With the request, not in the system prompt, which must not change when a note is saved in mid-run.
    async augment(_request, scope) {
      const notes = (await store.list(ownerOf(scope))).toSorted((a, b) => a.savedAt.localeCompare(b.savedAt));
      const lines = notes.map(({ id, text }) => `${id}: ${JSON.stringify(text)}`);
      return notes.length > 0 ? [{ type: 'text', text: `Your notes on this user, by id:\n${lines.join('\n')}` }] : [];
    },
  };
}
