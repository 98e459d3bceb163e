// The AI SDK's `useChat`, with its default transport.
import { A2AError } from '@ferrule/a2a-protocol';
import type { ChatCall } from '../backend.ts';
import { Conversation, type Place } from '../conversation.ts';
import { listConversations } from '../list.ts';
import { sseResponse, type SseForm } from '../sse.ts';
import type { Transcript } from '../transcript.ts';
import { messagesOf, metadataOf, readReplyId, replyIdOf, type UiMessage } from './messages.ts';
import type { UiPart } from './parts.ts';
import { answeredIn, answerOf, readBody, saidIn, type ChatBody } from './request.ts';
import type { SeenEndings } from './seen-endings.ts';
import { ChunkWriter, type Chunk } from './writer.ts';

const FORM: SseForm = {
  headers: { 'x-vercel-ai-ui-message-stream': 'v1' },
  error: (errorText) => ({ type: 'error', errorText }),
  ending: 'data: [DONE]\n\n',
};

/** The assistant's message to stream, with the parts that the page has of it. */
type Reply = Place & { posted?: UiPart[] };

function endingOf({ transcript, exchange }: Place): Chunk[] {
  const messageMetadata = metadataOf(transcript, exchange);
  const status = exchange === transcript.items.exchange ? transcript.status : 'completed';
  if (status === 'failed')
    return [
      { type: 'message-metadata', messageMetadata },
      FORM.error(transcript.error ?? 'The request failed.') as Chunk,
    ];
  const finishReason = status === 'asking' ? 'tool-calls' : status === 'canceled' ? 'other' : 'stop';
  return [{ type: 'finish-step' }, { type: 'finish', finishReason, messageMetadata }];
}

/** The stream stays open through a wait, so that the page goes on by itself. A later message of the user gets its own. */
async function* chunksOf(conversation: Conversation, reply: Reply, seen: SeenEndings): AsyncGenerator<Chunk[]> {
  const { transcript, exchange } = reply;
  const writer = new ChunkWriter(reply.posted);
  let shownStatus = 'working';
  let isWhole = false;
  try {
    const messageMetadata = { taskId: transcript.taskId, status: shownStatus };
    yield [{ type: 'start', messageId: replyIdOf(transcript, exchange), messageMetadata }];
    for await (const changed of conversation.follow(transcript)) {
      const chunks = writer.write(changed.filter((item) => item.exchange === exchange));
      if (transcript.isSettled || (exchange < transcript.items.exchange && !writer.hasRunningCalls)) {
        yield [...chunks, ...endingOf(reply)];
        isWhole = true;
        return;
      }
      if (transcript.status !== shownStatus)
        chunks.push({ type: 'message-metadata', messageMetadata: { status: transcript.status } });
      shownStatus = transcript.status;
      yield chunks;
    }
  } finally {
    seen.note({ taskId: transcript.taskId, seq: transcript.seq, isSettled: isWhole });
  }
}

/** Delivers the answers to open questions that the page's messages hold, and tells whether there were any. */
async function deliverAnswers(
  conversation: Conversation,
  transcript: Transcript,
  messages: UiMessage[],
): Promise<boolean> {
  const answered = answeredIn(messages.flatMap(({ role, parts }) => (role === 'assistant' ? parts : [])));
  const items = transcript.steps.openQuestions.filter(({ id }) => answered.has(id));
  if (items.length === 0) return false;
  await conversation.answer(
    transcript,
    Object.fromEntries(items.map((item) => [item.id, answerOf(item, answered.get(item.id)!)])),
  );
  return true;
}

