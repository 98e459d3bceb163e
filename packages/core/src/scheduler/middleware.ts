import { FerruleError } from '../error.ts';
import { answersFor, storableAnswers } from '../question/answers.ts';
import { checkOutcome } from '../tool/call-tool.ts';
import type { CallContext, Pause, Result } from '../tool/tool.ts';
import type { ChildState } from './child-state.ts';
import type { CallRequest, ToolMiddleware } from './child.ts';

export interface MiddlewareChain {
  middleware: readonly ToolMiddleware[];
  /** What the middleware has paused with so far. It is changed in place, so give a copy. */
  paused: NonNullable<ChildState['middleware']>;
  /** Whether the tool may have acted. Middleware can then no longer pause, as that would hide the tool's work. */
  hasBegun(): boolean;
  enterTool(call: CallRequest): Promise<Result | Pause>;
}

/** Marks a pause as that of a middleware, whose state is not the tool's. */
export type MiddlewarePause = Pause & { byMiddleware?: true };

function misuse(problem: string): FerruleError {
  return new FerruleError('invalid-option', `Tool middleware ${problem}.`);
}

/** Middleware runs on every entry, so one that has asked is given its state and its answers each time. */
async function contextFor(chain: MiddlewareChain, index: number, context: CallContext): Promise<CallContext> {
  const save = (): Promise<void> => Promise.reject(misuse('cannot save. Return a pause with its state'));
  const paused = chain.paused[index];
  if (!paused) return { ...context, save, state: undefined, answers: {} };
  const open = paused.questions.filter(({ id }) => !paused.answers[id]);
  const answers = { ...paused.answers, ...(await answersFor(open, context)) };
  chain.paused[index] = { ...paused, answers: storableAnswers(paused.questions, answers) };
  return { ...context, save, state: paused.state, answers };
}

/** Calls the tool through the middleware from `index` inwards. */
export async function passThrough(
  chain: MiddlewareChain,
  call: CallRequest,
  context: CallContext,
  index = 0,
): Promise<Result | MiddlewarePause> {
  const middleware = chain.middleware[index];
  if (!middleware) return chain.enterTool(call);

  let inner: Promise<Result | MiddlewarePause> | undefined;
  let isOver = false;
  function next(passed: CallRequest): Promise<Result | Pause> {
    if (inner || isOver) return Promise.reject(misuse('may call `next` once, before it returns'));
    if (passed?.name !== call.name) return Promise.reject(misuse('must give `next` the call, under the same name'));
    return (inner = passThrough(chain, passed, context, index + 1));
  }

  let outcome: Result | Pause;
  try {
    outcome = checkOutcome(
      `Middleware of ${call.name}`,
      await middleware(call, next, await contextFor(chain, index, context)),
    );
  } finally {
    isOver = true;
    // No action goes on behind a call that has ended.
    await inner?.catch(() => {});
  }
  if (outcome.type === 'result') return outcome;
  if (inner) {
    const innerOutcome = await inner;
    if (innerOutcome.type === 'pause') return { ...innerOutcome, questions: outcome.questions };
  }
  if (inner || chain.hasBegun()) throw misuse('may pause only before the tool begins');
  const answers = chain.paused[index]?.answers ?? {};
  chain.paused[index] = { state: outcome.state, questions: outcome.questions, answers };
  return { ...outcome, byMiddleware: true };
}
