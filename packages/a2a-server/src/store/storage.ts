import type { Logger } from '../logger.ts';
import type { CancelJob, StoreConnection, TaskRecord, TaskWrite, TurnJob, WriteResult } from './contract.ts';

/** A push target's deliveries or, with no `targetId`, the task's turn and cancel hook. */
export interface Lane {
  taskId: string;
  targetId?: string;
}

export type Applied =
  | Exclude<WriteResult, { type: 'written' }>
  | { type: 'written'; task: TaskRecord; pushTargetIds: string[]; claimed?: TurnJob };

type Methods = Required<Omit<StoreConnection, 'durable' | 'abilities'>>;

type Synchronous<Name extends keyof Methods> = {
  [N in Name]: (...args: Parameters<Methods[N]>) => Awaited<ReturnType<Methods[N]>>;
};

type Reads =
  | 'get'
  | 'peek'
  | 'load'
  | 'readJournal'
  | 'readBlobs'
  | 'readMail'
  | 'getPosting'
  | 'listPostings'
  | 'listAll'
  | 'takeCensus'
  | 'events'
  | 'list'
  | 'earlier'
  | 'findMessage'
  | 'pushTargets';

/** The data of a store that lives in one process. Whatever changes data is called inside `commit`. */
export interface Storage extends Synchronous<
  Reads | 'putPush' | 'deletePush' | 'advancePush' | 'probe' | 'deleteTask'
> {
  readonly durable: boolean;
  open(logger: Logger | undefined): void;
  close(): Promise<void>;
  /** `change` may run more than once, if an earlier run was rolled back. */
  commit<T>(change: () => T): Promise<T>;
  /** With `claim`, a turn that the write starts is handed out in the same commit. */
  write(write: TaskWrite, claim: boolean): Applied;
  claimTurn(taskId: string): TurnJob | undefined;
  claimCancel(taskId: string): CancelJob | undefined;
  finishCancel(taskId: string): void;
  /** Leaves out the tasks that sleep. */
  pendingLanes(): Lane[];
  nextWakeMs(): number | undefined;
  /** Makes the turns of the earliest due wake-ups ready to be claimed, and gives their tasks' ids. */
  wakeDue(nowMs: number, limit: number): string[];
}

/** `events` stops adding to a page at this many characters. */
export const PAGE_SIZE: number = 256 * 1024;
