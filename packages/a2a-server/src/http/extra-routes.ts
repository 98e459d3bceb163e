// The `routes` option: fetch handlers beside the agent.
import { A2AError } from '@ferrule/a2a-protocol';
import type { Caller } from '../access/authenticator.ts';
import type { Core } from '../core.ts';
import { checkJsonValue } from '../json-limits.ts';
import type { Route } from '../options.ts';
import { agentUrl } from '../service/card.ts';
import { checkRoomToWait } from '../service/feed.ts';
import { admitJson, readBody } from './body.ts';
import { headerOf, type HttpReply, type HttpRequest } from './request-reply.ts';

const BYTE_ORDER_MARK = Buffer.from('\ufeff');

/** The longest prefix that ends at a segment's end wins. */
export function findRoute(routes: Record<string, Route>, path: string): Route | undefined {
  const matching = Object.keys(routes).filter((prefix) => `${path}/`.startsWith(prefix.replace(/\/?$/, '/')));
  return routes[matching.sort((a, b) => b.length - a.length)[0] ?? ''];
}

/** A route may parse a body whatever its content type says, so whatever opens like JSON is held to the limits. */
async function checkIfJson(core: Core, request: HttpRequest, bytes: Uint8Array): Promise<void> {
  const opening = bytes.find((byte) => byte > 0x20 && !BYTE_ORDER_MARK.includes(byte)) ?? 0;
  if (!'[{'.includes(String.fromCharCode(opening))) return;
  await admitJson(core, request, bytes);
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    // Reporting bad JSON is left to the route, which knows its own error form.
  }
  checkJsonValue(core.limits, value);
}

async function toRequest(core: Core, request: HttpRequest, baseUrl: string, signal: AbortSignal): Promise<Request> {
  const { method } = request;
  const body = method === 'GET' || method === 'HEAD' ? undefined : await readBody(core, request);
  if (body) await checkIfJson(core, request, body);
  const names = Object.keys(request.headers).filter((name) => !name.startsWith(':'));
  const headers = names.map((name): [string, string] => [name, headerOf(request, name) ?? '']);
  return new Request(baseUrl + request.url, { method, headers, body: body?.length ? body : undefined, signal });
}

export async function serveRoute(
  core: Core,
  request: HttpRequest,
  caller: Caller | undefined,
  route: Route,
): Promise<HttpReply> {
  checkRoomToWait(core);
  const controller = new AbortController();
  let held: { request: Request; reader?: ReadableStreamDefaultReader<Uint8Array> } | undefined;
  const close = (): void => {
    core.waiters.delete(waiter);
    controller.abort();
    held?.reader?.cancel().catch(() => {});
  };
  const waiter = { close };
  core.waiters.add(waiter);
  request.onDisconnect(close);
  try {
    const baseUrl = agentUrl(core, request);
    // A Request follows its signal only while something refers to it.
    held = { request: await toRequest(core, request, baseUrl, controller.signal) };
    const response = await route(held.request, { caller, baseUrl });
    const headers: HttpReply['headers'] = Object.fromEntries(response.headers);
    if (headers['set-cookie']) headers['set-cookie'] = response.headers.getSetCookie();
    const reader = (held.reader = response.body?.getReader());
    if (controller.signal.aborted) close();
    if (!reader) core.waiters.delete(waiter);
    return {
      status: response.status,
      headers,
      body: reader && { next: async () => (await reader.read()).value, close },
    };
  } catch (error) {
    core.waiters.delete(waiter);
    // A route that heeds its signal has not failed: its client has gone, or the server closes.
    if (controller.signal.aborted && error === controller.signal.reason)
      throw new A2AError('UNAVAILABLE', 'The request was stopped before it had a response.');
    throw error;
  }
}
