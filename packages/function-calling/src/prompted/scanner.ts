import type { Emit } from '../wire/format.ts';
import { appendText, CUT_OFF, type RawPart } from '../wire/reply.ts';
import {
  attemptedName,
  MARKERS,
  readMarked,
  readPlain,
  RESULT_MARKERS,
  skipClosers,
  type TextCall,
} from './call-forms.ts';
import { Cursor, MALFORMED, UNFINISHED } from './cursor.ts';

const FENCE = '```';
/** How reasoning opens and closes: in most models, in Gemma 4 and in Mistral's. */
const THINKING = [
  ['<think>', '</think>'],
  ['<|channel>thought', '<channel|>'],
  ['[THINK]', '[/THINK]'],
] as const;
const CALL_LANGUAGES = /^(json[c5]?|xml|python|tool\w*|function\w*)?$/i;
const INTRODUCES_EXAMPLE =
  /\b(examples?|for instance|e\.g|such as|look(s|ed)? like|format|syntax|(would(?! like)|could|might|you can) \w+|said|says|wrote|contains?)\b/i;
const UNREADABLE =
  'The call could not be read, so it was not run. Send it again as one complete JSON object with "name" and "arguments".';
const LEAD_IN_LENGTH = 200;

interface ScannerOptions {
  /** Left out when no call may be made, so that all is text. */
  offered: ((name: string) => boolean) | undefined;
  emit: Emit;
  /** Plain and fenced JSON is never a call. */
  markedOnly?: boolean;
}

/** Where the global pattern next matches, or the end of the text. */
function nextOf(pattern: RegExp, { text, at }: Cursor): number {
  pattern.lastIndex = at;
  return pattern.exec(text)?.index ?? text.length;
}

/**
 * Parts a model's text into prose, reasoning and calls while it streams. The outcome does not depend on how the text is
 * split. A marked call counts anywhere outside code. Plain or fenced JSON counts only when it ends the reply, and is not
 * introduced as an example.
 */
export class CallScanner {
  readonly #parts: RawPart[] = [];
  readonly #offered: (name: string) => boolean;
  readonly #emit: Emit;
  readonly #takesCalls: boolean;
  readonly #markedOnly: boolean;
  #pending = '';
  /** Reading waits for this much text, so that a long call is not read again for each piece. */
  #retryAt = 0;
  #mode: 'start' | 'thinking' | 'prose' | 'fence' | 'done' = 'start';
  #endOfThinking = '';
  /** The end of the prose so far. */
  #recent = '';
  #inCode = false;
  /** Space is held back, as none should be left around a call. */
  #space = '';

  constructor({ offered, emit, markedOnly = false }: ScannerOptions) {
    this.#markedOnly = markedOnly;
    this.#takesCalls = offered !== undefined;
    this.#offered = offered ?? (() => false);
    this.#emit = emit;
  }

  push(text: string): void {
    this.#pending += text;
    if (this.#pending.length >= this.#retryAt) this.#scan(false);
  }

  end(): RawPart[] {
    this.#scan(true);
    if (this.#parts.at(-1)?.type === 'text' && this.#mode !== 'done') this.#output('text', this.#space);
    return this.#parts;
  }

  #scan(final: boolean): void {
    const text = this.#pending;
    let at = 0;
    try {
      while (at < text.length) at = this.#step(new Cursor(text, at, final));
    } catch (error) {
      if (error !== UNFINISHED) throw error;
    }
    this.#pending = text.slice(at);
    this.#retryAt = this.#pending.length > 256 ? this.#pending.length * 1.25 : 0;
  }

  #output(type: 'text' | 'reasoning', text: string): void {
    if (text === '') return;
    appendText(this.#parts, type, text);
    this.#emit({ type: `${type}-delta`, text });
  }

  #say(text: string): void {
    const words = text.trimEnd();
    const afterOther = this.#parts.length > 0 && this.#parts.at(-1)?.type !== 'text';
    if (words) this.#output('text', afterOther ? words.trimStart() : this.#space + words);
    this.#space = (words ? '' : this.#space) + text.slice(words.length);
    this.#recent = (this.#recent + text).slice(-LEAD_IN_LENGTH);
    if (text.includes('\n')) this.#inCode = false;
  }

  #add(calls: (TextCall & { error?: string })[]): void {
    for (const call of calls) this.#parts.push({ type: 'call', ...call, loose: true, whole: true });
    [this.#space, this.#recent] = ['', ''];
  }

