// A task without its history, which is all that a turn needs of the log, and all that `historyLength: 0` asks for.
import { isSettled, isTerminal, type Task } from '@ferrule/a2a-protocol';
import { readEntry, taskOf } from './log.ts';
import { Recent } from './recent.ts';
import type { TaskRecord } from './store/contract.ts';
import type { ServerStore } from './store/server-store.ts';

/** In characters, for all tasks together. */
const CACHE_SIZE = 8 * 1024 * 1024;
/** A shorter log is read again each time. */
const MIN_CACHED_EVENTS = 12;
const SUMMARY_OVERHEAD = 1024;

interface NumberedEvent {
  seq: number;
  text: string;
}

/** Keeps the events that still show in a task without history. They stay as stored, so no blob is read for the others. */
export class LogSummary {
  /** How many events it has seen. */
  seq = 0;
  /** The latest event that set each key of the task's metadata. */
  readonly #metadata = new Map<string, NumberedEvent>();
  readonly #artifacts = new Map<string, { chunks: string[]; isSealed: boolean }>();
  #opening = '';
  #status: NumberedEvent | undefined;
  /** Even empty metadata shows in the task. */
  #lastWithMetadata: NumberedEvent | undefined;

  constructor(events: string[] = []) {
    for (const text of events) this.add(text);
  }

  add(text: string): void {
    const seq = ++this.seq;
    const { task, statusUpdate, artifactUpdate } = readEntry(text);
    if (task) this.#opening = JSON.stringify({ task: { ...task, history: undefined } });
    else if (statusUpdate) {
      this.#status = { seq, text };
      if (!statusUpdate.metadata || !isSettled(statusUpdate.status.state)) return;
      this.#lastWithMetadata = this.#status;
      for (const key of Object.keys(statusUpdate.metadata)) this.#metadata.set(key, this.#status);
    } else if (artifactUpdate) {
      const { artifactId } = artifactUpdate.artifact;
      const chunks = (artifactUpdate.append && this.#artifacts.get(artifactId)?.chunks) || [];
      chunks.push(text);
      this.#artifacts.set(artifactId, { chunks, isSealed: !!artifactUpdate.lastChunk });
    }
  }

  /** A shorter log that folds to the same task, but for its history. */
  events(includeArtifacts = true): string[] {
    const statuses = new Set(this.#metadata.values());
    for (const event of [this.#lastWithMetadata, this.#status]) if (event) statuses.add(event);
    const artifacts = includeArtifacts ? [...this.#artifacts.values()].flatMap(({ chunks }) => chunks) : [];
    return [this.#opening, ...artifacts, ...[...statuses].sort((a, b) => a.seq - b.seq).map(({ text }) => text)];
  }

  /** Undefined if the task has no such artifact. */
  isSealed(artifactId: string): boolean | undefined {
    return this.#artifacts.get(artifactId)?.isSealed;
  }
}

/** Keeps the summaries of the latest long logs. A log only grows, so each is brought up to date by its new events. */
export class Summaries {
  readonly #store: ServerStore;
  readonly #recent = new Recent<{ ordinal: number; summary: LogSummary }>(CACHE_SIZE);

  constructor(store: ServerStore) {
    this.#store = store;
  }

  /** The summary reaches at least as far as the record, and later reads may take it further. */
  async read({ id, ordinal, seq, state }: TaskRecord): Promise<LogSummary> {
    const cached = this.#recent.get(id);
    const summary = cached?.ordinal === ordinal ? cached.summary : new LogSummary();
    while (summary.seq < seq) {
      const after = summary.seq;
      const page = await this.#store.connection.events(id, after);
      if (page.length === 0) throw new Error("The task's log ends too early.");
      // Another reader may have added some of these meanwhile.
      for (const text of page.slice(summary.seq - after, seq - after)) summary.add(text);
    }
    if (isTerminal(state)) this.forget(id);
    else if (seq >= MIN_CACHED_EVENTS) {
      const size = summary.events().reduce((sum, text) => sum + text.length, SUMMARY_OVERHEAD);
      this.#recent.set(id, { ordinal, summary }, size);
    }
    return summary;
  }

  /** The task after `seq` events, or undefined if it has been deleted. */
  readTask(record: TaskRecord): Promise<{ task: Task; seq: number } | undefined> {
    return this.#store.unlessDeleted(record.id, async () => {
      const summary = await this.read(record);
      const { seq } = summary;
      return { seq, task: taskOf(await this.#store.whole(summary.events()), { historyLength: 0 }) };
    });
  }

  forget(taskId: string): void {
    this.#recent.delete(taskId);
  }
}
