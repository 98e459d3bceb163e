// What a chat page shows of one task, in no protocol's words.
import type { Answer, Citation, Content, FileContent, Json, Question } from '@ferrule/core';

export type UserItem = { type: 'user'; content: Content[] };

export type TextItem = {
  type: 'text' | 'reasoning';
  text: string;
  /** The number of the model's reply that it is part of. */
  reply: number;
  /** `withdrawn` if a guard refused the reply, or it is written again after a crash or by another model. */
  state: 'writing' | 'written' | 'withdrawn';
  citations?: Citation[];
};

export type CallItem = {
  type: 'call';
  name: string;
  path: string[];
  input: Json;
  parentId: string | undefined;
  isAgent: boolean;
  ending?: { outcome: 'result'; output: Json } | { outcome: 'error' | 'declined'; error: string };
  /** The latest approval that is shown on this call, in place of an item of its own. */
  approval?: Placed<QuestionItem>;
};

export type QuestionItem = {
  type: 'question';
  question: Question;
  /** The page answers it by running one of its own tools. */
  isPageTool: boolean;
  /** The shared call that asks, if that can be told. */
  callId?: string;
  /** It is shown as the `approval` of that call. */
  isOnCall?: boolean;
  isOpen: boolean;
  /** A question may also close with none, as when it expires. */
  answer?: Answer;
};

/** The task waits for someone else's decision, or for a time, and then goes on by itself. */
export type WaitItem = { type: 'wait'; audiences?: string[]; until?: string; isOver: boolean };
export type ProgressItem = { type: 'progress'; message?: string; progress?: number; total?: number };
export type ResultItem = { type: 'file'; file: FileContent } | { type: 'data'; value: Json };

export type Placed<T> = T & {
  /** The same whenever the task's log is read. */
  id: string;
  /** Each message of the user begins a new exchange. The request begins number 0, and an answer begins none. */
  exchange: number;
  /** Its place among the task's items. */
  index: number;
};

type Unplaced = UserItem | TextItem | CallItem | QuestionItem | WaitItem | ProgressItem | ResultItem;
export type Item = Placed<Unplaced>;

/** A task's items in order. It remembers which have changed, so that a stream costs what is new. */
export class Items {
  readonly all: Item[] = [];
  exchange = 0;
  readonly #taskId: string;
  readonly #changed = new Set<Item>();

  constructor(taskId: string) {
    this.#taskId = taskId;
  }

  add<T extends Unplaced>(fields: T, id: string = `${this.#taskId}-${this.all.length}`): Placed<T> {
    const item = { ...fields, id, exchange: this.exchange, index: this.all.length };
    this.all.push(item);
    this.#changed.add(item);
    return item;
  }

  change<T extends Item>(item: T, changes: Partial<T>): void {
    this.#changed.add(Object.assign(item, changes));
  }

  /** The items that are new or have changed since the last call, in their order. */
  takeChanged(): Item[] {
    const changed = [...this.#changed].sort((a, b) => a.index - b.index);
    this.#changed.clear();
    return changed;
  }
}

export function urlOf({ base64, url = '', mediaType }: FileContent): string {
  return base64 === undefined ? url : `data:${mediaType};base64,${base64}`;
}
