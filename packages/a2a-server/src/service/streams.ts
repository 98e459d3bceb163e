import { A2AError, isTerminal, type SendMessageRequest, type SubscribeToTaskRequest } from '@ferrule/a2a-protocol';
import type { RequestContext, Core } from '../core.ts';
import { Deadline } from '../deadline.ts';
import { directReply, limitHistory, readEntry, taskOf } from '../log.ts';
import { accept, type Accepted } from './accept.ts';
import { endsStream, EventStream } from './event-stream.ts';
import { Feed } from './feed.ts';
import { owned, ownerOf } from './scope.ts';

/** How long a new task's stream holds its first event back, in case the answer is a direct message. */
const DIRECT_REPLY_WAIT_MS = 50;

async function peek(core: Core, taskId: string, ahead: Promise<string[] | undefined>): Promise<string | undefined> {
  const deadline = new Deadline();
  deadline.startIn(DIRECT_REPLY_WAIT_MS);
  const racing = deadline.race(ahead);
  // The task is stored already, so it need not wait for the commit of what follows it.
  core.writers.get(taskId)?.whenAnswersAsTask(() => deadline.expire());
  // A failure is reported by the stream itself, after the task.
  const events = await racing.catch(() => undefined);
  deadline.clear();
  return events?.at(-1);
}

export async function sendStreamingMessage(
  core: Core,
  params: SendMessageRequest,
  context: RequestContext,
): Promise<EventStream> {
  const { task, feed, isNew, lastEntry } = (await accept(core, params, context, true)) as Accepted & { feed: Feed };
  const id = feed.seq;
  const ahead = isNew ? feed.next() : undefined;
  const latest = ahead ? await peek(core, task.id, ahead) : lastEntry;
  const message = latest !== undefined && !context.needsTask ? directReply(readEntry(latest)) : undefined;
  const first = message
    ? { id: feed.seq, event: { message }, final: true }
    : {
        id,
        event: { task: limitHistory(task, params.configuration?.historyLength) },
        final: endsStream(task.status.state, context.version),
      };
  return new EventStream(feed, { contextId: task.contextId, version: context.version, first, ahead });
}

/** Opens with the task (§3.1.6) or, given the id of an event, with the event after it. */
export async function subscribeToTask(
  core: Core,
  { id, tenant }: SubscribeToTaskRequest,
  context: RequestContext,
): Promise<EventStream> {
  const owner = ownerOf(core, context, tenant);
  const feed = new Feed(core, id, context);
  try {
    const record = owned(await core.store.get(id), owner, id);
    const start = { contextId: record.contextId, version: context.version };
    const after = /^[1-9]\d{0,14}$/.test(context.lastEventId ?? '') ? Number(context.lastEventId) : Infinity;
    if (after < record.seq || (after === record.seq && !isTerminal(record.state))) {
      feed.seq = after;
      feed.expect(record.seq);
      return new EventStream(feed, start);
    }
    if (isTerminal(record.state) && !context.needsTask) {
      const metadata = { taskId: id, taskState: record.state };
      throw new A2AError('UNSUPPORTED_OPERATION', 'The task has ended, so there is nothing to follow. Use GetTask.', {
        metadata,
      });
    }
    const { events, seq, state } = owned(await core.store.load(id), owner, id);
    feed.seq = seq;
    return new EventStream(feed, {
      ...start,
      first: { id: seq, event: { task: taskOf(events) }, final: isTerminal(state) },
    });
  } catch (error) {
    feed.close();
    throw error;
  }
}
