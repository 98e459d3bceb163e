// AG-UI 1.0 over HTTP and server-sent events. A thread is a conversation, and a run shows its task until that settles.
import type { ChatCall } from '../backend.ts';
import { Conversation } from '../conversation.ts';
import { sseResponse, type SseForm } from '../sse.ts';
import type { Transcript } from '../transcript.ts';
import { messagesOf, type AgUiMessage } from './messages.ts';
import { answersIn, readBody, saidIn, type RunBody } from './request.ts';
import { EventWriter, type AgUiEvent } from './writer.ts';

const FORM: SseForm = { error: (message) => ({ type: 'RUN_ERROR', message }) };

interface Run {
  /** Undefined for a thread that has no task. */
  transcript: Transcript | undefined;
  /** The client is sent the whole thread first, as after a reload. */
  startsWithSnapshot: boolean;
}

/** The thread as stored, but for the task being followed, which is shown as far as it has been read. */
async function threadMessages(conversation: Conversation, current: Transcript): Promise<AgUiMessage[]> {
  const { transcripts } = await conversation.transcripts();
  return transcripts.flatMap((each) => messagesOf(each.taskId === current.taskId ? current : each));
}

async function* eventsOf(conversation: Conversation, body: RunBody, run: Run): AsyncGenerator<AgUiEvent[]> {
  const { transcript } = run;
  const ids = { threadId: body.threadId, runId: body.runId };
  yield [{ type: 'RUN_STARTED', ...ids, protocolVersion: '1.0' }];
  if (!transcript) return yield [{ type: 'RUN_FINISHED', ...ids, outcome: { type: 'success' } }];

  const writer = new EventWriter(transcript, body.messages);
  let isSnapshotDue = run.startsWithSnapshot;
  for await (const changed of conversation.follow(transcript)) {
    if (isSnapshotDue || writer.needsSnapshot(changed))
      yield writer.snapshot(await threadMessages(conversation, transcript));
    isSnapshotDue = false;
    const events = writer.write(changed);
    if (transcript.isSettled) return yield [...events, ...writer.finish(ids)];
    yield events;
  }
}

/** Delivers what is new in the body. A body with nothing new joins the thread where it stands. */
async function startRun({ backend }: ChatCall, conversation: Conversation, body: RunBody): Promise<Run> {
  const said = await saidIn(body);
  const mayAnswer = !said || body.resume?.length || body.messages.some(({ role }) => role === 'tool');
  const latest = mayAnswer ? await conversation.latest() : undefined;
  for (const { interruptId } of body.resume ?? [])
    if (!latest?.steps.hasAsked(interruptId))
      backend.logger?.warn({ interruptId }, 'A run resumes an unknown interrupt');
  const answers = latest ? await answersIn(body, latest) : {};
  const hasAnswered = Object.keys(answers).length > 0;
  if (hasAnswered) await conversation.answer(latest!, answers);

  const isRegenerated = body.forwardedProps?.regenerate === true;
  // A typed question adds no message, so its answer comes with the request still last.
  const isOnlyAnswer = hasAnswered && latest!.items.all.some(({ id }) => id === said?.id);
  if (!said || isOnlyAnswer) return { transcript: latest, startsWithSnapshot: !hasAnswered };
  if (hasAnswered) await conversation.untilIdle(latest!);
  const { transcript } = await (isRegenerated
    ? conversation.sayAgain(said, { isEdit: false })
    : conversation.say(said));
  return { transcript, startsWithSnapshot: hasAnswered };
}

export async function runAgent(call: ChatCall): Promise<Response> {
  const body = await readBody(call.request);
  const conversation = new Conversation(call, body.threadId);
  return sseResponse(call, eventsOf(conversation, body, await startRun(call, conversation, body)), FORM);
}
