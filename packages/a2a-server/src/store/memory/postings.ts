import { isTerminal } from '@ferrule/a2a-protocol';
import type { StoredPosting, TaskWrite } from '../contract.ts';

/** The memory store's postings. */
export class MemoryPostings {
  readonly #byId = new Map<string, StoredPosting>();
  readonly #idsOfTask = new Map<string, Set<string>>();
  /** Each in order of place. */
  readonly #openByTopic = new Map<string, Set<StoredPosting>>();
  #place = 0;

  get(id: string): StoredPosting | undefined {
    const posting = this.#byId.get(id);
    return posting && { ...posting };
  }

  list(topic: string, afterPlace: number, limit: number): StoredPosting[] {
    const page: StoredPosting[] = [];
    for (const posting of this.#openByTopic.get(topic) ?? []) {
      if (page.length === limit) break;
      if (posting.place > afterPlace) page.push({ ...posting });
    }
    return page;
  }

  oldestMs(): number | undefined {
    const firsts = Array.from(this.#openByTopic.values(), ([first]) => (first as StoredPosting).postedMs);
    return firsts.length > 0 ? firsts.reduce((a, b) => Math.min(a, b)) : undefined;
  }

  allows({ taskId, closes }: TaskWrite): boolean {
    const posting = closes === undefined ? undefined : this.#byId.get(closes);
    return closes === undefined || (posting?.taskId === taskId && posting.isOpen);
  }

  apply({ taskId, post = [], withdraw = [], closes, mail, status }: TaskWrite): void {
    if (closes !== undefined) this.#close(taskId, closes, mail);
    const withdrawn = status && isTerminal(status.state) ? (this.#idsOfTask.get(taskId) ?? []) : withdraw;
    for (const id of withdrawn) this.#close(taskId, id);
    for (const { id, topic, text, postedMs } of post) {
      const earlier = this.#byId.get(id);
      if (earlier) this.#close(earlier.taskId, id);
      const posting = { id, topic, text, postedMs, taskId, place: ++this.#place, isOpen: true, reply: undefined };
      this.#byId.set(id, posting);
      this.#idsOfTask.set(taskId, (this.#idsOfTask.get(taskId) ?? new Set<string>()).add(id));
      this.#openByTopic.set(topic, (this.#openByTopic.get(topic) ?? new Set<StoredPosting>()).add(posting));
    }
  }

  removeTask(taskId: string): void {
    for (const id of this.#idsOfTask.get(taskId) ?? [])
      if (this.#byId.get(id)?.taskId === taskId) this.#byId.delete(id);
    this.#idsOfTask.delete(taskId);
  }

  #close(taskId: string, id: string, reply?: string): void {
    const posting = this.#byId.get(id);
    if (posting?.taskId !== taskId || !posting.isOpen) return;
    Object.assign(posting, { isOpen: false, reply });
    const open = this.#openByTopic.get(posting.topic);
    if (open?.delete(posting) && open.size === 0) this.#openByTopic.delete(posting.topic);
  }
}
