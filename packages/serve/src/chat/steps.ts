import { textOf, type Answer, type Content, type Json, type Question, type RunEvent } from '@ferrule/core';
import { sameJson } from '@ferrule/core/internal';
import type { CallItem, Items, Placed, QuestionItem } from './items.ts';

type CallEnd = Extract<RunEvent, { type: 'call-end' }>;

const UNSEEN_END = 'The request ended before this call was seen to end.';

const keyOf = (path: string[]): string => JSON.stringify(path);

function outputOf(result: Content[]): Json {
  const [only] = result;
  return result.length === 1 && only?.type === 'json' ? only.value : textOf(result);
}

/** A remote agent's steps are its own word, so their fields may be anything. */
function endingOf({ outcome, result, error, declined }: CallEnd): CallItem['ending'] {
  if (outcome === 'result') return { outcome, output: Array.isArray(result) ? outputOf(result.filter(Boolean)) : null };
  if (outcome !== 'error') return undefined;
  const unexplained = declined ? 'It was declined.' : 'It failed.';
  return { outcome: declined ? 'declined' : 'error', error: typeof error === 'string' ? error : unexplained };
}

/** An approval shows the input with its defaults, so it may have more fields than the call. */
function isAbout({ call }: Question, { input }: CallItem): boolean {
  const asked = Object(call?.input) as Record<string, Json>;
  return input !== null && Object.entries(input).every(([field, value]) => sameJson(value, asked[field]));
}

/** The calls that a task shares, and the questions that it has put to its caller. */
export class Steps {
  readonly #items: Items;
  readonly #pageTools: Set<string>;
  readonly #calls = new Map<string, Placed<CallItem>>();
  readonly #openCalls = new Set<Placed<CallItem>>();
  readonly #questions = new Map<string, Placed<QuestionItem>>();
  readonly #openQuestions = new Set<Placed<QuestionItem>>();

  constructor(items: Items, pageTools: string[]) {
    this.#items = items;
    this.#pageTools = new Set(pageTools);
  }

  get openQuestions(): Placed<QuestionItem>[] {
    return [...this.#openQuestions];
  }

  hasAsked(id: string): boolean {
    return this.#questions.has(id);
  }

  /** A parent started before its child, whatever ids a remote agent gives. */
  parentOf({ parentId = '', index }: Placed<CallItem>): Placed<CallItem> | undefined {
    const parent = this.#calls.get(parentId);
    return parent && parent.index < index ? parent : undefined;
  }

  callOf({ callId = '' }: QuestionItem): Placed<CallItem> | undefined {
    return this.#calls.get(callId);
  }

  /** A call starts again each time that it is entered. A call of the page's own tool shows as its question. */
  startCall({ callId, path, input, parentId, isAgent }: Extract<RunEvent, { type: 'call-start' }>): void {
    if (typeof callId !== 'string' || !Array.isArray(path) || this.#calls.has(callId) || this.#isPageTool(path)) return;
    const call: CallItem = {
      type: 'call',
      name: String(path.at(-1)),
      path,
      input: input ?? null,
      parentId,
      isAgent: !!isAgent,
    };
    const item = this.#items.add(call, callId);
    this.#calls.set(callId, item);
    this.#openCalls.add(item);
  }

  endCall(event: CallEnd): void {
    const call = this.#calls.get(event.callId ?? '');
    const ending = endingOf(event);
    if (call && ending) this.#end(call, ending);
  }

  /** Takes the questions that a status shows. Any other is closed by then. */
  ask(questions: Question[]): void {
    const ids = new Set(questions.map(({ id }) => id));
    for (const item of this.#openQuestions) if (!ids.has(item.id)) this.#close(item, undefined);
    const fresh = questions.filter(({ id }) => !this.#questions.has(id));
    if (fresh.length === 0) return;

    const callsByPath = Map.groupBy(this.#openCalls, ({ path }) => keyOf(path));
    const askers = fresh.map((question) => {
      const calls = callsByPath.get(keyOf(question.path)) ?? [];
      const matching = calls.length > 1 ? calls.filter((call) => isAbout(question, call)) : calls;
      return matching.length === 1 ? matching[0] : undefined;
    });
    const isOnCall = this.#fitsOnCalls(fresh, askers);
    for (const [index, question] of fresh.entries()) {
      const asker = askers[index];
      const isPageTool = question.kind === 'input' && !question.interrupted && this.#isPageTool(question.path);
      const item = this.#items.add<QuestionItem>(
        {
          type: 'question',
          question,
          isPageTool: isPageTool && !!question.call,
          callId: asker?.id,
          isOnCall,
          isOpen: true,
        },
        question.id,
      );
      this.#questions.set(item.id, item);
      this.#openQuestions.add(item);
      if (isOnCall) this.#items.change(asker!, { approval: item });
    }
  }

  answer(answers: Record<string, Answer>): void {
    for (const [id, answer] of Object.entries(answers)) {
      const item = this.#questions.get(id);
      if (item?.isOpen) this.#close(item, answer);
    }
  }

  endAll(): void {
    this.ask([]);
    for (const call of this.#openCalls) this.#end(call, { outcome: 'error', error: UNSEEN_END });
  }

  #isPageTool(path: string[]): boolean {
    return path.length === 2 && this.#pageTools.has(path[1]!);
  }

  /**
   * A page sends its answers once nothing at the end of the reply is still running. So approvals stand on their calls
   * only if the reply ends with those calls, and waits for nothing else.
   */
  #fitsOnCalls(fresh: Question[], askers: (Placed<CallItem> | undefined)[]): boolean {
    const distinct = new Set(askers);
    const areAllAsked = distinct.size === fresh.length && distinct.size === this.#openCalls.size;
    if (distinct.has(undefined) || !areAllAsked || fresh.some(({ kind }) => kind !== 'approval')) return false;
    const [first] = this.#openCalls;
    return this.#items.all
      .slice(first!.index)
      .every((item) => (item.type === 'question' ? item.isOnCall : !['user', 'text', 'reasoning'].includes(item.type)));
  }

  #end(call: Placed<CallItem>, ending: CallItem['ending']): void {
    this.#openCalls.delete(call);
    this.#items.change(call, { ending });
  }

  #close(item: Placed<QuestionItem>, answer: Answer | undefined): void {
    this.#openQuestions.delete(item);
    this.#items.change(item, { isOpen: false, answer });
    if (item.isOnCall) this.#items.change(this.callOf(item)!, {});
  }
}
