import { FerruleError, messageOf } from '../error.ts';
import type { Json } from '../data/json.ts';
import { run, type RunOptions } from '../run/run.ts';
import { stopError } from '../run/stop.ts';
import type { Answer, Question } from '../question/question.ts';
import type { Result, Scope, Tool } from '../tool/tool.ts';
import { scopeOf } from '../tool/context.ts';
import { skippingClock } from './skipping-clock.ts';

/** Which save the run died at, counted from 1, and whether that save reached the store. */
export type CrashPoint = { save: number; stored: boolean };

export interface CrashScenario extends Scope, Pick<RunOptions, 'history' | 'attachments'> {
  /** The time that waits go by. By default a clock that skips each one. */
  clock?: RunOptions['clock'];
  /** Called at the start and again after the crash, as a new process would. */
  createTool(): Tool | Promise<Tool>;
  /** What the tool is called with. */
  input: Json;
  /** Asked once for each question. By default it declines. */
  onQuestion?(question: Question): Answer | Promise<Answer>;
  /** Throws if the invariant is broken. `crash` is absent in the one run that has none. */
  check(outcome: { result: Result; questions: Question[]; crash?: CrashPoint }): void | Promise<void>;
}

const MAX_QUESTIONS = 1000;

/** Plays a scenario to its end, and tells whether it got as far as the crash. */
async function play(scenario: CrashScenario, point: CrashPoint): Promise<boolean> {
  const { history, attachments, clock = skippingClock() } = scenario;
  const id = crypto.randomUUID();
  const questions: Question[] = [];
  let tool = await scenario.createTool();
  let disk: string | undefined;
  let answers: Record<string, Answer> = {};
  let saves = 0;
  while (questions.length < MAX_QUESTIONS) {
    const power = new AbortController();
    const save = (next: Json): void => {
      power.signal.throwIfAborted();
      const dies = ++saves === point.save;
      if (!dies || point.stored) disk = JSON.stringify(next);
      if (dies) power.abort(stopError('shutdown'));
      power.signal.throwIfAborted();
    };
    const state = disk === undefined ? undefined : (JSON.parse(disk) as Json);
    const options = {
      ...scopeOf(scenario),
      id,
      history,
      attachments,
      clock,
      state,
      answers,
      save,
      signal: power.signal,
    };
    const outcome = await run(tool, scenario.input, options).catch((error: unknown) => {
      if (!power.signal.aborted) throw error;
    });
    if (!outcome) {
      // The turn did not end, so its answers are delivered again.
      tool = await scenario.createTool();
    } else if (outcome.type === 'pause') {
      const question = outcome.questions[0]!;
      questions.push(question);
      answers = { [question.id]: (await scenario.onQuestion?.(question)) ?? { action: 'decline' } };
    } else {
      const crashed = saves >= point.save;
      await scenario.check({ result: outcome, questions, ...(crashed && { crash: point }) });
      return crashed;
    }
  }
  throw new FerruleError('limit', `The tool was still asking after ${MAX_QUESTIONS} questions.`);
}

/**
 * Runs a scenario twice for each of its saves, crashing just before and just after that save is stored, and then
 * resumes it to the end. `setUp` makes a fresh world for each run. Returns the number of crashes tried.
 *
 * @example
 * await crashAtEverySave(() => {
 *   let charges = 0;
 *   const createTool = () => defineTool({ name: 'charge', description: 'Charges', run: () => ++charges });
 *   return { createTool, input: {}, check: () => assert.ok(charges <= 1) };
 * });
 */
export async function crashAtEverySave(
  setUp: () => CrashScenario | Promise<CrashScenario>,
): Promise<{ crashes: number }> {
  for (let crashes = 0; ; crashes++) {
    const point = { save: 1 + Math.floor(crashes / 2), stored: crashes % 2 === 1 };
    const crashed = await play(await setUp(), point).catch((cause: unknown) => {
      const when = `${point.stored ? 'after' : 'before'} save ${point.save} was stored`;
      throw new FerruleError('failed', `With a crash ${when}: ${messageOf(cause)}`, { cause });
    });
    if (!crashed) return { crashes };
  }
}
