import { hash } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readState, type Json } from '@ferrule/core';

export type Note = { id: string; text: string; savedAt: string };

/** `owner` stands for one caller, with their tenant and end user. Putting an id again replaces the note, and deleting an absent one is no error. */
export interface NoteStore {
  list(owner: string): Promise<Note[]>;
  put(owner: string, note: Note): Promise<void>;
  delete(owner: string, id: string): Promise<void>;
}

export function memoryNoteStore(): NoteStore {
  const owners = new Map<string, Map<string, Note>>();
  return {
    list: async (owner) => [...(owners.get(owner)?.values() ?? [])],
    async put(owner, note) {
      owners.set(owner, (owners.get(owner) ?? new Map<string, Note>()).set(note.id, note));
    },
    async delete(owner, id) {
      owners.get(owner)?.delete(id);
    },
  };
}

const FORMAT = { format: 'note', version: 1 };

/** A file for each note, so that processes can share the folder with no lock. */
export function folderNoteStore(root: string): NoteStore {
  const folderOf = (owner: string): string => join(root, hash('sha256', owner));

  async function read(file: string): Promise<Note> {
    const { id, text, savedAt } = readState<typeof FORMAT & Note>(
      JSON.parse(await readFile(file, 'utf8')) as Json,
      FORMAT,
    )!;
    return { id, text, savedAt };
  }

  const unlessMissing = (error: NodeJS.ErrnoException): never[] => {
    if (error.code === 'ENOENT') return [];
    throw error;
  };

  return {
    async list(owner) {
      const names = (await readdir(folderOf(owner)).catch(unlessMissing)).filter((name) => name.endsWith('.json'));
      return (await Promise.all(names.map((name) => read(join(folderOf(owner), name)).catch(unlessMissing)))).flat();
    },
    async put(owner, note) {
      await mkdir(folderOf(owner), { recursive: true, mode: 0o700 });
      const temporary = join(folderOf(owner), `${crypto.randomUUID()}.tmp`);
      await writeFile(temporary, JSON.stringify({ ...FORMAT, ...note }), { flush: true });
      await rename(temporary, join(folderOf(owner), `${note.id}.json`));
    },
    delete: (owner, id) => rm(join(folderOf(owner), `${id}.json`), { force: true }),
  };
}
