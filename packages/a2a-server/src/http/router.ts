import { A2AError } from '@ferrule/a2a-protocol';
import type { Caller } from '../access/authenticator.ts';
import type { Gate } from '../access/gate.ts';
import type { Core } from '../core.ts';
import { publicError } from '../service/dispatch.ts';
import { CARD_PATH, createCardRoute } from './card-route.ts';
import { jsonReply, restErrorReply, type HttpReply, type HttpRequest } from './request-reply.ts';
import { findRoute, serveRoute } from './extra-routes.ts';
import { jsonRpcErrorReply, serveJsonRpc } from './json-rpc.ts';
import { addCors, checkOrigin, preflight } from './origins.ts';
import { challengesFor, isMetadataPath, metadataReply } from './protected-resource.ts';
import { findRestRoutes, serveRest } from './rest.ts';

/** Undefined, at once, for a path that is not the agent's. Never rejects. */
export type Router = (request: HttpRequest) => Promise<HttpReply> | undefined;

interface Endpoint {
  isPublic?: boolean;
  serve(request: HttpRequest, caller: Caller | undefined): Promise<HttpReply>;
  refuse?: (error: A2AError) => HttpReply;
}

export function notFound(): HttpReply {
  const hint =
    "Nothing is here. JSON-RPC is POSTed to the agent's URL, and its card is under /.well-known/agent-card.json.";
  return restErrorReply(new A2AError('METHOD_NOT_FOUND', hint));
}

export function createRouter(core: Core, gate: Gate): Router {
  const { options } = core;
  const jsonRpc: Endpoint = {
    serve: (request, caller) => serveJsonRpc(core, request, caller),
    refuse: jsonRpcErrorReply,
  };
  const card: Endpoint = { isPublic: true, serve: createCardRoute(core) };
  const metadata: Endpoint = { isPublic: true, serve: async (request) => metadataReply(core, request) };
  const health: Endpoint = {
    isPublic: true,
    async serve() {
      await core.store.checkHealth().catch((cause: unknown) => {
        throw new A2AError('UNAVAILABLE', 'The task store does not answer, or cannot write.', { cause });
      });
      return jsonReply({ status: 'ok' });
    },
  };

  function find({ path, method }: HttpRequest): Endpoint | undefined {
    if (path === '/' && (method === 'POST' || method === 'OPTIONS')) return jsonRpc;
    const reads = method === 'GET' || method === 'HEAD' || method === 'OPTIONS';
    if (reads && CARD_PATH.test(path)) return card;
    if (reads && path === '/health') return health;
    const route = options.routes && findRoute(options.routes, path);
    if (route) return { serve: (request, caller) => serveRoute(core, request, caller, route) };
    const routes = findRestRoutes(path);
    if (routes.length > 0) return { serve: (request, caller) => serveRest(core, request, caller, routes) };
    if (reads && isMetadataPath(core, path)) return metadata;
    const last = options.findRoute?.(path);
    return last && { serve: (request, caller) => serveRoute(core, request, caller, last) };
  }

  async function answer(request: HttpRequest, endpoint: Endpoint): Promise<HttpReply> {
    let reply: HttpReply;
    try {
      checkOrigin(options, request);
      if (core.closing) throw new A2AError('UNAVAILABLE', 'The agent is shutting down.');
      reply =
        preflight(options, request) ?? (await endpoint.serve(request, await gate.admit(request, endpoint.isPublic)));
    } catch (error) {
      reply = (endpoint.refuse ?? restErrorReply)(publicError(core, error));
    }
    request.reservation?.release();
    request.valuesReservation?.release();
    if (reply.status === 401) reply.headers['www-authenticate'] ??= challengesFor(core, request);
    else if (reply.status === 429 || reply.status === 503) reply.headers['retry-after'] ??= '1';
    addCors(options, request, reply);
    return reply;
  }

  return (request) => {
    const endpoint = find(request);
    return endpoint && answer(request, endpoint);
  };
}
