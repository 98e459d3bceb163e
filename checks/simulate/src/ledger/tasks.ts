// The tasks of every server, as their stores were told.
import { isTerminal, type TaskState } from '@ferrule/a2a-protocol';
import type { TaskWrite } from '@ferrule/a2a-server';
import { jobIn } from '../system/marks.ts';
import type { TreeNode } from '../system/tree.ts';
import type { Fact } from './facts.ts';

interface Ledger {
  trace(text: string): void;
  add(fact: Fact): unknown;
}

export interface TaskFacts {
  id: string;
  node: TreeNode;
  /** A request that was withdrawn before it arrived has none. */
  job: string | undefined;
  state: TaskState;
  stateAt: number;
  /** The events of its last status, as stored. */
  statusText: string;
  isForgotten: boolean;
  saves: number;
  savedBytes: number;
}

export const isOpen = ({ state, isForgotten }: TaskFacts): boolean => !isTerminal(state) && !isForgotten;

export class Tasks {
  readonly #ledger: Ledger;
  readonly #byId = new Map<string, TaskFacts>();
  readonly #waiting = new Map<string, () => void>();

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  all(): TaskFacts[] {
    return [...this.#byId.values()];
  }

  get(id: string): TaskFacts {
    return this.#byId.get(id)!;
  }

  /** Spares a customer the polling. */
  nextStatus(id: string): Promise<void> {
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  noteWrite(node: TreeNode, write: TaskWrite): void {
    const { taskId: id, create, status, events, state, journal, turn } = write;
    if (create) {
      const job = jobIn(JSON.stringify(write));
      const unset = { stateAt: 0, statusText: '', isForgotten: false, saves: 0, savedBytes: 0 };
      this.#byId.set(id, { id, node, job, state: 'TASK_STATE_SUBMITTED', ...unset });
    }
    const task = this.get(id);
    const bytes = (state?.length ?? 0) + (journal?.text.length ?? 0);
    this.#ledger.trace(`${node.id} writes ${task.job} ${id} ${bytes} B ${turn?.type ?? ''} ${status?.state ?? ''}`);
    if (bytes > 0) task.saves++;
    task.savedBytes += bytes;
    if (!status) return;
    Object.assign(task, { state: status.state, stateAt: Date.now(), statusText: events.join() });
    this.#waiting.get(id)?.();
  }

  forget(node: TreeNode): void {
    for (const task of this.#byId.values()) {
      if (task.node !== node || task.isForgotten) continue;
      task.isForgotten = true;
      if (task.job) this.#ledger.add({ type: 'forgot', job: task.job, node });
    }
  }
}
