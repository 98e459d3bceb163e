// What web pages may do: CORS, and the guard against DNS rebinding.
import { A2AError } from '@ferrule/a2a-protocol';
import type { A2AServerOptions } from '../options.ts';
import { headerOf, type HttpReply, type HttpRequest } from './request-reply.ts';

type Options = A2AServerOptions<unknown>;

const LOOPBACK = /^(?:(?:[\w.-]+\.)?localhost|(?:::ffff:)?127(?:\.\d{1,3}){3}|::1|\[::1\])$/i;
const EXPOSED = 'A2A-Extensions, X-A2A-Extensions, ETag, Retry-After, WWW-Authenticate';

export const isLoopback = (host: string | undefined): boolean => host === '127.0.0.1' || LOOPBACK.test(host ?? '');

const hostOf = (url: string | undefined): string | undefined => URL.parse(url ?? '')?.hostname;

function corsAllows({ cors }: Options, origin: string): boolean {
  return cors?.origins === '*' || !!cors?.origins.some((each) => (URL.parse(each)?.origin ?? each) === origin);
}

/** With no authentication, being on this machine is the only credential, and a web page must not borrow it. */
export function checkOrigin(options: Options, request: HttpRequest): void {
  if (options.authenticate || options.allowUnauthenticated || request.isLocal === false) return;
  const isOurs = (host: string | undefined): boolean =>
    isLoopback(host) || (host !== undefined && host === hostOf(options.url));
  const host = headerOf(request, 'host')?.replace(/:\d+$/, '').toLowerCase();
  const { origins = [] } = options.cors ?? {};
  if (
    request.isLocal &&
    host !== undefined &&
    !isOurs(host) &&
    origins !== '*' &&
    !origins.map(hostOf).includes(host)
  ) {
    throw new A2AError(
      'PERMISSION_DENIED',
      'This agent does not answer to that host name. Its `url` option names the one that it does.',
    );
  }
  const origin = headerOf(request, 'origin');
  if (origin === undefined || corsAllows(options, origin) || isOurs(hostOf(origin))) return;
  if (request.isLocal === undefined && hostOf(origin) === hostOf(request.baseUrl())) return;
  throw new A2AError(
    'PERMISSION_DENIED',
    'This agent does not answer pages of that origin. Its `cors` option lists those that it does.',
  );
}

export function preflight({ cors }: Options, request: HttpRequest): HttpReply | undefined {
  if (!cors || request.method !== 'OPTIONS' || !headerOf(request, 'access-control-request-method')) return undefined;
  const headers = {
    'access-control-allow-methods': 'GET, POST, PUT, PATCH, DELETE',
    'access-control-allow-headers': headerOf(request, 'access-control-request-headers') ?? '',
    'access-control-max-age': '600',
  };
  return { status: 204, headers };
}

export function addCors(options: Options, request: HttpRequest, { headers }: HttpReply): void {
  const { cors } = options;
  if (!cors) return;
  const origin = headerOf(request, 'origin');
  headers.vary = [headers.vary ?? [], 'Origin'].flat().join(', ');
  if (origin === undefined || !corsAllows(options, origin)) return;
  headers['access-control-allow-origin'] = cors.origins === '*' ? '*' : origin;
  headers['access-control-expose-headers'] = cors.credentials ? EXPOSED : `${EXPOSED}, *`;
  if (cors.credentials) headers['access-control-allow-credentials'] = 'true';
}
