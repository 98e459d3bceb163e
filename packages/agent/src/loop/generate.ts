import { callModel, untilStopped, type Model, type ModelReply, type ModelRequest } from '@ferrule/core';
import { throughModelMiddleware } from '../middleware/middleware.ts';
import type { Entry } from './entry.ts';

/** One model request, through the middleware. Each call of the model is counted, also one whose reply is not used. */
export function generate(entry: Entry, model: Model, request: ModelRequest): Promise<ModelReply> {
  const { signal } = entry;
  const { middleware } = entry.settings;
  async function callAndCount(passed: ModelRequest): Promise<ModelReply> {
    signal.throwIfAborted();
    // A copy, since middleware may send the same request again after a model has changed it.
    const reply = await callModel(model, { ...passed, signal: passed.signal ?? signal });
    const name = reply.model ?? model.name;
    if (reply.usage && !signal.aborted) entry.countOwnUsage(reply.usage, name);
    return reply;
  }
  signal.throwIfAborted();
  const replying = middleware?.length
    ? throughModelMiddleware(middleware, entry.scope, { ...request, signal }, callAndCount)
    : callAndCount(request);
  // A model that ignores its signal must not hold up a sibling's question.
  return untilStopped(replying, signal);
}
