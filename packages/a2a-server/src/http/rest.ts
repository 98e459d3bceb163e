// The HTTP+JSON binding (§11) of 1.0 and 0.3.
import { A2AError } from '@ferrule/a2a-protocol';
import {
  isFields,
  isStreaming,
  OPERATIONS,
  readLegacyParams,
  restPath,
  writeEvent,
  writeLegacyResult,
  writeRestError,
  type Fields,
  type Operation,
} from '@ferrule/a2a-protocol/wire';
import type { Caller } from '../access/authenticator.ts';
import type { Core } from '../core.ts';
import { dispatch } from '../service/dispatch.ts';
import { readJson } from './body.ts';
import { requestContextOf, checkVersion, echoExtensions, versionText } from './service-parameters.ts';
import { headerOf, jsonReply, restErrorReply, type HttpReply, type HttpRequest } from './request-reply.ts';
import { sseReply } from './sse.ts';

const A2A_JSON = 'application/a2a+json';

export interface RestRoute {
  operation: Operation;
  version: '1.0' | '0.3';
  verbs: string[];
  pattern: RegExp;
}

/** Paths without a tenant come first, so that `/v1` and `/tasks` are never taken for one. */
const ROUTES: RestRoute[] = (
  [
    ['0.3', ''],
    ['1.0', ''],
    ['1.0', '/{tenant}'],
  ] as const
).flatMap(([version, prefix]) =>
  OPERATIONS.map((names) => ({
    operation: names.operation,
    version,
    verbs: names.verbs,
    pattern: new RegExp(`^${(prefix + restPath(names, version)).replace(/\{(\w+)\}/g, '(?<$1>[^/:]+)')}/?$`),
  })),
);

export const findRestRoutes = (path: string): RestRoute[] => ROUTES.filter(({ pattern }) => pattern.test(path));

export function decodeSegment(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    throw new A2AError('INVALID_PARAMS', 'The path is not validly percent-encoded.');
  }
}

async function readParams(core: Core, request: HttpRequest, { pattern }: RestRoute): Promise<Fields> {
  const body = (request.method === 'POST' ? await readJson(core, request) : undefined) ?? {};
  if (!isFields(body)) throw new A2AError('INVALID_PARAMS', 'The request body must be a JSON object.');
  const inPath = Object.entries(pattern.exec(request.path)?.groups ?? {}).map(([name, value]) => [
    name,
    decodeSegment(value),
  ]);
  const inQuery = [...new URLSearchParams(request.query)].filter(([, value]) => value !== '');
  // The path has the last word, under either spelling.
  const { task_id: _, ...fields } = { ...Object.fromEntries(inQuery), ...body };
  return { ...fields, ...(Object.fromEntries(inPath) as Fields) };
}

export async function serveRest(
  core: Core,
  request: HttpRequest,
  caller: Caller | undefined,
  routes: RestRoute[],
): Promise<HttpReply> {
  const route = routes.find(({ verbs }) => verbs.includes(request.method));
  if (!route) {
    const allow = [...new Set(routes.flatMap(({ verbs }) => verbs))].join(', ');
    const reply = restErrorReply(new A2AError('METHOD_NOT_FOUND', `This path takes ${allow}.`), 405);
    return { ...reply, headers: { ...reply.headers, allow } };
  }
  const { operation, version } = route;
  checkVersion(core, versionText(request), version);
  const context = requestContextOf(request, caller, version);
  const given = await readParams(core, request, route);
  const params = version === '1.0' ? given : readLegacyParams(operation, given, '0.3-proto');
  if (isStreaming(operation)) {
    const reply = sseReply(core, await dispatch(core, operation, params, context), {
      event: (event, final) => [version === '1.0' ? event : writeEvent(event, '0.3-proto', final)],
      error: (error) => writeRestError(error),
    });
    return echoExtensions(core, context, reply);
  }
  const result = await dispatch(core, operation, params, context);
  const written = version === '1.0' ? result : writeLegacyResult(operation, result, '0.3-proto');
  return echoExtensions(core, context, jsonReply(written, 200, restContentType(request, version)));
}

/** 1.0.1 prefers its own type (§11.1). A client of 1.0.0, which speaks plain JSON, is answered in kind. */
function restContentType(request: HttpRequest, version: string): string {
  const named = `${headerOf(request, 'accept')} ${headerOf(request, 'content-type')}`.toLowerCase();
  return version === '1.0' && (named.includes(A2A_JSON) || !named.includes('application/json'))
    ? A2A_JSON
    : 'application/json';
}
