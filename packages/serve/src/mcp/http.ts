import type { AgentCard } from '@ferrule/a2a-protocol';
import type { Caller } from '@ferrule/a2a-server';
import { parseExactJson } from '@ferrule/core/internal';
import {
  createMcpHandler,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
  type Server,
} from '@modelcontextprotocol/server';
import { isDurable } from './ferrule-host.ts';
import { mismatchedHeader } from './param-headers.ts';
import { createMcpServer, findTool, listedInputOf, type McpFace } from './server.ts';

export interface McpEndpoint {
  fetch(request: Request, caller: Caller | undefined, ownCard: () => Promise<AgentCard>): Promise<Response>;
  close(): Promise<void>;
}

type Session = {
  callerId: string | undefined;
  transport: WebStandardStreamableHTTPServerTransport;
  isEvicted?: boolean;
};

/** Past this a session ends. Its client starts a new one, as MCP prescribes for a 404. */
const MAX_SESSIONS = 1000;

/** The least recently used session of the caller who holds most, so that one caller cannot push out the others. */
function sessionToEvict(sessions: Iterable<Session>): Session {
  const byCaller = [...Map.groupBy(sessions, ({ callerId }) => callerId).values()];
  return byCaller.reduce((most, held) => (held.length > most.length ? held : most))[0]!;
}

const HEADER_MISMATCH = -32020;

function headerRefusal({ tools }: McpFace, { headers }: Request, body: unknown): Response | undefined {
  const { id, method, params } = (body ?? {}) as {
    id?: unknown;
    method?: string;
    params?: { name?: string; arguments?: unknown };
  };
  const tool = method === 'tools/call' ? findTool(tools, params?.name ?? '') : undefined;
  const name = tool && mismatchedHeader(listedInputOf(tool), params?.arguments, headers);
  if (!name) return undefined;
  const error = { code: HEADER_MISMATCH, message: `The header ${name} must repeat its argument.` };
  return Response.json({ jsonrpc: '2.0', id, error }, { status: 400 });
}

/** Streamable HTTP. Revision 2026-07-28 is stateless; older clients get a session, since they are asked on a live connection. */
export function mcpEndpoint(face: McpFace): McpEndpoint {
  const sessions = new Map<string, Session>();
  let durable: boolean | undefined;
  const factories = new WeakMap<Request, () => Server>();
  // The A2A server has applied its own limit on the body by now.
  const maxRequestBodySize = Number.MAX_SAFE_INTEGER;
  const modern = createMcpHandler(({ requestInfo }) => factories.get(requestInfo!)!(), {
    legacy: 'reject',
    maxRequestBodySize,
  });

  async function openSession(
    make: (isEnding: () => boolean) => Server,
    callerId: string | undefined,
  ): Promise<Session> {
    const transport: Session['transport'] = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: () => crypto.randomUUID(),
      async onsessioninitialized(id) {
        sessions.set(id, session);
        if (sessions.size <= MAX_SESSIONS) return;
        const evicted = sessionToEvict(sessions.values());
        evicted.isEvicted = true;
        await evicted.transport.close();
      },
    });
    const session: Session = { callerId, transport };
    const server = make(() => session.isEvicted === true);
    server.onclose = () => sessions.delete(transport.sessionId!);
    await server.connect(transport);
    return session;
  }

  return {
    async fetch(request, caller, ownCard) {
      durable ??= isDurable(await ownCard());
      const factory = (isEnding?: () => boolean): Server =>
        createMcpServer(face, caller, ownCard, { durable, isEnding });
      const parsedBody: unknown =
        request.method === 'POST'
          ? await request
              .clone()
              .text()
              .then(parseExactJson)
              .catch(() => undefined)
          : undefined;
      if (!(await isLegacyRequest(request, parsedBody))) {
        factories.set(request, factory);
        return headerRefusal(face, request, parsedBody) ?? modern.fetch(request, { parsedBody });
      }
      const id = request.headers.get('mcp-session-id');
      const session = id === null ? await openSession(factory, caller?.id) : sessions.get(id);
      if (!session || session.callerId !== caller?.id) {
        return Response.json(
          { jsonrpc: '2.0', id: null, error: { code: -32001, message: 'Session not found' } },
          { status: 404 },
        );
      }
      if (id !== null && sessions.delete(id)) sessions.set(id, session);
      const authInfo = caller && { token: '', clientId: caller.id, scopes: [], extra: { caller } };
      return session.transport.handleRequest(request, { parsedBody, authInfo });
    },
    async close() {
      await Promise.all([modern.close(), ...Array.from(sessions.values(), ({ transport }) => transport.close())]);
    },
  };
}
