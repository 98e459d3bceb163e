import { hash } from 'node:crypto';
import { FerruleError, textOf, type CallContext, type Json, type Result, type Tool } from '@ferrule/core';
import {
  copyOf,
  isObject,
  messageOf,
  toOwedCancel,
  withoutUndefined,
  type CallScheduler,
  type ChildEnd,
  type OwedCancel,
} from '@ferrule/core/internal';
import type { Failure, Journal, OpenCall, StepKind, StepRecord } from './journal.ts';
import { StepError } from './step-error.ts';

/** A step as the function reaches it. */
export interface Reached {
  name: string;
  kind: Exclude<StepKind, 'map'>;
  /** Made only if the step has to run. */
  tool(): Tool;
  input(): Json;
}

/** A pause is no exception: the function is simply left where it is, so no `catch` or `finally` runs. */
export function never(): Promise<never> {
  return new Promise(() => {});
}

function valueOf({ content }: Result, tool: Tool): Json | undefined {
  const words = content.filter(({ type }) => type !== 'file');
  const data = tool.outputSchema ? words.find((part) => part.type === 'json') : words[0];
  if (data?.type === 'json') return copyOf(data.value);
  return words.length > 0 ? textOf(words) : undefined;
}

function failureOf({ result, thrown }: ChildEnd): Failure {
  if (!thrown)
    return { code: result.declined ? 'declined' : 'failed', message: textOf(result.content), isPublic: true };
  const { code } = (thrown.error ?? {}) as { code?: unknown };
  return { code: typeof code === 'string' ? code : 'failed', message: messageOf(thrown.error) };
}

/** No silent repeat: a call with steps of its own would run them all again if a retry began it anew. */
function toResumeFrom({ tool, input, child }: OpenCall, { partlyDone }: Result): OpenCall | undefined {
  const { id, state, editedInput, ran } = child;
  const isParent = isObject(state) && (state.format === 'workflow' || state.format === 'agent');
  return isParent || ran || partlyDone
    ? { tool, input, child: withoutUndefined({ id, state, editedInput, ran }) }
    : undefined;
}

function endedRecord({ name, kind }: Reached, tool: Tool, call: OpenCall, end: ChildEnd): StepRecord {
  const { result } = end;
  // Only a tool can be cancelled; the other kinds of step hold nothing outside the workflow.
  const owed = kind === 'call' ? end.owed : undefined;
  if (result.isError)
    return { name, kind, phase: 'failed', failure: failureOf(end), owed, stopped: toResumeFrom(call, result) };
  const files = result.content.filter(({ type }) => type === 'file');
  return {
    name,
    kind,
    phase: 'done',
    value: valueOf(result, tool),
    files: files.length > 0 ? files : undefined,
    note: result.note,
    owed,
  };
}

/** One run of the function from its top. It answers each step from the journal, or hands it to the scheduler. */
export class Replay {
  /** Grows whenever the function may have moved on. */
  progress = 0;
  /** Settles when the function misuses the flow. That must not be caught by it, so it is not thrown there. */
  readonly misuse: PromiseWithResolvers<{ error: unknown }> = Promise.withResolvers();
  readonly journal: Journal;
  readonly context: CallContext;
  /** Absent while the function is only replayed to find the tools of its open calls. */
  #scheduler: CallScheduler | undefined;
  readonly #names = new Set<string>();
  /** By the id of the call, and by the name of the tool for a call whose step was renamed or removed. */
  readonly #tools = new Map<string, Tool>();
  #onProgress: (() => void) | undefined;

  constructor(journal: Journal, context: CallContext, scheduler?: CallScheduler) {
    this.journal = journal;
    this.context = context;
    this.#scheduler = scheduler;
    if (scheduler) journal.reopenAfterRetry(context.settings?.retries ?? 0);
  }

  get isClosed(): boolean {
    return !this.#scheduler;
  }

  /** From now on no step starts. */
  close(): void {
    this.#scheduler = undefined;
  }

