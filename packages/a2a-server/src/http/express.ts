import type { IncomingMessage, ServerResponse } from 'node:http';
import { A2AError } from '@ferrule/a2a-protocol';
import { tooLarge, type HttpRequest } from './request-reply.ts';
import { checkedUrl, fromNode, toNode } from './node.ts';
import type { Router } from './router.ts';

export type ExpressNext = (error?: unknown) => void;

/** For `app.use`. The second function answers, in A2A's forms, what a body parser before it refused. */
export type ExpressMiddleware = [
  (request: IncomingMessage, response: ServerResponse, next: ExpressNext) => void,
  (error: unknown, request: IncomingMessage, response: ServerResponse, next: ExpressNext) => void,
];

/** What Express adds to a request, and this adapter reads. */
interface ExpressRequest extends IncomingMessage {
  app?: { get(setting: string): unknown };
  baseUrl?: string;
  protocol?: string;
  ip?: string;
  body?: unknown;
}

function parsedBody({ body, headers }: ExpressRequest, limitBytes: number): Uint8Array {
  if (body === undefined || headers['content-length'] === '0') return new Uint8Array();
  let bytes: Uint8Array;
  try {
    bytes = body instanceof Uint8Array ? body : Buffer.from(typeof body === 'string' ? body : JSON.stringify(body));
  } catch {
    throw new A2AError('INVALID_PARAMS', 'The request is nested too deeply.');
  }
  if (bytes.length > limitBytes) throw tooLarge(limitBytes);
  return bytes;
}

function fromExpress(incoming: ExpressRequest, response: ServerResponse): HttpRequest {
  const request = fromNode(incoming, response);
  const { headers, baseUrl: mountPath = '' } = incoming;
  const trusts = incoming.app?.get('trust proxy fn') as
    | ((address: string | undefined, hop: number) => boolean)
    | undefined;
  const isProxied = trusts?.(request.remoteAddress, 0) === true;
  const forwarded = (name: string): string | undefined =>
    isProxied ? headers[name]?.toString().split(',')[0]?.trim() : undefined;
  request.baseUrl = () => {
    const prefix = forwarded('x-forwarded-prefix')?.replace(/\/$/, '') ?? '';
    return checkedUrl(
      `${incoming.protocol ?? 'http'}://${forwarded('x-forwarded-host') ?? headers.host ?? ''}${prefix}${mountPath}`,
    );
  };
  if (isProxied) Object.assign(request, { isLocal: false, remoteAddress: incoming.ip });
  if (incoming.readableEnded) request.body = async (limitBytes) => parsedBody(incoming, limitBytes);
  return request;
}

function parserRefusal(error: unknown): A2AError | undefined {
  const { type, limit } = (error ?? {}) as { type?: string; limit?: number };
  if (type === 'entity.too.large') return tooLarge(limit ?? 0);
  return type === 'entity.parse.failed' ? new A2AError('PARSE_ERROR', 'The request is not valid JSON.') : undefined;
}

export function createExpressMiddleware(route: Router): ExpressMiddleware {
  function serve(request: HttpRequest, response: ServerResponse, pass: () => void): void {
    const reply = route(request);
    if (reply) void reply.then((ready) => toNode(response, ready));
    else pass();
  }
  return [
    (incoming, response, next) => serve(fromExpress(incoming, response), response, next),
    (error, incoming, response, next) => {
      const refusal = parserRefusal(error);
      // Middleware between the parser and this one was skipped, so the request may only be refused.
      if (!refusal || incoming.method !== 'POST') return next(error);
      serve({ ...fromExpress(incoming, response), body: () => Promise.reject(refusal) }, response, () => next(error));
    },
  ];
}
