import {
  answersPart,
  readAnswers,
  TOOL_EXTENSION,
  toPart,
  type Message,
  type Part,
  type TaskAnswer,
  type ToolExtension,
} from '@ferrule/a2a-protocol';
import type { Answer, CallContext, Json, Question } from '@ferrule/core';
import { adkResponses } from './adk.ts';
import { acceptsMediaType } from './card.ts';
import { digestOf, endUserFor, sharedContextId } from './identity.ts';
import type { Remote } from './remote.ts';
import { FORMAT, type State } from './state.ts';

/** A remote agent chooses its questions' ids, so ours carry a mark that no other call's can have. */
export function idPrefix({ requestId }: State): string {
  return `${requestId.slice(0, 8)}.`;
}

/** Who answered, and when, is ours to know. */
function toTaskAnswer(answer: Answer): TaskAnswer {
  const { action } = answer;
  if (action === 'accept') return { action, value: answer.value, edits: answer.edits };
  return action === 'decline' ? { action, reason: answer.reason } : { action };
}

function answerParts(state: State, answers: Record<string, Answer>): Part[] {
  if (state.openCalls) return adkResponses(state.openCalls, answers);
  if (!state.plain) {
    const byTheirIds = Object.entries(answers).map(([id, answer]) => [
      id.slice(idPrefix(state).length),
      toTaskAnswer(answer),
    ]);
    return [answersPart(Object.fromEntries(byTheirIds))];
  }
  const { value = 'Done.' } = Object.values(answers)[0] as { value?: Json };
  return [typeof value === 'object' && value !== null ? { data: value } : { text: String(value) }];
}

/** The value of an `auth` answer may be a credential, so it is left out of what is stored. */
export function answerToSend(state: State, questions: Question[], answers: Record<string, Answer>): State['sending'] {
  const secret = questions.filter(({ id, kind }) => kind === 'auth' && answers[id]).map(({ id }) => id);
  const storable = { ...answers, ...Object.fromEntries(secret.map((id) => [id, { action: answers[id]!.action }])) };
  return {
    messageId: crypto.randomUUID(),
    parts: answerParts(state, storable),
    ...(secret.length > 0 && { redacted: storable }),
  };
}

/**
 * What to send in place of answers that were refused together because one came too late. `timely` is the refusal's
 * list of the others. Each new message is smaller than the last, so an agent cannot keep us sending.
 */
export function timelyAnswersToSend(state: State, timely: string | undefined): State['sending'] {
  const { parts = [], redacted, files } = state.sending!;
  const sent = Object.entries(readAnswers({ parts } as Message) ?? {});
  const kept = sent.filter(([id]) => timely?.includes(JSON.stringify(id)));
  if (kept.length === 0 || kept.length === sent.length) return undefined;
  const ourIds = kept.map(([id]) => idPrefix(state) + id);
  return {
    messageId: crypto.randomUUID(),
    parts: [answersPart(Object.fromEntries(kept))],
    ...(redacted && { redacted: Object.fromEntries(ourIds.map((id) => [id, redacted[id]!])) }),
    ...(files && { files }),
  };
}

/** Answers are delivered again until the turn ends, which restores the values that were not stored. */
function restored(redacted: Record<string, Answer>, { answers }: CallContext): Record<string, Answer> {
  return Object.fromEntries(Object.entries(redacted).map(([id, answer]) => [id, answers[id] ?? answer]));
}

/** The attachments that may go to the agent, each with its digest. */
function filesFor(remote: Remote, { attachments }: CallContext): Promise<{ digest: string; part: Part }[]> {
  const files = remote.attachments ? attachments.filter((part) => part.type === 'file') : [];
  return Promise.all(
    files
      .filter(({ mediaType }) => acceptsMediaType(remote.client.card, mediaType))
      .map(async (file) => ({ digest: await digestOf([file.name, file.url, file.base64]), part: toPart(file) })),
  );
}

/** Gives the message being sent the files that the agent has not had yet. */
export async function withNewFiles(remote: Remote, state: State, context: CallContext): Promise<State> {
  const { sentFiles = [] } = state;
  const files = (await filesFor(remote, context))
    .map(({ digest }) => digest)
    .filter((each) => !sentFiles.includes(each));
  if (files.length === 0) return state;
  return { ...state, sentFiles: [...sentFiles, ...files], sending: { ...state.sending!, files } };
}

/** The state of a request that has not been sent yet. */
export async function firstState(remote: Remote, context: CallContext): Promise<State> {
  const requestId = crypto.randomUUID();
  const sharesContext = remote.keepContext && context.conversationId !== undefined;
  const contextId = sharesContext ? await sharedContextId(context) : crypto.randomUUID();
  return withNewFiles(remote, { ...FORMAT, requestId, contextId, sending: { messageId: requestId } }, context);
}

function requestPart(remote: Remote, input: Json): Part {
  const { message, ...rest } = (input ?? {}) as { message?: Json };
  if (typeof message !== 'string') return { data: input };
  const { required } = remote.inputSchema;
  const needsOnlyMessage = Array.isArray(required) && required.length === 1 && required[0] === 'message';
  const isAllInWords = needsOnlyMessage && Object.keys(rest).length === 0;
  return isAllInWords || !remote.servedTool ? { text: message } : { data: input };
}

/** The message that `state.sending` stands for. By "Private delegation" it has nothing of our prompt or history. */
export async function outgoing(remote: Remote, state: State, input: Json, context: CallContext): Promise<Message> {
  const { messageId, redacted, files: digests } = state.sending!;
  const files = digests
    ? (await filesFor(remote, context)).flatMap(({ digest, part }) => (digests.includes(digest) ? [part] : []))
    : [];
  const parts = redacted ? answerParts(state, restored(redacted, context)) : state.sending!.parts;
  const { contextId, taskId } = state;
  if (parts) return { messageId, role: 'ROLE_USER', taskId, contextId, parts: [...parts, ...files] };
  const request: ToolExtension['request'] = {
    tool: remote.servedTool,
    depthLeft: context.depthLeft,
    endUser: await endUserFor(remote, context),
  };
  return {
    messageId,
    role: 'ROLE_USER',
    contextId,
    parts: [requestPart(remote, input), ...files],
    ...(remote.servedTool && { metadata: { [TOOL_EXTENSION]: request } }),
  };
}
