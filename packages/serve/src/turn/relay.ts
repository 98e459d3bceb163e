import { TOOL_EXTENSION } from '@ferrule/a2a-protocol';
import type { Turn } from '@ferrule/a2a-server';
import type { RunEvent } from '@ferrule/core';
import { sharedStep, type ShareSteps } from './sharing.ts';

export const RESULT_ARTIFACT = 'result';

/** Each chunk is a stored event, so tokens are gathered for about the time that a reader would not notice. A reply's first does not wait. */
const GATHER_MS = 40;
const MAX_HELD_STEPS = 1000;

export interface RelayOptions {
  streamText: boolean;
  shareSteps: ShareSteps;
  /** A woken turn shows no step until `speak`, since most only look and sleep again, and a status would hide a question. */
  isQuiet: boolean;
}

/** A write that fails also fails the next save or the turn's end, which is where it is handled. */
const ignore = (): void => {};

/** Shows a run's events on its task: the tool's own text and progress always, and its inner steps if they are shared. */
export class Relay {
  readonly #turn: Pick<Turn, 'artifact' | 'status'>;
  readonly #options: RelayOptions;
  /** Steps that wait for `speak`. Undefined once they are shown as they come. */
  #held: RunEvent[] | undefined;
  #text = '';
  #reasoning: Extract<RunEvent, { type: 'reasoning-delta' }> | undefined;
  /** Whether the artifact holds text of the reply that is being written. */
  #isAppending = false;
  #hasStreamed = false;
  /** Whether any text or reasoning of the reply that is being written has been sent. */
  #hasBegunReply = false;
  /** The number of the model's reply that is being written, and whether an event has told it yet. */
  #reply: { number: number; isMarked: boolean } | undefined;
  #timer: NodeJS.Timeout | undefined;
  #hasEnded = false;

  constructor(turn: Pick<Turn, 'artifact' | 'status'>, options: RelayOptions) {
    this.#turn = turn;
    this.#options = options;
    this.#held = options.isQuiet ? [] : undefined;
  }

  get isQuiet(): boolean {
    return this.#held !== undefined;
  }

  /** The task is at work again: its status no longer shows a wait or a question. */
  speak(): void {
    const held = this.#held;
    if (!held) return;
    this.#held = undefined;
    this.#turn.status().catch(ignore);
    for (const event of held) this.#show(event);
  }

  onEvent(event: RunEvent): void {
    if (this.#hasEnded) return;
    const isOwn = event.path?.length === 1;
    if (isOwn) this.#onOwnEvent(event);
    else if (event.type === 'call-start' && event.path?.length === 2) this.#startAnew();

    const isInnerCall = !isOwn && (event.type === 'call-start' || event.type === 'call-end');
    if (isInnerCall || event.type === 'usage' || event.type === 'progress') this.#show(event);
  }

  /** Drops the text that is not sent yet, which the result or the question replaces. */
  end(): void {
    this.#text = '';
    this.#flush();
    this.#hasEnded = true;
  }

  /** The first event of a reply tells its number, by which a page knows a new reply from one that is written again. */
  takeMark(): { reply: number } | undefined {
    if (!this.#reply || this.#reply.isMarked) return undefined;
    this.#reply.isMarked = true;
    return { reply: this.#reply.number };
  }

  /** Takes back the text that was streamed, as a guard has refused the reply or another model gives a new one. */
  retract(): void {
    this.#text = '';
    this.#reasoning = undefined;
    this.#isAppending = false;
    if (this.#reply) this.#reply.isMarked = false;
    if (this.#hasStreamed) this.#turn.artifact({ artifactId: RESULT_ARTIFACT, parts: [{ text: '' }] }).catch(ignore);
    this.#hasStreamed = false;
  }

  #onOwnEvent(event: RunEvent): void {
    if (event.type === 'reply-start') this.#startReply(event.number);
    else if (event.type === 'reset') this.retract();
    else if (event.type === 'text-delta' && this.#options.streamText) this.#text += event.text;
    else if (event.type === 'reasoning-delta' && this.#options.shareSteps)
      this.#reasoning = { ...event, text: (this.#reasoning?.text ?? '') + event.text };
    if (this.#text || this.#reasoning)
      this.#timer ??= setTimeout(() => this.#flush(), this.#hasBegunReply ? GATHER_MS : 0);
  }

  #startReply(number: number | undefined): void {
    this.#startAnew();
    this.#reply = number === undefined ? undefined : { number, isMarked: false };
  }

  /** What a model says before a call is not its answer, so the next text starts the artifact again. */
  #startAnew(): void {
    this.#flush();
    this.#isAppending = this.#hasBegunReply = false;
  }

  #flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const reasoning = this.#reasoning;
    this.#reasoning = undefined;
    if (reasoning || this.#text) this.#hasBegunReply = true;
    if (reasoning) this.#show(reasoning);
    if (!this.#text) return;
    const mark = this.takeMark();
    const how = { append: this.#isAppending, ...(mark && { metadata: { [TOOL_EXTENSION]: mark } }) };
    this.#turn.artifact({ artifactId: RESULT_ARTIFACT, parts: [{ text: this.#text }] }, how).catch(ignore);
    this.#text = '';
    this.#isAppending = this.#hasStreamed = true;
  }

  #show(event: RunEvent): void {
    if (this.#held) {
      if (this.#held.length < MAX_HELD_STEPS) this.#held.push(event);
      return;
    }
    const isOwnProgress = event.type === 'progress' && event.path?.length === 1;
    const shared = isOwnProgress ? event : sharedStep(event, this.#options.shareSteps);
    if (!shared) return;
    const data = { event: shared, ...(event.type === 'reasoning-delta' && this.takeMark()) };
    this.#turn
      .status(isOwnProgress ? event.message : undefined, { metadata: { [TOOL_EXTENSION]: data } })
      .catch(ignore);
  }
}
