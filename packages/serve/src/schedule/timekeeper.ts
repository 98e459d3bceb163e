// Each schedule has a timekeeper: a task of the server's own that sleeps until the next tick. So the store keeps the
// time, through restarts and across replicas. A tick's message id is its time, so no tick starts two tasks.
import { isTerminal, TaskFold, textOf, TOOL_EXTENSION, type Task } from '@ferrule/a2a-protocol';
import type { A2AService, Logger, Turn } from '@ferrule/a2a-server';
import { FerruleError, readState, type Json } from '@ferrule/core';
import { digestOf } from '../message/digest.ts';
import type { CheckedSchedule } from './schedule.ts';

export const TIMEKEEPER: { id: string } = { id: 'urn:ferrule:schedules' };

const FORMAT = { format: 'timekeeper', version: 1 };
const RETRY_MS = 15_000;
/** During a deploy, a replica that does not know a schedule leaves its tick to the others for this long. */
const UNKNOWN_PATIENCE_MS = 10 * 60_000;

type State = typeof FORMAT & { dueAt: number };

export interface Timekeeping {
  schedules: CheckedSchedule[];
  /** The extensions that the card requires of every message. */
  extensions: string[];
  logger: Logger | undefined;
  service(): Promise<A2AService>;
}

const idOf = (...parts: unknown[]): string => `schedule-${digestOf(parts, 'hex')}`;

async function fire(
  timekeeping: Timekeeping,
  { name, tool, input, caller, tenant }: CheckedSchedule,
  dueAt: number,
): Promise<void> {
  const metadata = { [TOOL_EXTENSION]: { tool, schedule: { name, tick: new Date(dueAt).toISOString() } } };
  const message = { messageId: idOf(name, dueAt), role: 'ROLE_USER' as const, parts: [{ data: input }], metadata };
  const service = await timekeeping.service();
  await service.sendMessage(
    { tenant, message, configuration: { returnImmediately: true } },
    { caller, extensions: timekeeping.extensions },
  );
}

export async function keepTime(timekeeping: Timekeeping, turn: Turn<Json>): Promise<void> {
  const { sleep } = turn;
  if (!sleep) return turn.reject('Its store has no wake-ups.');
  const schedule = timekeeping.schedules.find(({ key }) => key === turn.text);
  const state = readState<State>(turn.state, FORMAT);
  const retry = (dueAt: number | undefined): Promise<void> =>
    sleep(
      new Date(Date.now() + (dueAt === undefined ? 1000 : RETRY_MS)),
      dueAt === undefined ? undefined : { ...FORMAT, dueAt },
    );
  if (!schedule) {
    const isRemoved = state !== undefined && Date.now() - state.dueAt > UNKNOWN_PATIENCE_MS;
    return isRemoved ? turn.complete('The schedule was removed or changed.') : retry(state?.dueAt);
  }
  try {
    if (state) await fire(timekeeping, schedule, state.dueAt);
  } catch (err) {
    timekeeping.logger?.error(
      { err, schedule: schedule.name },
      'A schedule could not start its task, and will try again',
    );
    return retry(state?.dueAt);
  }
  // From now and not from the last tick, so the ticks that were missed collapse into the one that just fired.
  const dueAt = schedule.tickAfter(Math.max(Date.now(), state?.dueAt ?? 0));
  if (dueAt === undefined) return turn.complete('The schedule has no further tick.');
  return sleep(new Date(dueAt), { ...FORMAT, dueAt }, state ? {} : { metadata: { isSet: true } });
}

/** Finds or makes a timekeeper. A new one is followed until it is set, which shows that the store can wake it. */
async function timekeeperTask(
  { extensions }: Timekeeping,
  service: A2AService,
  key: string,
  generation: number,
): Promise<{ task: Task; isNew: boolean }> {
  const message = { messageId: idOf(key, generation), role: 'ROLE_USER' as const, parts: [{ text: key }] };
  const fold = new TaskFold();
  let isNew = false;
  for await (const event of service.sendStreamingMessage({ message }, { caller: TIMEKEEPER, extensions })) {
    fold.apply(event);
    isNew ||= event.task?.status.state === 'TASK_STATE_SUBMITTED';
    if (!isNew || event.statusUpdate?.metadata?.isSet) break;
  }
  return { task: fold.task!, isNew };
}

/** Every replica does this at its start, and all find the same timekeepers. One that has ended gets a successor. */
export async function startTimekeepers(timekeeping: Timekeeping): Promise<void> {
  const service = await timekeeping.service();
  for (const { name, key } of timekeeping.schedules) {
    for (let generation = 0; ; generation++) {
      const { task, isNew } = await timekeeperTask(timekeeping, service, key, generation);
      if (!isTerminal(task.status.state)) break;
      if (isNew && task.status.state === 'TASK_STATE_REJECTED')
        throw new FerruleError(
          'invalid-option',
          `The schedule "${name}" cannot run. ${textOf(task.status.message?.parts)}`,
        );
    }
  }
}
