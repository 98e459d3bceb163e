// A task's open questions from one turn to the next: whose each is, which answers have come, and when to look again.
import type { Mail, MailOptions, Turn } from '@ferrule/a2a-server';
import { FerruleError, type Answer, type Json, type Question, type Scope } from '@ferrule/core';
import { immutable } from '@ferrule/core/internal';
import { notifyDelayMs, sendNotices } from '../approvers/notify.ts';
import { address, shownQuestion, toPosting, type Addressed } from '../approvers/postings.ts';
import { answersIn, answersStillOpen, codeOf, hasExpired } from '../message/questions.ts';
import type { PrivateState } from './private-state.ts';
import { afterPause, dueAnswers, withAnswers, withdrawnOf, type SetAside } from './set-aside.ts';
import type { TurnSettings } from './settings.ts';

const CLOSED_CODES_KEPT = 100;
const EXPIRED: Answer = { action: 'decline', expired: true };

/** The fields of the private state that this keeps. */
export type QuestionFields = Pick<
  PrivateState,
  | 'questions'
  | 'addressed'
  | 'setAside'
  | 'closedCodes'
  | 'changedByWakeUp'
  | 'unnotified'
  | 'notifyFailures'
  | 'mailRead'
>;

/** What a pause does to the questions. */
export interface Sorted {
  fields: QuestionFields;
  mail: MailOptions;
  /** Whether the caller's own questions are those that the task's status shows. */
  isUnchanged: boolean;
  /** Until the server has an answer to give by itself: an expiry, or one that was set aside. */
  answerDueInMs: number | undefined;
  /** Until their audiences are to be told of some. */
  notifyInMs: number | undefined;
}

const isAddressed = (question: Question): question is Addressed => 'inboxId' in question;

function untilFirstExpiry(questions: Question[]): number | undefined {
  const firstExpiry = questions.reduce(
    (first, { expiresAt }) => Math.min(first, Date.parse(expiresAt ?? '') || Infinity),
    Infinity,
  );
  return firstExpiry < Infinity ? firstExpiry - Date.now() : undefined;
}

export class OpenQuestions {
  readonly #settings: TurnSettings;
  readonly #turn: Turn<Json>;
  readonly #privateState: PrivateState;
  readonly #addressed: Addressed[];
  readonly #beganAtMs = Date.now();
  #unnotified: string[];
  #mailRead: number;
  #setAside: SetAside[];
  #given: Record<string, Answer> = {};
  /** The questions whose postings a reply has closed. */
  readonly #replied = new Set<string>();

  constructor(settings: TurnSettings, turn: Turn<Json>, privateState: PrivateState) {
    this.#settings = settings;
    this.#turn = turn;
    this.#privateState = privateState;
    this.#addressed = privateState.addressed ?? [];
    this.#unnotified = privateState.unnotified ?? [];
    this.#mailRead = privateState.mailRead ?? 0;
    this.#setAside = privateState.setAside ?? [];
  }

