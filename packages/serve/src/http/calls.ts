import { isDeepStrictEqual } from 'node:util';
import {
  A2AError,
  isInterrupted,
  isSettled,
  readQuestions,
  textOf,
  TOOL_EXTENSION,
  type Message,
  type Task,
} from '@ferrule/a2a-protocol';
import { textOf as contentText, type Tool } from '@ferrule/core';
import { resultOf } from '../a2a/history.ts';
import { answerMessage, callMessage, send, type Visit } from '../call/tasks.ts';
import { readAnswers, readCall } from './body.ts';

const HTTP_STATUS: Record<string, number> = {
  INVALID_PARAMS: 400,
  TASK_NOT_FOUND: 404,
  METHOD_NOT_FOUND: 404,
  UNSUPPORTED_OPERATION: 409,
  TASK_NOT_CANCELABLE: 409,
  RESOURCE_EXHAUSTED: 429,
  UNAVAILABLE: 503,
};

function statusOf({ status: { state } }: Task): string {
  if (isInterrupted(state)) return 'waiting';
  if (!isSettled(state)) return 'working';
  return state === 'TASK_STATE_COMPLETED' ? 'completed' : state === 'TASK_STATE_CANCELED' ? 'canceled' : 'failed';
}

function toResponse(task: Task, baseUrl: string, failedStatus = 200): Response {
  const status = statusOf(task);
  const content = status === 'completed' ? resultOf(task) : [];
  const words = content.filter(({ type }) => type !== 'file');
  const files = content.filter(({ type }) => type === 'file');
  const body = {
    id: task.id,
    status,
    ...(words.length > 0 && {
      output: words.length === 1 && words[0]!.type === 'json' ? words[0]!.value : contentText(words),
    }),
    ...(files.length > 0 && { files }),
    ...(status === 'waiting' && { questions: readQuestions(task.status.message) }),
    ...(status === 'failed' && { error: textOf(task.status.message?.parts) }),
  };
  const code = status === 'working' || status === 'waiting' ? 202 : status === 'failed' ? failedStatus : 200;
  return Response.json(body, { status: code, headers: { location: `${baseUrl}/calls/${task.id}` } });
}

/** A key that is used again finds its first call, whose result must not pass for that of another request. */
function checkSameCall({ history }: Task, message: Message): void {
  const first = history?.find(({ messageId }) => messageId === message.messageId);
  const call = ({ parts, metadata }: Message): unknown =>
    JSON.parse(JSON.stringify([parts, metadata?.[TOOL_EXTENSION]]));
  if (first && !isDeepStrictEqual(call(first), call(message)))
    throw new A2AError('UNSUPPORTED_OPERATION', 'That Idempotency-Key was used for another tool or input.');
}

async function route(request: Request, tools: Tool[], visit: Visit, baseUrl: string): Promise<Response> {
  const url = new URL(request.url);
  const [, collection, key = '', action] = /\/(tools|calls)\/([^/]+)(\/answers)?$/.exec(url.pathname) ?? [];
  const { method, headers } = request;

  async function deliver(message: Message): Promise<Response> {
    const waits = url.searchParams.get('wait') !== 'false' && !headers.get('prefer')?.includes('respond-async');
    const task = waits
      ? await send(visit, message)
      : (await visit.service.sendMessage({ message, configuration: { returnImmediately: true } }, visit)).task!;
    if (!message.taskId && headers.has('idempotency-key')) checkSameCall(task, message);
    return toResponse(task, baseUrl, 422);
  }

  const tool =
    collection === 'tools' ? tools.find(({ name }) => [name, encodeURIComponent(name)].includes(key)) : undefined;
  if (tool && method === 'POST' && !action) {
    const { input, files } = await readCall(request, tool);
    return deliver(callMessage(tool.name, input, { files, messageId: headers.get('idempotency-key') ?? undefined }));
  }
  if (collection === 'calls' && action && method === 'POST')
    return deliver(answerMessage(key, await readAnswers(request)));
  if (collection === 'calls' && !action && method === 'GET')
    return toResponse(await visit.service.getTask({ id: key }, visit), baseUrl);
  if (collection === 'calls' && !action && method === 'DELETE')
    return toResponse(await visit.service.cancelTask({ id: key }, visit), baseUrl);
  throw new A2AError('METHOD_NOT_FOUND', `There is no such route. See ${baseUrl}/openapi.json.`);
}

/** Tools as plain HTTP: `POST /tools/{name}` starts a call, and `/calls/{id}` polls, answers or cancels it. */
export async function handleCall(request: Request, tools: Tool[], visit: Visit, baseUrl: string): Promise<Response> {
  try {
    return await route(request, tools, visit, baseUrl);
  } catch (error) {
    if (!(error instanceof A2AError)) throw error;
    return Response.json({ error: error.message }, { status: HTTP_STATUS[error.reason] ?? 500 });
  }
}
