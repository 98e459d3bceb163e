// Delivers a task's log to one webhook, in order, from where the last delivery left off (§4.3.3).
import { isSettled } from '@ferrule/a2a-protocol';
import { writeTask } from '@ferrule/a2a-protocol/wire';
import type { Core } from '../core.ts';
import { backoffMs } from '../limits.ts';
import { eventOf, readEntry, taskOf } from '../log.ts';
import { readPushTarget, type StoredPushConfig } from '../service/push-configs.ts';
import type { JobResult, PushTarget, TaskRecord } from '../store/contract.ts';
import type { PushSender } from './sender.ts';

const STORE_RETRY_MS = 1000;
const MAX_WAITING_STATUSES = 20;

type TaskIds = Pick<TaskRecord, 'id' | 'contextId'>;

/** Undefined for an event that this dialect does not push. Before 1.0 the body is the whole task, sent on each status. */
async function bodyOf(
  core: Core,
  { id: taskId, contextId }: TaskIds,
  stored: StoredPushConfig,
  text: string,
  seq: number,
): Promise<string | undefined> {
  const event = eventOf(text, taskId, contextId);
  if (!event) return undefined;
  if (stored.version === '1.0') return JSON.stringify(event);
  const log = event.artifactUpdate ? undefined : await core.store.load(taskId);
  return (
    log &&
    JSON.stringify(writeTask({ ...taskOf(log.events.slice(0, seq)), id: stored.alias ?? taskId }, stored.version))
  );
}

function headersOf(
  { config: { token, authentication }, version }: StoredPushConfig,
  eventId: string,
): Record<string, string> {
  return {
    'content-type': version === '1.0' ? 'application/a2a+json' : 'application/json',
    'idempotency-key': eventId,
    // The specification names no header for the token, and the SDKs use these two.
    ...(token && { 'x-a2a-notification-token': token, 'a2a-notification-token': token }),
    ...(authentication?.credentials && { authorization: `${authentication.scheme} ${authentication.credentials}` }),
  };
}

function isEnding(text: string): boolean {
  const state = readEntry(text).statusUpdate?.status.state;
  return state !== undefined && isSettled(state);
}

/**
 * Where a dialect that pushes whole tasks goes on. It passes over chunks, and over a long backlog of progress, of which
 * the last body says it all: sending each would cost the square of the task's length. No ending is passed over.
 */
function nextWholeTask(events: string[], from: number): number {
  const statuses: number[] = [];
  for (let index = from; index < events.length; index++) {
    const text = events[index] as string;
    if (readEntry(text).artifactUpdate) continue;
    statuses.push(index);
    if (isEnding(text)) break;
  }
  return statuses.at(statuses.length > MAX_WAITING_STATUSES ? -1 : 0) ?? events.length - 1;
}

/** Deals with the event number `seq`, and gives the wait before it is tried again, if it must be. */
async function deliver(
  core: Core,
  sender: PushSender,
  task: TaskIds,
  target: PushTarget,
  seq: number,
  [text, following]: [string, string | undefined],
): Promise<JobResult> {
  const taskId = task.id;
  const stored = readPushTarget(target);
  const body = await bodyOf(core, task, stored, text, seq);
  let carried = 0;
  try {
    const status =
      body === undefined ? 200 : await sender.post(stored.config.url, headersOf(stored, `${taskId}:${seq}`), body);
    if (status < 200 || status > 299) throw new Error(`The webhook answered HTTP ${status}.`);
  } catch (error) {
    if (sender.isClosed) return { retryAfterMs: 0 };
    const failures = target.failures + 1;
    // The URL may hold a secret, so the log has only the config's id.
    const facts = { taskId, configId: target.id, failures, problem: (error as Error).message };
    if (failures < sender.settings.attempts) {
      core.options.logger?.warn(facts, 'A push notification failed, and will be sent again');
      const retryAfterMs = backoffMs(failures, sender.settings.retryMs);
      await core.store.connection.advancePush(taskId, target.id, {
        seq: seq - 1,
        failures,
        dueMs: Date.now() + retryAfterMs,
      });
      return { retryAfterMs };
    }
    core.options.logger?.error(facts, 'A push notification was given up');
    // A dead webhook would otherwise cost a full round of retries for each chunk behind this one.
    if (following !== undefined && !isEnding(following)) carried = failures;
  }
  await core.store.connection.advancePush(taskId, target.id, { seq, failures: carried, dueMs: 0 });
  return undefined;
}

export async function runPush(
  core: Core,
  { taskId, targetId }: { taskId: string; targetId: string },
): Promise<JobResult> {
  const { store, push: sender } = core;
  let page = { after: 0, events: [] as string[] };
  try {
    const task = await store.get(taskId);
    while (sender && task) {
      if (sender.isClosed) return { retryAfterMs: 0 };
      // Read anew for each event, as the config may be replaced or deleted meanwhile.
      const target = (await store.connection.pushTargets(taskId)).find(({ id }) => id === targetId);
      if (!target) break;
      if (target.dueMs > Date.now()) return { retryAfterMs: target.dueMs - Date.now() };
      if (!page.events[target.seq - page.after])
        page = { after: target.seq, events: await store.events(taskId, target.seq) };
      const next = target.seq - page.after;
      if (next === page.events.length) break;
      const index = readPushTarget(target).version === '1.0' ? next : nextWholeTask(page.events, next);
      const [text, following] = [page.events[index] as string, page.events[index + 1]];
      // An ending gets a round of retries of its own.
      const failures = index > next && isEnding(text) ? 0 : target.failures;
      const retry = await deliver(core, sender, task, { ...target, failures }, page.after + index + 1, [
        text,
        following,
      ]);
      if (retry) return retry;
    }
    return undefined;
  } catch (err) {
    core.options.logger?.error({ err, taskId }, 'The store failed during a push');
    return { retryAfterMs: STORE_RETRY_MS };
  }
}
