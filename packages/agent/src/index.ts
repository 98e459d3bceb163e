export { createAgent, type Agent } from './agent.ts';
export type { Note, NoteStore } from './note-store.ts';
export { createNotes, type NotesOptions } from './notes.ts';
export type { AgentLimits, AgentOptions, CompactionOptions } from './options.ts';
