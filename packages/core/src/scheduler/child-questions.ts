import { FerruleError } from '../error.ts';
import { answersFor, type Answers } from '../question/answers.ts';
import type { Question } from '../question/question.ts';
import type { CallContext } from '../tool/tool.ts';
import { openQuestionsOf, wasCutOff, type ChildState } from './child-state.ts';
import type { Child } from './child.ts';

/** The open questions of one parent's children, and the answers that this entry has brought for them. */
export class ChildQuestions {
  /** The answers that no child has taken yet. */
  answers: Answers = {};
  readonly #context: CallContext;
  /** The id of the child that each open question belongs to. */
  readonly #askers = new Map<string, string>();

  constructor(parentContext: CallContext) {
    this.#context = parentContext;
  }

  get isAnyOpen(): boolean {
    return this.#askers.size > 0;
  }

  async readAnswers(open: ChildState[]): Promise<void> {
    this.answers = await answersFor(open.flatMap(openQuestionsOf), this.#context);
  }

  /** For the questions that a child has when it is started. */
  add({ stored }: Child): void {
    for (const { id } of openQuestionsOf(stored)) this.#askers.set(id, stored.id);
  }

  /** Puts these in place of the ones that `child.stored` lists. */
  replace({ name, stored }: Child, questions: Question[]): void {
    if (questions.length === 0 && !this.isAnyOpen) return;
    const taken = questions.find(({ id }) => (this.#askers.get(id) ?? stored.id) !== stored.id);
    if (taken) {
      throw new FerruleError(
        'invalid-state',
        `${name} asked under the id "${taken.id}", which another open question has, so one answer would count for both. Use createQuestion.`,
      );
    }
    for (const { id } of openQuestionsOf(stored)) this.#askers.delete(id);
    for (const { id } of questions) this.#askers.set(id, stored.id);
  }

  /** A child that was cut off lists no questions, so any answer that is given again may be for a call beneath it. */
  mayHaveAnswer({ stored }: Child): boolean {
    if (!wasCutOff(stored)) return openQuestionsOf(stored).some(({ id }) => this.answers[id]);
    const { answers, settings } = this.#context;
    return Object.keys({ ...answers, ...settings?.routedAnswers }).length > 0;
  }

  /** Each answer is used once, so that a child which is entered twice in one entry does not see it as new. */
  takeAnswers({ name, stored }: Child): Answers {
    const taken: Answers = {};
    for (const { id } of openQuestionsOf(stored)) {
      const answer = this.answers[id];
      if (!answer) continue;
      taken[id] = answer;
      delete this.answers[id];
      this.#context.emit({ type: 'answer', questionId: id, action: answer.action, callId: stored.id, path: [name] });
    }
    return taken;
  }
}
