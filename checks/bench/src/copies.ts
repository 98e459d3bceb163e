// Fills a store quickly: one real task's writes are recorded, and then made again with new ids.
import type { TaskStore, TaskWrite } from '@ferrule/a2a-server';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import { start } from './servers/served.ts';
import type { ServerConfig } from './servers/subject.ts';

const UUID = /([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})/;
const TASKS_AT_ONCE = 2000;

/** The writes of one task. Its ids are at the odd places of the JSON's pieces. */
export type Recording = string[];

export async function recordTask(filling: ServerConfig['filling']): Promise<Recording> {
  const writes: TaskWrite[] = [];
  const recording: TaskStore = {
    async open(options) {
      const connection = await sqliteStore(':memory:').open(options);
      const write = connection.write.bind(connection);
      return Object.assign(connection, { write: (change: TaskWrite) => (writes.push(change), write(change)) });
    },
  };
  const subject = await start({ kind: 'served', filling }, recording);
  await subject.fill!(0, 1);
  await subject.close!();
  // No turn is handed out for a copy, so its fence moves once less.
  return JSON.stringify(writes.map((write) => (write.create ? write : { ...write, fence: 1 }))).split(UUID);
}

/** The ids keep their first part and count up, so they grow with time as the server's own do. */
function copyOf(recording: Recording, number: number): TaskWrite[] {
  const count = number.toString(16).padStart(12, '0');
  const pieces = recording.map((piece, index) => (index % 2 === 1 ? piece.slice(0, -12) + count : piece));
  return JSON.parse(pieces.join('')) as TaskWrite[];
}

/** Adds so many tasks, from each recording in turn. */
export async function fillWithCopies(file: string, recordings: Recording[], count: number): Promise<void> {
  const connection = await sqliteStore(file).open({ agentName: 'worker' });
  async function add(number: number): Promise<void> {
    for (const write of copyOf(recordings[number % recordings.length]!, number)) {
      const { type } = await connection.write(write);
      if (type !== 'written') throw new Error(`A copy's write gave a ${type}.`);
    }
  }
  for (let from = 0; from < count; from += TASKS_AT_ONCE)
    await Promise.all(Array.from({ length: Math.min(TASKS_AT_ONCE, count - from) }, (_, index) => add(from + index)));
  await connection.close();
}