  nextProgress(): Promise<void> {
    return new Promise((resolve) => (this.#onProgress = resolve));
  }

  /** Takes a step's name for this entry, and gives what is stored under it. */
  claim(name: string, kind: StepKind): Exclude<StepRecord, { phase: 'retried' }> | undefined {
    if (this.#names.has(name))
      throw new FerruleError(
        'invalid-option',
        `The step name "${name}" is used twice. In a loop, put the index in the name, or use flow.map.`,
      );
    this.#names.add(name);
    this.#advance();
    const record = this.journal.get(name);
    if (record?.phase === 'retried') return undefined;
    if (record && record.kind !== kind)
      throw new FerruleError(
        'invalid-state',
        `The step "${name}" was stored by flow.${record.kind}, and is now a flow.${kind}. Give it a new name.`,
      );
    return record;
  }

  /** Gives the step's value, from the journal or by running it. */
  reach(step: Reached): Promise<unknown> {
    const record = this.claim(step.name, step.kind);
    if (step.kind === 'call') this.#noteTool(step.tool(), record);
    if (record && record.phase !== 'open') return this.#outcomeOf(record);
    return this.#scheduler ? this.#start(step, record, this.#scheduler) : never();
  }

  /** Open calls, and ended ones that are still owed a cancel. */
  dueCancels(): OwedCancel[] {
    return this.journal.records().flatMap((record) => {
      if (record.kind !== 'call' || record.phase === 'mapping' || record.phase === 'retried') return [];
      return record.phase === 'open'
        ? toOwedCancel({ name: record.tool, input: record.input }, record.child)
        : (record.owed ?? []);
    });
  }

  toolOf({ id, name }: OwedCancel): Tool | undefined {
    return this.#tools.get(id) ?? this.#tools.get(name);
  }

  /** Open steps that this entry did not get to, as a deploy has put a new one before them. */
  unreached(): Extract<StepRecord, { phase: 'open' }>[] {
    return this.journal
      .records()
      .flatMap((record) => (record.phase === 'open' && !this.#names.has(record.name) ? record : []));
  }

  #advance(): void {
    this.progress++;
    this.#onProgress?.();
  }

  #noteTool(tool: Tool, record: StepRecord | undefined): void {
    const names = [tool.name, ...(tool.formerNames ?? [])];
    for (const name of names) this.#tools.set(name, tool);
    if (record?.phase !== 'open') return;
    if (!names.includes(record.tool)) {
      throw new FerruleError(
        'invalid-state',
        `The step "${record.name}" is in a call of ${record.tool}, and now calls ${tool.name}. Give that tool \`formerNames\`, or the step a new name.`,
      );
    }
    this.#tools.set(record.child.id, tool);
  }

  #outcomeOf(record: StepRecord, cause?: unknown): Promise<unknown> {
    if (record.phase === 'failed') return Promise.reject(new StepError(record.name, record.failure, cause));
    // A copy, since the function may change what it is given.
    return Promise.resolve(record.phase === 'done' ? copyOf(record.value) : undefined);
  }

  #start(
    step: Reached,
    record: Extract<StepRecord, { phase: 'open' }> | undefined,
    scheduler: CallScheduler,
  ): Promise<unknown> {
    const { name, kind } = step;
    const tool = step.tool();
    const input = record ? record.input : step.input();
    // Derived and not drawn, so it is the same after a crash that came before the step's first save.
    const stored = record?.child ?? { id: hash('sha256', JSON.stringify([this.context.id, name])).slice(0, 32) };
    let call: OpenCall = { child: stored, tool: tool.name, input };
    const keepOpen = (child: OpenCall['child']): void => {
      call = { ...call, child };
      this.journal.put({ name, kind, phase: 'open', ...call });
    };
    const { promise, resolve } = Promise.withResolvers<unknown>();
    if (!record) keepOpen(stored);
    if (kind === 'call') this.#tools.set(stored.id, tool);
    scheduler.start({
      name: tool.name,
      input,
      stored,
      find: () => tool,
      onChange: keepOpen,
      onEnd: (end) => {
        const ended = endedRecord(step, tool, call, end);
        this.journal.put(ended);
        // The function acts only through steps, so it may go on, and the next step's start shares this save.
        scheduler.saveBeforeActing();
        this.#advance();
        resolve(this.#outcomeOf(ended, end.thrown?.error));
      },
    });
    return promise;
  }
}