  /** Takes one piece of text and gives the place after it. It changes nothing before it throws. */
  #step(cursor: Cursor): number {
    const { text, at } = cursor;
    if (this.#mode === 'done') return text.length;
    if (this.#mode === 'start') {
      this.#endOfThinking = THINKING.find(([open]) => cursor.take(open))?.[1] ?? '';
      this.#mode = this.#endOfThinking ? 'thinking' : 'prose';
      return this.#mode === 'thinking' ? cursor.at : at;
    }
    if (this.#mode === 'thinking') return this.#stepInThinking(cursor);
    let end = nextOf(/[<[{`]/g, cursor);
    if (end === at) {
      const after = this.#takesCalls && this.#mode === 'prose' && !this.#inCode ? this.#tryCalls(cursor) : undefined;
      if (after !== undefined) return after;
      cursor.at = at;
      const ticks = text[at] === '`' ? cursor.run(/`+/y).length : 0;
      if (ticks >= FENCE.length) this.#mode = this.#mode === 'fence' ? 'prose' : 'fence';
      else if (ticks > 0) this.#inCode = !this.#inCode;
      end = at + (ticks || 1);
    }
    this.#say(text.slice(at, end));
    return end;
  }

  #stepInThinking(cursor: Cursor): number {
    const { text, at } = cursor;
    const bracket = nextOf(/[<[]/g, cursor);
    if (bracket === at && cursor.take(this.#endOfThinking)) {
      this.#mode = 'prose';
      return cursor.at;
    }
    const end = Math.max(bracket, at + 1);
    this.#output('reasoning', text.slice(at, end));
    return end;
  }

  #tryCalls(cursor: Cursor): number | undefined {
    if (this.#parts.at(-1)?.type === 'call') {
      const { at } = cursor;
      skipClosers(cursor);
      if (cursor.at > at) return cursor.at;
      // A model that goes on to make up the result has nothing more of worth to say.
      if (RESULT_MARKERS.some((marker) => cursor.sees(marker))) {
        this.#mode = 'done';
        return cursor.text.length;
      }
    }
    if (MARKERS.some((marker) => cursor.sees(marker))) return this.#tryMarked(cursor);
    if (this.#markedOnly) return undefined;
    const standsApart = /(^|\n|:)[ \t]*$/.test(this.#recent);
    if (!standsApart || !(cursor.sees('{') || cursor.sees('[') || cursor.sees(FENCE))) return undefined;
    const leadIn = this.#recent
      .trimEnd()
      .split(/[.!?]\s+(?=\p{Lu})|\n/u)
      .at(-1)!;
    return INTRODUCES_EXAMPLE.test(leadIn) ? undefined : this.#tryUnmarked(cursor);
  }

  #tryMarked(cursor: Cursor): number | undefined {
    const { text, at, final } = cursor;
    try {
      const calls = readMarked(cursor, this.#offered);
      // A call of an unknown tool is passed on too, so that the agent can correct the model.
      this.#add(calls);
      return cursor.at;
    } catch (error) {
      if (error !== MALFORMED && !(error === UNFINISHED && final)) throw error;
      // Prose about a marker is not worth waiting on.
      if (error === MALFORMED && !/[{=([]|<arg_key>|▁sep/.test(text.slice(at + 1, cursor.at + 1))) return undefined;
      const closer =
        /<\/tool_call>|<\/function>(?:\s*<\/tool_call>)?|<tool_call\|>|<｜tool▁call▁end｜>|(?=<tool_call>|\[TOOL_CALLS\])/g;
      closer.lastIndex = error === MALFORMED ? Math.max(cursor.at, at + 1) : text.length;
      const found = closer.exec(text);
      if (!final && (!found || found[0] === '</function>')) throw UNFINISHED;
      const end = found ? closer.lastIndex : text.length;
      const name = attemptedName(text.slice(at, end), true);
      const opensJson = /^[^\s{]+\s*\[?\s*\{/.test(text.slice(at, end));
      if (name && (opensJson || this.#offered(name)))
        this.#add([{ name, input: undefined, error: error === UNFINISHED ? CUT_OFF : UNREADABLE }]);
      else this.#say(text.slice(at, end));
      return end;
    }
  }

  #readBlock(cursor: Cursor): TextCall[] {
    const fenced = cursor.take(FENCE);
    if (fenced && !CALL_LANGUAGES.test(cursor.run(/\w*/y))) throw MALFORMED;
    const calls: TextCall[] = [];
    do {
      const marked = MARKERS.some((marker) => cursor.sees(marker));
      calls.push(...(marked ? readMarked(cursor, this.#offered) : readPlain(cursor, false, this.#offered)));
      if (!cursor.take(';')) cursor.take(',');
      skipClosers(cursor);
    } while (fenced && !cursor.take(FENCE) && cursor.at < cursor.text.length);
    cursor.run(/\s*/y);
    return calls;
  }

  #tryUnmarked(cursor: Cursor): number | undefined {
    const { text, at, final } = cursor;
    const calls: TextCall[] = [];
    let start = at;
    try {
      for (; start < text.length; start = cursor.at) {
        const block = this.#readBlock(cursor);
        if (!block.some((call) => this.#offered(call.name))) break;
        calls.push(...block);
      }
      if (start < text.length) start = cursor.at;
      else {
        this.#add(calls);
        return start;
      }
    } catch (error) {
      if (error !== MALFORMED && !(error === UNFINISHED && final)) throw error;
      const name = attemptedName(text.slice(start, error === MALFORMED ? cursor.at : undefined), false);
      if (name && this.#offered(name)) {
        if (!final) throw UNFINISHED;
        if (error === UNFINISHED || /[}\]`]$/.test(text.trimEnd())) {
          this.#add([...calls, { name, input: undefined, error: error === UNFINISHED ? CUT_OFF : UNREADABLE }]);
          return text.length;
        }
      }
      // The rest lies inside a value that never closes. Searching it again from each bracket would take quadratic time.
      if (error === UNFINISHED) start = text.length;
    }
    // Prose follows, so these were quoted.
    if (start === at) return undefined;
    this.#say(text.slice(at, start));
    return start;
  }
}
