// The JSON-RPC binding (§9) of all three versions.
import { A2AError, type ProtocolVersion } from '@ferrule/a2a-protocol';
import {
  createVersion01EventWriter,
  errorCodes,
  fieldsOf,
  isFields,
  isStreaming,
  OPERATIONS,
  readLegacyParams,
  writeEvent,
  writeJsonRpcError,
  writeLegacyResult,
  type Fields,
  type Operation,
} from '@ferrule/a2a-protocol/wire';
import type { Caller } from '../access/authenticator.ts';
import type { RequestContext, Core } from '../core.ts';
import { dispatch, publicError } from '../service/dispatch.ts';
import { readJson } from './body.ts';
import { requestContextOf, checkVersion, echoExtensions, versionText } from './service-parameters.ts';
import { jsonReply, type HttpReply, type HttpRequest } from './request-reply.ts';
import { sseReply, type SseForm } from './sse.ts';
import { isVersion01, readVersion01 } from './version-0-1.ts';

type Id = string | number | null;

/** A name that 0.1 and 0.3 share counts as 0.3. */
const METHODS = new Map(
  (['0.1', '0.3', '1.0'] as const).flatMap((version) =>
    OPERATIONS.flatMap(({ operation, jsonRpc }) => {
      const name = jsonRpc[version];
      const isShared = version === '0.3' && name === jsonRpc['0.1'];
      return name === undefined ? [] : [[name, { operation, version, isShared }] as const];
    }),
  ),
);

/** JSON-RPC errors travel with HTTP 200, but for those that proxies and HTTP clients act on. */
const HTTP_STATUSES = [401, 403, 413, 429, 503];

export function jsonRpcErrorReply(error: A2AError, id: Id = null, version: ProtocolVersion = '1.0'): HttpReply {
  const { http } = errorCodes(error.reason);
  const body = { jsonrpc: '2.0', id, error: writeJsonRpcError(error, version !== '1.0') };
  return jsonReply(body, HTTP_STATUSES.includes(http) ? http : 200);
}

function eventWriter({ version, clientTaskId = '' }: RequestContext): SseForm['event'] {
  if (version === '0.1') return createVersion01EventWriter(clientTaskId);
  return version === '0.3' ? (event, final) => [writeEvent(event, '0.3', final)] : (event) => [event];
}

interface RpcRequest {
  id: Id;
  operation: Operation;
  params: Fields;
  namesVersion: boolean;
}

async function run(core: Core, request: RpcRequest, context: RequestContext): Promise<HttpReply> {
  const { id, operation } = request;
  const { version = '1.0' } = context;
  let { params } = request;
  if (version === '0.3') params = readLegacyParams(operation, params, '0.3');
  if (version === '0.1') params = await readVersion01(core, request, context);
  if (isStreaming(operation)) {
    const write = eventWriter(context);
    return sseReply(core, await dispatch(core, operation, params, context), {
      isBare: version === '0.1' && !request.namesVersion,
      event: (event, final) => write(event, final).map((result) => ({ jsonrpc: '2.0', id, result })),
      error: (error) => ({ jsonrpc: '2.0', id, error: writeJsonRpcError(error, version !== '1.0') }),
    });
  }
  let result: unknown = await dispatch(core, operation, params, context);
  if (version !== '1.0') result = writeLegacyResult(operation, result, version);
  if (version === '0.1') result = { ...fieldsOf(result), id: context.clientTaskId };
  return jsonReply({ jsonrpc: '2.0', id, result });
}

export async function serveJsonRpc(core: Core, request: HttpRequest, caller: Caller | undefined): Promise<HttpReply> {
  let id: Id = null;
  let version: ProtocolVersion | undefined;
  try {
    const body = await readJson(core, request);
    if (body === undefined) throw new A2AError('PARSE_ERROR', 'The request has no body.');
    if (!isFields(body))
      throw new A2AError('INVALID_REQUEST', 'The request must be one JSON-RPC object. Batches are not supported.');
    if (typeof body.id === 'string' || typeof body.id === 'number') id = body.id;
    else if (body.id != null)
      throw new A2AError('INVALID_REQUEST', 'The request\'s "id" must be a string or a number.');
    if (body.jsonrpc !== '2.0' || typeof body.method !== 'string') {
      throw new A2AError('INVALID_REQUEST', 'The request needs "jsonrpc": "2.0" and a "method".');
    }
    const method = METHODS.get(body.method);
    const params = body.params ?? {};
    version = method?.version;
    if (method?.isShared && (await isVersion01(core, { caller }, fieldsOf(params)))) version = '0.1';
    const namedVersion = versionText(request);
    checkVersion(core, namedVersion, version);
    if (!method || !version)
      throw new A2AError('METHOD_NOT_FOUND', `There is no method ${JSON.stringify(body.method.slice(0, 100))}.`);
    if (!isFields(params)) throw new A2AError('INVALID_PARAMS', 'Invalid params: expected an object.');
    const context = requestContextOf(request, caller, version);
    const namesVersion = namedVersion !== undefined;
    return echoExtensions(
      core,
      context,
      await run(core, { id, operation: method.operation, params, namesVersion }, context),
    );
  } catch (error) {
    return jsonRpcErrorReply(publicError(core, error), id, version);
  }
}
