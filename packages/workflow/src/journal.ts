// What a workflow stores: one record for each step that it has reached.
import { readState, type Content, type Json, type Usage } from '@ferrule/core';
import { PagedList, withoutUndefined, type ChildState, type OwedCancel } from '@ferrule/core/internal';

const FORMAT = { format: 'workflow', version: 1 };

export type StepKind = 'step' | 'call' | 'ask' | 'sleep' | 'map';

export type Failure = {
  code: string;
  message: string;
  /** It was an error result, whose text is meant for the caller. An exception's is not. */
  isPublic?: boolean;
};

export type OpenCall = { child: ChildState; tool: string; input: Json };

export type StepRecord = { name: string; kind: StepKind } & (
  | ({ phase: 'open' } & OpenCall)
  | { phase: 'done'; value?: Json; files?: Content[]; note?: string; owed?: OwedCancel }
  /** With `stopped`, a retry goes on from there. */
  | { phase: 'failed'; failure: Failure; owed?: OwedCancel; stopped?: OpenCall }
  /** It had failed, and is now as if it had never been reached. */
  | { phase: 'retried' }
  /** With `stoppedAt`, an item has failed, and none from that index on may start. */
  | { phase: 'mapping'; items: Json[]; stoppedAt?: number }
);

type Stored = typeof FORMAT & {
  /** The input with the defaults of the first entry, where it has any. */
  input?: Json;
  steps: StepRecord[][];
  usage?: Usage;
  /** The steps whose errors ended the run, and the operator's retries until then. */
  failedAt?: { steps: string[]; retries: number };
};

function reopened(record: StepRecord): StepRecord {
  const { name, kind } = record;
  if (record.phase === 'mapping') return { ...record, stoppedAt: undefined };
  if (record.phase !== 'failed') return record;
  return record.stopped ? { name, kind, phase: 'open', ...record.stopped } : { name, kind, phase: 'retried' };
}

export class Journal {
  input: Stored['input'];
  usage: Stored['usage'];
  failedAt: Stored['failedAt'];
  readonly isNew: boolean;
  readonly #records: PagedList<StepRecord>;
  readonly #places = new Map<string, number>();

  constructor(state: Json | undefined) {
    const stored = readState<Stored>(state, FORMAT);
    this.isNew = !stored;
    this.input = stored?.input;
    this.usage = stored?.usage;
    this.failedAt = stored?.failedAt;
    this.#records = new PagedList(stored?.steps);
    for (const [place, { name }] of this.records().entries()) this.#places.set(name, place);
  }

  records(): StepRecord[] {
    return this.#records.items();
  }

  get(name: string): StepRecord | undefined {
    const place = this.#places.get(name);
    return place === undefined ? undefined : this.#records.at(place);
  }

  put(record: StepRecord): void {
    const place = this.#places.get(record.name) ?? this.#records.length;
    this.#places.set(record.name, place);
    this.#records.set(place, withoutUndefined(record));
  }

  /** After an operator's retry, the steps that failed the run are tried again. */
  reopenAfterRetry(retries: number): void {
    if (!this.failedAt || retries <= this.failedAt.retries) return;
    for (const name of this.failedAt.steps) {
      const record = this.get(name);
      if (record) this.put(reopened(record));
    }
    this.failedAt = undefined;
  }

  snapshot(): Json {
    const { input, usage, failedAt } = this;
    return withoutUndefined({ ...FORMAT, input, usage, failedAt, steps: this.#records.pages() });
  }
}
