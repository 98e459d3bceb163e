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

export type StepRecord = { name: string; kind: StepKind } & (
  | { phase: 'open'; child: ChildState; tool: string; input: Json }
  | { phase: 'done'; value?: Json; files?: Content[]; note?: string; owed?: OwedCancel }
  | { phase: 'failed'; failure: Failure; owed?: OwedCancel }
  /** With `stoppedAt`, an item has failed, and none from that index on may start. */
  | { phase: 'mapping'; items: Json[]; stoppedAt?: number }
);

type Stored = typeof FORMAT & {
  /** The input with the defaults of the first entry, where it has any. */
  input?: Json;
  steps: StepRecord[][];
  usage?: Usage;
  /** The step whose error ended the run, and the operator's retries until then. */
  failedAt?: { step: string; retries: number };
};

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

  /** After an operator's retry, the step that failed the run is as if it had never been reached. */
  reopenAfterRetry(retries: number): string | undefined {
    if (!this.failedAt || retries <= this.failedAt.retries) return undefined;
    const { step } = this.failedAt;
    this.failedAt = undefined;
    for (const record of this.records())
      if (record.phase === 'mapping' && step.startsWith(`${record.name}[`))
        this.put({ ...record, stoppedAt: undefined });
    return step;
  }

  snapshot(): Json {
    const { input, usage, failedAt } = this;
    return withoutUndefined({ ...FORMAT, input, usage, failedAt, steps: this.#records.pages() });
  }
}
