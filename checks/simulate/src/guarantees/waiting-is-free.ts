import { nameOf } from '../ledger/excuses.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { isOpen } from '../ledger/tasks.ts';
import { SECOND, sleep } from '../machine/clock.ts';
import type { Disk } from '../machine/disk.ts';

/** Once nothing has gone wrong or been answered for a while, no task holds a turn for a whole minute. */
export async function watchHeldTurns(ledger: Ledger, servers: { disk: Disk }[]): Promise<void> {
  // A task that has ended is listed only for its cancel hook, whose backoff holds no turn.
  const busyNow = (): string[] =>
    servers.flatMap(({ disk }) => disk.busyTasks()).filter((id) => isOpen(ledger.tasks.get(id)));
  let held = busyNow();
  for (let look = 0; look < 10 && held.length > 0; look++) {
    await sleep(7 * SECOND);
    held = busyNow().filter((id) => held.includes(id));
  }
  for (const id of held) ledger.violate('Waiting is free', `${nameOf(ledger.tasks.get(id))} holds a turn to wait.`);
}

/** Only a crash that finds a task at work counts against it. */
export function* waitingIsFree(ledger: Ledger): Iterable<string> {
  for (const task of ledger.tasks.all()) {
    if (!task.statusText.includes('"text":"The work was cut off by a crash')) continue;
    const crashes = ledger.all('crashed').filter(({ busyTasks }) => busyTasks.includes(task.id)).length;
    if (crashes < task.node.hosting!.turnCrashes) yield `${nameOf(task)} was given up after ${crashes} crashes.`;
  }
}
