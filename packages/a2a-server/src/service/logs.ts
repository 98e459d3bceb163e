// One caller's tasks as they were logged, for a protocol that shows a conversation rather than a task.
import type { Message, Task, TaskState } from '@ferrule/a2a-protocol';
import type { Caller } from '../access/authenticator.ts';
import type { Core } from '../core.ts';
import { readEntry, taskOf, type LogEntry } from '../log.ts';
import type { ListedTask, TaskRecord } from '../store/contract.ts';
import { LogSummary } from '../summary.ts';
import { Feed } from './feed.ts';
import { owned, ownerOf } from './scope.ts';
import { pageTokenAfter, readPageToken } from './tasks.ts';

const TASKS_IN_A_READ = 100;
/** One page of contexts looks at no more tasks than this, so it may be short and still have a next one. */
const MAX_TASKS_FOR_A_PAGE = 2000;

/** Whose tasks are read. */
export interface LogReader {
  caller: Caller | undefined;
  tenant: string | undefined;
}

export interface LoggedTask {
  id: string;
  state: TaskState;
  /** When its status last changed. */
  updatedAt: Date;
  /** Its first entries, and by default all that it had when it was found. */
  read(count?: number): Promise<LogEntry[]>;
}

/** A context, by the task of it whose status changed last. */
export interface ListedContext {
  id: string;
  task: Task;
  request: Message;
}

export interface TaskLogs {
  /** The last tasks that were created in a context, oldest first. */
  ofContext(reader: LogReader, contextId: string, limit: number): Promise<LoggedTask[]>;
  /** The contexts that `accepts` takes, latest first. */
  contexts(
    reader: LogReader,
    page: { pageSize: number; pageToken?: string; accepts(this: void, request: Message): boolean },
  ): Promise<{ contexts: ListedContext[]; nextPageToken?: string }>;
  /**
   * A task's entries after the first `after`, as they are stored, until the signal stops it. `isCurrent` says that no
   * more were there when it began. It is meant for a route, which already counts as one of the open streams.
   */
  follow(
    reader: LogReader,
    place: { taskId: string; after: number; signal: AbortSignal },
  ): AsyncGenerator<{ entries: LogEntry[]; isCurrent: boolean }, void>;
}

const ownerFor = (core: Core, { caller, tenant }: LogReader): string => ownerOf(core, { caller }, tenant);

async function ofContext(core: Core, reader: LogReader, contextId: string, limit: number): Promise<LoggedTask[]> {
  // The store finds the tasks before a given one, so it is given one that would come after them all.
  const next: TaskRecord = {
    id: '',
    owner: ownerFor(core, reader),
    contextId,
    ordinal: Number.MAX_SAFE_INTEGER,
    state: 'TASK_STATE_SUBMITTED',
    statusTimeMs: Date.now(),
    seq: 0,
    fence: 0,
  };
  const tasks = await core.store.connection.earlier(next, limit);
  return tasks.map(({ id, state, statusTimeMs, events }) => ({
    id,
    state,
    updatedAt: new Date(statusTimeMs),
    read: async (count) => (await core.store.whole(events.slice(0, count))).map(readEntry),
  }));
}

async function toContext({ store }: Core, { id, events }: ListedTask): Promise<ListedContext | undefined> {
  const task = taskOf(new LogSummary(events).events(false), { historyLength: 0 });
  const [opening] = (await store.unlessDeleted(id, () => store.whole(events.slice(0, 1)))) ?? [];
  const [request] = (opening && readEntry(opening).task?.history) || [];
  return request && { id: task.contextId, task, request };
}

async function contexts(
  core: Core,
  reader: LogReader,
  { pageSize, pageToken, accepts }: Parameters<TaskLogs['contexts']>[1],
): ReturnType<TaskLogs['contexts']> {
  const query = { owner: ownerFor(core, reader), outlines: true };
  const list = core.store.connection.list.bind(core.store.connection);
  const seen = new Set<string>();
  const found: ListedContext[] = [];
  let after = readPageToken(pageToken);

  /** An earlier page has listed the context if another of its tasks changed later. */
  async function standsForContext({ id, events }: ListedTask): Promise<boolean> {
    const { contextId } = readEntry(events[0]!).task!;
    if (seen.has(contextId)) return false;
    seen.add(contextId);
    return !pageToken || (await list({ ...query, contextId, limit: 1 })).tasks[0]?.id === id;
  }

  for (let looked = 0; looked < MAX_TASKS_FOR_A_PAGE; looked += TASKS_IN_A_READ) {
    const { tasks } = await list({ ...query, after, limit: TASKS_IN_A_READ });
    for (const task of tasks) {
      const context = (await standsForContext(task)) ? await toContext(core, task) : undefined;
      if (context && accepts(context.request)) {
        if (found.length === pageSize) return { contexts: found, nextPageToken: pageTokenAfter(after!) };
        found.push(context);
      }
      after = { statusTimeMs: task.statusTimeMs, ordinal: task.ordinal };
    }
    if (tasks.length < TASKS_IN_A_READ) return { contexts: found };
  }
  return { contexts: found, nextPageToken: pageTokenAfter(after!) };
}

async function* follow(
  core: Core,
  reader: LogReader,
  { taskId, after, signal }: Parameters<TaskLogs['follow']>[1],
): ReturnType<TaskLogs['follow']> {
  const feed = new Feed(core, taskId, { signal }, { isCounted: false });
  try {
    const { seq } = owned(await core.store.get(taskId), ownerFor(core, reader), taskId);
    feed.seq = after;
    feed.expect(seq);
    if (after >= seq) yield { entries: [], isCurrent: true };
    for (let events; (events = await feed.next());)
      yield { entries: events.map(readEntry), isCurrent: feed.seq >= seq };
  } finally {
    feed.close();
  }
}

export function createLogs(core: Core): TaskLogs {
  return {
    ofContext: (...given) => ofContext(core, ...given),
    contexts: (...given) => contexts(core, ...given),
    follow: (...given) => follow(core, ...given),
  };
}