/** An answer to a question that has closed is a resend, or lost a race. The stream then shows what really happened. */
async function goOn(conversation: Conversation, { messages }: ChatBody, posted: UiMessage): Promise<Reply> {
  const transcript = await conversation.latest();
  const { taskId, exchange } = readReplyId(posted.id);
  const hasAnswered = transcript !== undefined && (await deliverAnswers(conversation, transcript, messages));
  if (!transcript || !(hasAnswered || transcript.taskId === taskId))
    throw new A2AError('UNSUPPORTED_OPERATION', 'That reply is not the latest of this conversation. Load it again.');
  const unknown = [...answeredIn(posted.parts).keys()].find((id) => !transcript.steps.hasAsked(id));
  if (!hasAnswered && unknown !== undefined)
    throw new A2AError('UNSUPPORTED_OPERATION', `No question with the id "${unknown.slice(0, 100)}" was asked.`);
  return { transcript, exchange: Math.min(exchange, transcript.items.exchange), posted: posted.parts };
}

async function replyTo(conversation: Conversation, body: ChatBody): Promise<Reply> {
  const { messages, trigger, messageId } = body;
  if (trigger === 'regenerate-message') {
    const isOfReply = messageId && messageId !== messages.at(-1)!.id;
    const replyTaskId = isOfReply ? readReplyId(messageId).taskId : undefined;
    return conversation.sayAgain(await saidIn(body), { isEdit: false, replyTaskId });
  }
  const named = messages.find(({ id }) => id === messageId) ?? messages.at(-1)!;
  if (named.role === 'assistant') return goOn(conversation, body, named);
  const said = await saidIn(body);
  if (messageId === said.id) return conversation.sayAgain(said, { isEdit: true });

  // A page that does not send answers by itself sends them with the next message.
  const hasAnswers = answeredIn(messages.findLast(({ role }) => role === 'assistant')?.parts ?? []).size > 0;
  const transcript = hasAnswers ? await conversation.latest() : undefined;
  if (transcript && (await deliverAnswers(conversation, transcript, messages)))
    await conversation.untilIdle(transcript);
  return conversation.say(said);
}

/** A page that loads a call of its own tool from the history does not run it, so that is always replayed. */
async function replyToResume(conversation: Conversation, seen: SeenEndings): Promise<Reply | undefined> {
  const transcript = await conversation.latest();
  if (!transcript) return undefined;
  const awaitsPage = transcript.steps.openQuestions.some(({ isPageTool }) => isPageTool);
  const isDue = seen.takeReplay(transcript) || !transcript.isSettled || awaitsPage;
  return isDue ? { transcript, exchange: transcript.items.exchange } : undefined;
}

async function history(conversation: Conversation, seen: SeenEndings): Promise<Response> {
  const { transcripts, isCut } = await conversation.transcripts();
  const latest = transcripts.at(-1);
  if (latest) seen.note(latest);
  return Response.json({ messages: transcripts.flatMap(messagesOf), ...(isCut && { hasEarlier: true }) });
}

async function cancel(conversation: Conversation): Promise<Response> {
  const transcript = await conversation.cancel();
  if (!transcript) throw new A2AError('TASK_NOT_FOUND', 'There is no such conversation.');
  return Response.json({ id: conversation.id, ...metadataOf(transcript, transcript.items.exchange) });
}

export async function handleChat(
  call: ChatCall,
  { id, action = '' }: { id?: string; action?: string },
  seen: SeenEndings,
): Promise<Response | undefined> {
  const body = id === undefined && call.request.method === 'POST' ? await readBody(call.request) : undefined;
  const conversation = new Conversation(call, body?.id ?? id ?? '');
  const stream = (reply: Reply | undefined): Response =>
    reply ? sseResponse(call, chunksOf(conversation, reply, seen), FORM) : new Response(null, { status: 204 });

  switch (`${call.request.method} /chat${id === undefined ? '' : '/{id}'}${action}`) {
    case 'POST /chat':
      return stream(await replyTo(conversation, body!));
    case 'GET /chat':
      return listConversations(call);
    case 'GET /chat/{id}':
      return history(conversation, seen);
    case 'GET /chat/{id}/stream':
      return stream(await replyToResume(conversation, seen));
    case 'POST /chat/{id}/cancel':
      return cancel(conversation);
    default:
      return undefined;
  }
}