  /** The caller's answers, the approvers', and the expiries. A repeated turn gets the same again. */
  async answers(): Promise<Record<string, Answer>> {
    const received = { ...(await this.#ofCaller()), ...(await this.#ofApprovers()) };
    const withdrawn = new Set(withdrawnOf(this.#setAside).map(({ id }) => id));
    const forOpen = Object.entries(received).filter(([id]) => !withdrawn.has(id));
    this.#given = { ...Object.fromEntries(forOpen), ...dueAnswers(this.#setAside) };
    this.#setAside = withAnswers(this.#setAside, received);
    await this.#notify();
    return this.#given;
  }

  /** Gives each new question to its audience, or to the caller. One that was open before stays with whom it was. */
  async sort(asked: Question[], scope: Scope): Promise<Sorted> {
    const { caller, tenant, woken } = this.#turn;
    const ownBefore = new Map(this.#privateState.questions.map((question) => [question.id, question]));
    const addressedBefore = new Map(this.#addressed.map((question) => [question.id, question]));
    const [questions, addressed, posted]: [Question[], Addressed[], Addressed[]] = [[], [], []];
    const open = new Set(asked.map(({ id }) => id));
    const setAside = afterPause(this.#setAside, { asked, withdrawn: this.#withdrawn(open) });
    const due = dueAnswers(setAside);
    for (const question of asked.filter(({ id }) => !Object.hasOwn(due, id))) {
      const earlier = addressedBefore.get(question.id);
      const audience = ownBefore.has(question.id)
        ? undefined
        : (earlier?.audience ?? (await this.#audienceOf(question, scope)));
      if (audience === undefined) questions.push(immutable(ownBefore.get(question.id) ?? question));
      else if (earlier && !this.#replied.has(earlier.id)) addressed.push(immutable(earlier));
      else posted.push(immutable(address(question, audience)));
    }

    const closed = this.#privateState.questions.filter(({ id }) => !open.has(id));
    const isUnchanged = closed.length === 0 && questions.length === ownBefore.size;
    const stillPosted = new Set(addressed.map(({ inboxId }) => inboxId));
    const failed = this.#unnotified.filter((id) => stillPosted.has(id));
    const unnotified = this.#settings.notify ? [...failed, ...posted.map(({ inboxId }) => inboxId)] : [];
    const notifyFailures = failed.length > 0 ? (this.#privateState.notifyFailures ?? 0) + 1 : 0;
    return {
      fields: {
        questions,
        addressed: [...addressed, ...posted],
        setAside: setAside.length > 0 ? setAside : undefined,
        closedCodes: [...this.#privateState.closedCodes, ...closed.map(codeOf)].slice(-CLOSED_CODES_KEPT),
        changedByWakeUp: (woken && !isUnchanged) || undefined,
        unnotified,
        notifyFailures,
        mailRead: this.#mailRead,
      },
      mail: {
        post: posted.map((question) => toPosting(question, { caller, tenant })),
        withdraw: this.#addressed.filter(({ id }) => !open.has(id)).map(({ inboxId }) => inboxId),
        // Only the replies to postings need a turn of their own.
        mailSeen: this.#addressed.length > 0 ? this.#mailRead : undefined,
      },
      isUnchanged,
      answerDueInMs: Object.keys(due).length > 0 ? 0 : untilFirstExpiry(asked),
      notifyInMs: unnotified.length > 0 ? notifyDelayMs(posted.length > 0 ? 0 : notifyFailures) : undefined,
    };
  }

  /** The questions that are no longer open, but that someone could answer while this turn ran. */
  #withdrawn(open: Set<string>): Question[] {
    const answerable = [...(this.#turn.woken ? this.#privateState.questions : []), ...this.#addressed];
    return answerable.filter(({ id }) => !open.has(id) && !Object.hasOwn(this.#given, id));
  }

  async #audienceOf(question: Question, scope: Scope): Promise<string | undefined> {
    const audience = (await this.#settings.audienceOf?.(question, scope)) ?? question.audience;
    if (audience === undefined) return undefined;
    if (typeof audience !== 'string' || audience === '')
      throw new FerruleError('invalid-option', '`audienceOf` must give the name of a role, or undefined.');
    if (this.#settings.roles) return audience;
    throw new FerruleError('unroutable', `This needs a decision by "${audience}", and this server cannot ask them.`);
  }

  /** A question is stored before its audience is told, and they are told until that has succeeded once or it is closed. */
  async #notify(): Promise<void> {
    const { notify, logger } = this.#settings;
    if (!notify || this.#unnotified.length === 0) return;
    const { taskId, caller, tenant, signal } = this.#turn;
    const due = new Set(this.#unnotified);
    const questions = this.#addressed
      .filter(({ id, inboxId }) => due.has(inboxId) && !this.#replied.has(id))
      .map(shownQuestion);
    this.#unnotified = await sendNotices(
      notify,
      questions,
      { taskId, caller: caller && { id: caller.id }, tenant, signal },
      logger,
    );
  }

  async #ofCaller(): Promise<Record<string, Answer>> {
    const { message, woken, queued, caller, sleep: canWake } = this.#turn;
    const { questions, closedCodes, changedByWakeUp } = this.#privateState;
    const answerable = [...questions, ...withdrawnOf(this.#setAside).filter((question) => !isAddressed(question))];
    let given: Record<string, Answer> = {};
    if (queued && changedByWakeUp && answerable.length > 0) given = await answersStillOpen(message, answerable);
    else if (!woken && questions.length > 0) given = await answersIn(message, questions, closedCodes);
    const expired = await this.#expiredOfCaller();
    const answers: Record<string, Answer> = {};
    for (const question of answerable) {
      const answer = given[question.id];
      // An answer that was accepted came first. A store with no wake-ups accepts late ones too, since only they start a turn.
      if (expired.has(question) && !(answer && canWake)) answers[question.id] = EXPIRED;
      else if (answer) answers[question.id] = caller ? { ...answer, by: caller.id } : answer;
    }
    return answers;
  }

  /**
   * The caller can still answer during a woken turn. So that an accepted answer is never overtaken, such a turn
   * delivers only the expiries from before it began, and none while a message waits behind it.
   */
  async #expiredOfCaller(): Promise<Set<Question>> {
    const { woken, hasQueued } = this.#turn;
    const expired = this.#privateState.questions.filter(hasExpired);
    if (!woken || expired.length === 0) return new Set(expired);
    if (await hasQueued?.()) return new Set();
    return new Set(expired.filter(({ expiresAt }) => Date.parse(expiresAt!) <= this.#beganAtMs));
  }

  /** An expiry closes a posting as a reply does, so whichever was stored first is the answer. */
  async #ofApprovers(): Promise<Record<string, Answer>> {
    const answerable = [...this.#addressed, ...withdrawnOf(this.#setAside).filter(isAddressed)];
    if (answerable.length === 0) return {};
    const { inbox } = await this.#settings.server();
    const expired = this.#addressed.filter(hasExpired);
    await Promise.all(
      expired.map(async ({ inboxId }) => inbox?.reply(inboxId, { ...EXPIRED, at: new Date().toISOString() })),
    );
    const mail: Mail[] = (await this.#turn.readMail?.(this.#mailRead)) ?? [];
    this.#mailRead += mail.length;
    const replies = new Map(mail.map(({ postingId, reply }) => [postingId, reply as Answer]));
    const answered = answerable.filter(({ inboxId }) => replies.has(inboxId));
    for (const { id } of answered) this.#replied.add(id);
    return Object.fromEntries(answered.map(({ id, inboxId }) => [id, replies.get(inboxId)!]));
  }
}
