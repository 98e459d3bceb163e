import { callTool } from '../tool/call-tool.ts';
import type { Content } from '../data/content.ts';
import type { Json } from '../data/json.ts';
import type { Message } from '../model/model.ts';
import { answersTo } from '../question/question.ts';
import { sleep, stopError, stopReason, untilStopped } from './stop.ts';
import type { Answer, CallContext, Pause, Question, Result, RunEvent, Scope, Tool } from '../tool/tool.ts';
import { traced } from '../trace.ts';

export interface CancelOptions extends Scope {
  /** The run's id. Give the same one each time you go on with it. */
  id?: string;
  /** From the pause, or from the last `save`. Always give the latest. */
  state?: Json;
  /** `abort('cancel')` cancels a run down the whole tree. Any other abort only stops it, and leaves it resumable. */
  signal?: AbortSignal;
  /** What it throws is ignored. */
  onEvent?: (event: RunEvent) => void;
}

export interface RunOptions extends CancelOptions {
  /** By question id. An id that is not open has no effect. */
  answers?: Record<string, Answer>;
  history?: Message[];
  attachments?: Content[];
  /** For a run that continues another agent's delegation: see `CallContext`. */
  depthLeft?: number;
  /** Stores the state, and resolves once it is safe. Calls never overlap. If it throws, so does the run. */
  save?: (state: Json) => void | Promise<void>;
  /** Asked one question at a time. Without it, `run` returns the pause. */
  onQuestion?: (question: Question) => Answer | Promise<Answer>;
}

const DEFAULT_RETRY_MS = 1000;
/** How long a stopped run waits for a tool that is slow to heed its signal. */
const WIND_DOWN_MS = 1000;

/** A pause also carries the run's id, for callers who gave none. */
export type RunOutcome = Result | (Pause & { id: string });

function rootContext(options: RunOptions): CallContext {
  return {
    id: options.id ?? crypto.randomUUID(),
    caller: options.caller,
    conversationId: options.conversationId,
    signal: options.signal ?? new AbortController().signal,
    state: options.state,
    answers: options.answers ?? {},
    history: options.history ?? [],
    attachments: options.attachments ?? [],
    depthLeft: options.depthLeft,
    save: async () => {},
    emit(event) {
      try {
        options.onEvent?.(event);
      } catch {
        // It would make a call that took effect look failed, and a model would make it again.
      }
    },
  };
}

/** Gives up a paused or stopped run for good, down the whole tree. Safe to repeat. */
export async function cancel(tool: Tool, input: Json, options: CancelOptions): Promise<void> {
  await tool.cancel?.(input, rootContext(options));
}

/** Calls a tool until it gives a result, or asks a question that there is no `onQuestion` for. */
export async function run(tool: Tool, input: Json, options: RunOptions = {}): Promise<RunOutcome> {
  const { signal: outer, onQuestion } = options;
  const controller = new AbortController();
  const { signal } = controller;
  const stop = (): void => controller.abort(stopError(stopReason(outer!)!));
  const root = rootContext({ ...options, signal });
  let { state, answers } = root;
  let stored: Promise<void> = Promise.resolve();
  let ended = false;
  let working: Promise<Result | Pause> | undefined;

  // Once a save has failed, `stored` stays rejected: no later save can hide the gap.
  function save(next: Json): Promise<void> {
    if (stopReason(signal) === 'cancel') return Promise.reject(signal.reason);
    // A tool that outlives its stop must not overwrite what a later run has stored.
    if (ended) return Promise.reject(signal.reason ?? stopError('shutdown'));
    state = next;
    stored = stored.then(() => options.save?.(next));
    return stored;
  }

  async function drive(): Promise<RunOutcome> {
    for (;;) {
      signal.throwIfAborted();
      working = callTool(tool, input, { ...root, state, answers, save });
      const outcome = await untilStopped(working, signal);
      if (outcome.type === 'result') return stored.then(() => outcome);
      await save(outcome.state);
      // One at a time, so that each answer is acted on while the next question is being read.
      const [question] = outcome.questions;
      if (!question) {
        await sleep(outcome.retryAfterMs ?? DEFAULT_RETRY_MS, signal);
        answers = {};
      } else if (onQuestion) {
        answers = await answersTo([question], { [question.id]: await untilStopped(onQuestion(question), signal) });
      } else {
        return { ...outcome, id: root.id };
      }
    }
  }

  if (outer?.aborted) stop();
  outer?.addEventListener('abort', stop, { once: true });
  try {
    return await traced(`run ${tool.name}`, { 'ferrule.run.id': root.id }, drive);
  } catch (error) {
    if (!signal.aborted) throw error;
    await untilStopped(working, AbortSignal.timeout(WIND_DOWN_MS)).catch(() => {});
    ended = true;
    await stored.catch(() => {});
    if (stopReason(signal) === 'cancel')
      await cancel(tool, input, { ...options, id: root.id, state, signal: undefined });
    throw outer?.reason instanceof Error ? outer.reason : signal.reason;
  } finally {
    ended = true;
    outer?.removeEventListener('abort', stop);
  }
}
