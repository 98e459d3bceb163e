import {
  checkOptionNames,
  FerruleError,
  type ModelReply,
  type ModelRequest,
  type Scope,
  type ToolMiddleware,
} from '@ferrule/core';

export type Generate = (request: ModelRequest) => Promise<ModelReply>;

/** The first in an agent's list stands outermost. It applies to that agent alone, not to its sub-agents. */
export interface Middleware {
  /**
   * Stands around each model call, those for summaries too. It may change the request or the reply, and call `next`
   * any number of times. The reply that it returns is stored; a changed request is not. After a crash it runs again.
   * The messages are the agent's own, so change copies of them.
   * Throwing a `FerruleError` with the code `refusal` or `limit` ends the run with that message, for the caller to read.
   */
  model?(this: void, request: ModelRequest, next: Generate, scope: Scope): ModelReply | Promise<ModelReply>;
  /**
   * Stands around each tool call, outside its approval, so that what a person approves is what runs. It runs on every
   * entry: also after an answer or a crash, when a changed input is ignored. It calls `next` at most once, and may pause
   * only before the tool begins. Refusing a call that has begun cancels it. What it throws becomes an error result.
   */
  tool?: ToolMiddleware;
}

/** A guard or a budget has ended the run, in words that are meant for the caller. */
export class Refusal extends Error {}

export function checkMiddleware(list: Middleware[] | undefined = []): void {
  const isMiddleware = (each: Middleware): boolean =>
    typeof each === 'object' &&
    each !== null &&
    [each.model, each.tool].every((member) => !member || typeof member === 'function');
  if (!Array.isArray(list) || !list.every(isMiddleware))
    throw new FerruleError(
      'invalid-option',
      '`middleware` must be a list of objects with `model` and `tool` functions.',
    );
  for (const each of list) checkOptionNames('Middleware', each, ['model', 'tool']);
}

/** Calls the model through the middleware. A provider's own refusal or limit stays an exception, as its text is not for callers. */
export async function throughModelMiddleware(
  list: Middleware[],
  scope: Scope,
  request: ModelRequest,
  generate: Generate,
): Promise<ModelReply> {
  const providerErrors = new Set<unknown>();
  let next: Generate = (passed) =>
    generate(passed).catch((error: unknown) => {
      providerErrors.add(error);
      throw error;
    });
  for (const { model } of list.toReversed()) {
    const inner = next;
    if (model) next = async (passed) => model(passed, inner, scope);
  }
  const reply = await next(request).catch((error: unknown) => {
    const isRefusal =
      error instanceof FerruleError && ['refusal', 'limit'].includes(error.code) && !providerErrors.has(error);
    throw isRefusal ? new Refusal(error.message) : error;
  });
  if (Array.isArray(reply?.message?.content)) return reply;
  throw new FerruleError('invalid-output', 'Model middleware must return a reply, such as that of `next`.');
}
