// Most writes of a long turn only save its state. They make no work and no event, so one statement commits them.
import type { TaskNotice, TaskWrite } from '@ferrule/a2a-server';
import type { Database } from './database.ts';
import { escape } from './keys.ts';
import type { Applied } from './writes.ts';

const FIELDS_OF_A_SAVE = new Set(['taskId', 'owner', 'fence', 'events', 'state', 'journal']);

type Row = { new_seq: number | null; new_state: TaskNotice['state'] };

/** A snapshot is not one, as it releases blobs. */
export function isPlainSave(write: TaskWrite): boolean {
  const { events, state, journal } = write;
  if (events.length > 0 || journal?.isSnapshot || (state === undefined && !journal)) return false;
  return Object.entries(write).every(([name, value]) => value === undefined || FIELDS_OF_A_SAVE.has(name));
}

export async function commitSaves(database: Database, saves: TaskWrite[]): Promise<Applied[]> {
  const changes = saves.map(({ taskId, fence, state, journal }) => ({
    id: escape(taskId),
    fence,
    saved_state: state,
    journal_number: journal?.number,
    journal_text: journal?.text,
  }));
  const rows = await database.changeAtOnce<Row>('SELECT * FROM $schema.save_2($1)', [JSON.stringify(changes)]);
  return rows.map(({ new_seq: seq, new_state: state }, index) => {
    if (seq === null) return { result: { type: 'conflict' }, lanes: [] };
    const notice = { seq, fence: saves[index]!.fence, state, events: [] };
    return { result: { type: 'written', seq }, notice, lanes: [] };
  });
}
