// Which of the waiting writes share the next transaction.
import type { TaskWrite, WriteResult } from '@ferrule/a2a-server';

const WRITES_AT_ONCE = 256;
/** In characters. A larger write gets a group with only small ones beside it. */
const GROUP_SIZE = 4 * 1024 * 1024;

export interface PendingWrite {
  write: TaskWrite;
  resolve(result: WriteResult): void;
  reject(error: unknown): void;
}

function sizeOf({
  events,
  outline = [],
  state,
  turn,
  enqueue,
  cancel,
  journal,
  mail,
  post = [],
  blobs = [],
}: TaskWrite): number {
  const input = turn?.type === 'start' ? turn.input : undefined;
  const texts = [
    ...events,
    ...outline,
    state,
    input,
    enqueue,
    cancel,
    journal?.text,
    mail,
    ...[...post, ...blobs].map(({ text }) => text),
  ];
  return texts.reduce((sum: number, text) => sum + (text?.length ?? 0), 0);
}

/**
 * Splits off the next group. The oldest write is always in it, and later ones if they fit, so small writes pass a line
 * of large ones. The writes of one task keep their order.
 */
export function nextGroup(waiting: PendingWrite[]): { group: PendingWrite[]; rest: PendingWrite[] } {
  const group = waiting.slice(0, 1);
  const passedOver: PendingWrite[] = [];
  const heldTasks = new Set<string>();
  let room = GROUP_SIZE;
  let index = 1;
  for (; index < waiting.length && group.length < WRITES_AT_ONCE; index++) {
    const pending = waiting[index] as PendingWrite;
    const size = sizeOf(pending.write);
    if (size <= room && !heldTasks.has(pending.write.taskId)) {
      group.push(pending);
      room -= size;
    } else {
      passedOver.push(pending);
      heldTasks.add(pending.write.taskId);
    }
  }
  // In one order on every replica, so that groups seldom wait for each other's rows.
  group.sort(({ write: a }, { write: b }) => Number(a.taskId > b.taskId) - Number(a.taskId < b.taskId));
  return { group, rest: passedOver.concat(waiting.slice(index)) };
}
