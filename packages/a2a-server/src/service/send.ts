import {
  isSettled,
  TaskFold,
  type SendMessageRequest,
  type SendMessageResponse,
  type Task,
} from '@ferrule/a2a-protocol';
import type { RequestContext, Core } from '../core.ts';
import { applyEntry, directReply, limitHistory, readEntry } from '../log.ts';
import { accept } from './accept.ts';

/** A send that a shutdown cuts short returns the task as it stands, which tells the client that its message is in. */
export async function sendMessage(
  core: Core,
  params: SendMessageRequest,
  context: RequestContext,
): Promise<SendMessageResponse> {
  const { returnImmediately, historyLength } = params.configuration ?? {};
  const { task, feed, lastEntry } = await accept(core, params, context, !returnImmediately);
  if (!feed) return { task: limitHistory(task, historyLength) };
  const fold = new TaskFold(task);
  let last = lastEntry === undefined ? undefined : readEntry(lastEntry);
  const isDone = (): boolean => isSettled((fold.task as Task).status.state);
  try {
    while (!isDone()) {
      const events = await feed.next();
      if (!events) break;
      for (const text of events) {
        last = readEntry(text);
        applyEntry(fold, last);
        if (isDone()) break;
      }
    }
  } finally {
    feed.close();
  }
  const message = last && !context.needsTask ? directReply(last) : undefined;
  return message ? { message } : { task: limitHistory(fold.task as Task, historyLength) };
}
