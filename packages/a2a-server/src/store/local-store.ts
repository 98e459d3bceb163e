import type { Logger } from '../logger.ts';
import type {
  StoreAbility,
  StoreConnection,
  TaskNotice,
  TaskRecord,
  TaskStore,
  TaskWrite,
  WriteResult,
} from './contract.ts';
import { LocalJobs, type Runner } from './local-jobs.ts';
import type { Storage } from './storage.ts';

const ABILITIES: readonly StoreAbility[] = ['wake-ups', 'journal', 'blobs', 'mail', 'overview'];

/** Whether the task has a turn or a cancel hook to run at once. */
function makesWork({ turn, cancel }: TaskWrite): boolean {
  if (cancel !== undefined) return true;
  return turn?.type === 'end' ? turn.next === true : turn !== undefined;
}

/** Adds notices and the handing out of work to a storage. Servers of one process may share the result. */
export function localStore(storage: Storage): TaskStore {
  const watchers = new Map<string, Set<(notice: TaskNotice) => void>>();
  const jobs = new LocalJobs(storage, ({ task }) => notify(task, []));
  let connections = 0;
  let closed: Promise<void> | undefined;

  function notify({ id, seq, fence, state }: TaskRecord, events: string[]): void {
    const listeners = watchers.get(id);
    if (listeners) for (const listener of listeners) listener({ seq, fence, state, events });
  }

  function watch(taskId: string, listener: (notice: TaskNotice) => void): () => void {
    const listeners = watchers.get(taskId) ?? new Set();
    watchers.set(taskId, listeners.add(listener));
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) watchers.delete(taskId);
    };
  }

  async function write(change: TaskWrite, runner: Runner | undefined): Promise<WriteResult> {
    const { taskId, turn } = change;
    const applied = await storage.commit(() => storage.write(change, !!runner && jobs.canRunNow(runner, taskId)));
    if (applied.type !== 'written') return applied;
    notify(applied.task, change.events);
    if (runner && applied.claimed) jobs.runClaimed(runner, applied.claimed);
    else if (makesWork(change)) jobs.schedule({ taskId });
    if (turn?.type === 'end' && turn.wakeAtMs !== undefined) jobs.expectWakeUp(turn.wakeAtMs);
    for (const targetId of applied.pushTargetIds) jobs.schedule({ taskId, targetId });
    return { type: 'written', seq: applied.task.seq };
  }

  function connect(logger: Logger | undefined): StoreConnection {
    let runner: Runner | undefined;
    let isOpen = true;
    const stop = async (): Promise<void> => runner && jobs.leave(runner);
    const connection: StoreConnection = {
      durable: storage.durable,
      start: async (worker) => jobs.join((runner = { worker, logger, running: new Set() })),
      stop,
      async close() {
        if (!isOpen) return;
        isOpen = false;
        await stop();
        if (--connections === 0) await (closed = storage.close());
      },
      write: (change) => write(change, runner),
      watch,
      get: async (taskId) => storage.get(taskId),
      peek: async (taskId) => storage.peek(taskId),
      readJournal: async (taskId, afterNumber) => storage.readJournal(taskId, afterNumber),
      readBlobs: async (keys) => storage.readBlobs(keys),
      readMail: async (taskId, count) => storage.readMail(taskId, count),
      getPosting: async (id) => storage.getPosting(id),
      listPostings: async (topic, afterPlace, limit) => storage.listPostings(topic, afterPlace, limit),
      listAll: async (query) => storage.listAll(query),
      takeCensus: async () => storage.takeCensus(),
      deleteTask: (taskId) => storage.commit(() => storage.deleteTask(taskId)),
      probe: () => storage.commit(() => storage.probe()),
      load: async (taskId) => storage.load(taskId),
      events: async (taskId, afterSeq) => storage.events(taskId, afterSeq),
      list: async (query) => storage.list(query),
      earlier: async (task, limit) => storage.earlier(task, limit),
      findMessage: async (owner, messageId) => storage.findMessage(owner, messageId),
      pushTargets: async (taskId) => storage.pushTargets(taskId),
      putPush: (taskId, target) => storage.commit(() => storage.putPush(taskId, target)),
      deletePush: (taskId, targetId) => storage.commit(() => storage.deletePush(taskId, targetId)),
      advancePush: (taskId, targetId, progress) =>
        storage.commit(() => storage.advancePush(taskId, targetId, progress)),
    };
    return Object.defineProperty(connection, 'abilities', { value: ABILITIES, enumerable: false });
  }

  return {
    async open({ logger }) {
      await closed;
      if (connections === 0) storage.open(logger);
      connections++;
      return connect(logger);
    },
  };
}
