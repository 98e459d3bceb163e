export { createAgent, type Agent, type AgentInput, type AgentOutput } from './agent.ts';
export type { Note, NoteStore } from './notes/note-store.ts';
export { createNotes, type NotesOptions } from './notes/notes.ts';
export type { AgentLimits, AgentOptions, CompactionOptions } from './options.ts';
export { checkOutput } from './middleware/check-output.ts';
export type { Middleware, Generate } from './middleware/middleware.ts';
