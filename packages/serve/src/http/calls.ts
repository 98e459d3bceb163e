import { A2AError } from '@ferrule/a2a-protocol';
import { textOf, type Content, type Tool } from '@ferrule/core';
import { Calls, extensionsOf, type CallsContext } from '../call/calls.ts';
import type { CallView } from '../call/view.ts';
import { refusalOf } from '../routing/refusal.ts';
import { readAnswers, readCall } from './body.ts';

/** A request does not wait through a longer sleep. It is told the time, and polls. */
const LONGEST_AWAITED_SLEEP_MS = 60_000;

function outputOf(content: Content[]): object {
  const words = content.filter(({ type }) => type !== 'file');
  const files = content.filter(({ type }) => type === 'file');
  const citations = content.flatMap((part) => (part.type === 'text' ? (part.citations ?? []) : []));
  const [first] = words;
  return {
    ...(first && { output: words.length === 1 && first.type === 'json' ? first.value : textOf(words) }),
    ...(files.length > 0 && { files }),
    ...(citations.length > 0 && { citations }),
  };
}

function bodyOf(call: CallView): object {
  const { id, status } = call;
  if (call.status === 'completed') return { id, status, ...outputOf(call.content) };
  if (call.status === 'failed') return { id, status, error: call.error };
  return call.status === 'canceled' ? { id, status, error: call.error || undefined } : call;
}

function toResponse(call: CallView, baseUrl: string, failedStatus = 200): Response {
  const status = { working: 202, waiting: 202, completed: 200, canceled: 200, failed: failedStatus }[call.status];
  return Response.json(bodyOf(call), { status, headers: { location: `${baseUrl}/calls/${call.id}` } });
}

async function route(request: Request, tools: Tool[], context: CallsContext, baseUrl: string): Promise<Response> {
  const url = new URL(request.url);
  const [, collection, key = '', action = ''] = /\/(tools|calls)\/([^/]+)(\/answers)?$/.exec(url.pathname) ?? [];
  const returnsAtOnce =
    url.searchParams.get('wait') === 'false' || request.headers.get('prefer')?.includes('respond-async');
  const extensions = extensionsOf(request);
  const calls = new Calls({ ...context, extensions, returnsAtOnce, sleepPatienceMs: LONGEST_AWAITED_SLEEP_MS });

  switch (`${request.method} /${collection}/{}${action}`) {
    case 'POST /tools/{}': {
      const isNamed = (name: string): boolean => [name, encodeURIComponent(name)].includes(key);
      const tool =
        tools.find(({ name }) => isNamed(name)) ?? tools.find(({ formerNames }) => formerNames?.some(isNamed));
      if (!tool) break;
      const { input, files } = await readCall(request, tool);
      const options = { files, key: request.headers.get('idempotency-key') ?? undefined };
      return toResponse(await calls.start(tool, input, options), baseUrl, 422);
    }
    case 'POST /calls/{}/answers':
      return toResponse(await calls.answer(key, await readAnswers(request)), baseUrl, 422);
    case 'GET /calls/{}':
      return toResponse(await calls.get(key), baseUrl);
    case 'DELETE /calls/{}':
      return toResponse(await calls.cancel(key), baseUrl);
  }
  throw new A2AError('METHOD_NOT_FOUND', `There is no such route. See ${baseUrl}/openapi.json.`);
}

/** Tools as plain HTTP: `POST /tools/{name}` starts a call, and `/calls/{id}` polls, answers or cancels it. */
export function handleCall(request: Request, tools: Tool[], context: CallsContext, baseUrl: string): Promise<Response> {
  return route(request, tools, context, baseUrl).catch(refusalOf);
}
