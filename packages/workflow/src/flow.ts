import type {
  Answer,
  AnswerOf,
  App,
  Asked,
  CallContext,
  Content,
  Infer,
  InputOf,
  OutputOf,
  Schema,
  Scope,
  Tool,
} from '@ferrule/core';

/** A program that declares what is in `App` also provides it. */
export type AppScope = Omit<Scope, 'app'> & (keyof App extends never ? { app?: App } : { app: App });

export type StepContext = AppScope &
  Pick<CallContext, 'signal' | 'emit'> & {
    /** The same on every try of this step: an idempotency key. */
    id: string;
    /** 1, and one more for each retry. */
    attempt: number;
  };

export interface StepOptions {
  /** True if the step is safe to run twice. After a crash it then runs again without asking. Default false. */
  repeatable?: boolean;
  /** Further tries after an exception, for a `repeatable` step. Default 0. */
  retries?: number;
  /** The wait before the first retry. It then doubles, up to an hour. Default 500. */
  retryDelayMs?: number;
}

export interface MapOptions {
  /** How many items are under way at once, those that wait for an answer or a time included. By default all are. */
  concurrency?: number;
}

export type AnswerTo<S> = S extends Schema & { '~standard': unknown } ? AnswerOf<Infer<S>> : Answer;

/**
 * The steps of a workflow. Each has a name of its own, by which its outcome is stored: on a later entry it gives the
 * same value, or throws the same error, without running. A step that has to wait never settles in this entry.
 */
export type Flow = AppScope & {
  /** The run's id. */
  readonly id: string;
  /** Files that came with the request. */
  readonly attachments: Content[];
  /** Runs a function once, and stores its result, which must be JSON. If it is interrupted, a person is asked. */
  step<Value>(
    this: void,
    name: string,
    run: (context: StepContext) => Value | Promise<Value>,
    options?: StepOptions,
  ): Promise<Value>;
  /** Calls any tool, and gives its JSON value or its text. An error result is thrown, as `declined` or `failed`. */
  call<T extends Tool>(this: void, name: string, tool: T, input: InputOf<T>): Promise<OutputOf<T>>;
  /** Puts a question to the caller, or to an audience. */
  ask<S extends Schema | undefined = undefined>(
    this: void,
    name: string,
    question: string | (Omit<Asked, 'schema'> & { schema?: S }),
  ): Promise<AnswerTo<S>>;
  /** Waits for some milliseconds, or until a date. The deadline is stored when the step is first reached. */
  sleep(this: void, name: string, time: number | Date): Promise<void>;
  /**
   * Runs a function for each item, with a flow whose step names belong to that item. The items are stored.
   * After a failure no further item starts; those under way end, and the first error by index is thrown.
   */
  map<Item, Value>(
    this: void,
    name: string,
    items: readonly Item[],
    run: (item: Item, flow: Flow, index: number) => Value | Promise<Value>,
    options?: MapOptions,
  ): Promise<Value[]>;
};
