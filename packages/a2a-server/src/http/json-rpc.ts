// The JSON-RPC binding (§9) of all three versions.
import { A2AError, type ProtocolVersion } from '@ferrule/a2a-protocol';
import {
  createAprilEventWriter,
  errorCodes,
  fieldsOf,
  isFields,
  isStreaming,
  OPERATIONS,
  parseParams,
  readLegacyParams,
  writeEvent,
  writeJsonRpcError,
  writeLegacyResult,
  type Fields,
  type Operation,
} from '@ferrule/a2a-protocol/wire';
import type { Caller } from '../access/authenticator.ts';
import type { Call, Core } from '../core.ts';
import { aliasedTasks } from '../service/accept.ts';
import { dispatch, publicError } from '../service/dispatch.ts';
import { aliasedTaskId, ownerOf } from '../service/scope.ts';
import { callOf, checkVersion, echoExtensions, versionText } from './call.ts';
import { jsonReply, readJson, type HttpReply, type HttpRequest } from './exchange.ts';
import { sseReply, type SseForm } from './sse.ts';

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

/** `tasks/get` and its like are 0.1 when they name a task that a 0.1 client of this caller made. */
async function namesAprilTask(core: Core, call: Call, { id }: Fields): Promise<boolean> {
  if (!core.versions.includes('0.3')) return true;
  if (typeof id !== 'string' || !core.versions.includes('0.1')) return false;
  return (await core.store.get(aliasedTaskId(ownerOf(core, call, undefined), id))) !== undefined;
}

async function readOlderParams(core: Core, operation: Operation, params: Fields, call: Call): Promise<Fields> {
  if (call.version === '0.3') return readLegacyParams(operation, params, '0.3');
  call.alias = parseParams('SubscribeToTask', { id: params.id }).id;
  const { latest, nextId } = await aliasedTasks(core, ownerOf(core, call, undefined), call.alias);
  return readLegacyParams(operation, { ...params, id: latest?.id ?? nextId }, '0.1');
}

function eventWriter({ version, alias = '' }: Call): SseForm['event'] {
  if (version === '0.1') return createAprilEventWriter(alias);
  return version === '0.3' ? (event, final) => [writeEvent(event, '0.3', final)] : (event) => [event];
}

async function run(core: Core, operation: Operation, given: Fields, call: Call, id: Id): Promise<HttpReply> {
  const { version = '1.0' } = call;
  const params = version === '1.0' ? given : await readOlderParams(core, operation, given, call);
  if (isStreaming(operation)) {
    const write = eventWriter(call);
    return sseReply(core, await dispatch(core, operation, params, call), {
      isBare: call.isAprilClient,
      event: (event, final) => write(event, final).map((result) => ({ jsonrpc: '2.0', id, result })),
      error: (error) => ({ jsonrpc: '2.0', id, error: writeJsonRpcError(error, version !== '1.0') }),
    });
  }
  let result: unknown = await dispatch(core, operation, params, call);
  if (version !== '1.0') result = writeLegacyResult(operation, result, version);
  if (version === '0.1') result = { ...fieldsOf(result), id: call.alias };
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
    if (method?.isShared && (await namesAprilTask(core, { caller }, fieldsOf(params)))) version = '0.1';
    checkVersion(core, versionText(request), version);
    if (!method || !version)
      throw new A2AError('METHOD_NOT_FOUND', `There is no method ${JSON.stringify(body.method.slice(0, 100))}.`);
    if (!isFields(params)) throw new A2AError('INVALID_PARAMS', 'Invalid params: expected an object.');
    const call = callOf(request, caller, version);
    return echoExtensions(core, call, await run(core, method.operation, params, call, id));
  } catch (error) {
    return jsonRpcErrorReply(publicError(core, error), id, version);
  }
}
