// What ran is remembered: each call of a task and its result, committed with the save that follows it.
import { textOf, type Answer, type Json, type Question, type RunEvent } from '@ferrule/core';
import { PagedList, withoutUndefined } from '@ferrule/core/internal';

const MAX_INPUT_CHARS = 4000;
const MAX_RESULT_CHARS = 20_000;

export type CallEntry = {
  type: 'call';
  id: string;
  parentId?: string;
  /** Tool names, from the served one down. */
  path: string[];
  /** Left out for the served tool, whose input and result are the task's. */
  input?: Json;
  /** `open` in a task that has ended means that nobody knows whether it took effect. */
  outcome: 'open' | 'result' | 'error' | 'declined';
  /** The result or the error. */
  text?: string;
  startedAt: string;
  endedAt?: string;
};

export type QuestionEntry = Pick<Question, 'id' | 'kind' | 'message' | 'path' | 'call' | 'audience' | 'interrupted'> & {
  type: 'question';
  askedAt: string;
  answer?: Answer;
  /** The innermost call of this server that the answer went to. */
  callId?: string;
};

export type TrailEntry = CallEntry | QuestionEntry;

export function cutText(text: string, maxChars: number = MAX_RESULT_CHARS): string {
  if (text.length <= maxChars) return text;
  return `${text.slice(0, maxChars).toWellFormed()}\n[Cut: these are the first ${maxChars} of ${text.length} characters.]`;
}

/** A copy, as the trail's entries must never change. */
function bounded(value: Json): Json {
  const text = JSON.stringify(value) ?? 'null';
  return text.length <= MAX_INPUT_CHARS ? (JSON.parse(text) as Json) : { cut: cutText(text, MAX_INPUT_CHARS) };
}

let lastTime = { ms: 0, text: '' };

/** Writing a time is slow, and quick steps share a millisecond. */
function now(): string {
  const ms = Date.now();
  if (ms !== lastTime.ms) lastTime = { ms, text: new Date(ms).toISOString() };
  return lastTime.text;
}

/** The private record of one task. */
export class Trail {
  readonly #entries: PagedList<TrailEntry>;
  readonly #places = new Map<string, number>();

  constructor(pages: TrailEntry[][] | undefined) {
    this.#entries = new PagedList(pages);
    for (const [place, { id }] of this.entries().entries()) this.#places.set(id, place);
  }

  pages(): TrailEntry[][] {
    return this.#entries.pages();
  }

  entries(): TrailEntry[] {
    return this.#entries.items();
  }

  get(id: string | undefined): TrailEntry | undefined {
    const place = id === undefined ? undefined : this.#places.get(id);
    return place === undefined ? undefined : this.#entries.at(place);
  }

  /** Returns false for an event that only shows a waiting call being entered again. */
  notice(event: RunEvent): boolean {
    const { callId: id = '', path = [] } = event;
    if (event.type === 'call-start') {
      const known = this.get(id);
      if (known?.type === 'call' && known.outcome === 'open') return false;
      const input = path.length > 1 ? bounded(event.input) : undefined;
      this.#put({ type: 'call', id, parentId: event.parentId, path, input, outcome: 'open', startedAt: now() });
    }
    if (event.type === 'answer') this.#link(event.questionId, id);
    return event.type !== 'call-end' || this.#end(event);
  }

  asked(questions: Question[]): void {
    for (const { id, kind, message, path, call, audience, interrupted } of questions) {
      const known = this.get(id);
      if (known?.type === 'question' && !known.answer && known.audience === audience) continue;
      const shown = call && { tool: call.tool, input: bounded(call.input) };
      this.#put({
        type: 'question',
        id,
        kind,
        message: cutText(message, MAX_INPUT_CHARS),
        path,
        call: shown,
        audience,
        interrupted,
        askedAt: now(),
      });
    }
  }

  /** `runId` is the id of the served tool's call, which every answer reaches first. */
  answered(answers: Record<string, Answer>, runId: string): void {
    for (const [id, given] of Object.entries(answers)) {
      const asked = this.get(id);
      if (asked?.type !== 'question' || asked.answer) continue;
      // The value of an `auth` answer may be a credential.
      const value =
        given.action === 'accept' && asked.kind !== 'auth' && given.value !== undefined
          ? bounded(given.value)
          : undefined;
      this.#put({ ...asked, answer: withoutUndefined({ at: now(), ...given, value }), callId: runId });
    }
  }

  #link(questionId: string, callId: string): void {
    const asked = this.get(questionId);
    if (asked?.type === 'question') this.#put({ ...asked, callId });
  }

  #end(event: Extract<RunEvent, { type: 'call-end' }>): boolean {
    if (event.outcome === 'pause' || event.outcome === 'stopped') return false;
    const call = this.get(event.callId);
    if (call?.type !== 'call') return true;
    const result = call.path.length > 1 && Array.isArray(event.result) ? textOf(event.result) : undefined;
    const text = typeof event.error === 'string' ? event.error : result;
    this.#put({
      ...call,
      outcome: event.declined ? 'declined' : event.outcome,
      text: text && cutText(text),
      endedAt: now(),
    });
    return true;
  }

  #put(entry: TrailEntry): void {
    const place = this.#places.get(entry.id) ?? this.#entries.length;
    this.#places.set(entry.id, place);
    this.#entries.set(place, withoutUndefined(entry));
  }
}
