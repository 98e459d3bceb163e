// How an error looks in each binding (§5.4, §9.5, §10.6, §11.6).
import { A2AError, type ErrorReason } from '../error.ts';
import { compact, fieldsOf, isFields, listOf, stringOf, type Fields } from './loose.ts';

export interface ErrorCodes {
  jsonRpc: number;
  http: number;
  grpc: string;
}

const codes = (jsonRpc: number, http: number, grpc: string): ErrorCodes => ({ jsonRpc, http, grpc });
const INTERNAL = codes(-32603, 500, 'INTERNAL');
const TRANSPORT = -32000;

const CODES = new Map<ErrorReason, ErrorCodes>([
  ['TASK_NOT_FOUND', codes(-32001, 404, 'NOT_FOUND')],
  ['TASK_NOT_CANCELABLE', codes(-32002, 400, 'FAILED_PRECONDITION')],
  ['PUSH_NOTIFICATION_NOT_SUPPORTED', codes(-32003, 400, 'FAILED_PRECONDITION')],
  ['UNSUPPORTED_OPERATION', codes(-32004, 400, 'FAILED_PRECONDITION')],
  ['CONTENT_TYPE_NOT_SUPPORTED', codes(-32005, 400, 'INVALID_ARGUMENT')],
  ['INVALID_AGENT_RESPONSE', codes(-32006, 500, 'INTERNAL')],
  ['EXTENDED_AGENT_CARD_NOT_CONFIGURED', codes(-32007, 400, 'FAILED_PRECONDITION')],
  ['EXTENSION_SUPPORT_REQUIRED', codes(-32008, 400, 'FAILED_PRECONDITION')],
  ['VERSION_NOT_SUPPORTED', codes(-32009, 400, 'FAILED_PRECONDITION')],
  ['PARSE_ERROR', codes(-32700, 400, 'INVALID_ARGUMENT')],
  ['INVALID_REQUEST', codes(-32600, 400, 'INVALID_ARGUMENT')],
  ['METHOD_NOT_FOUND', codes(-32601, 404, 'UNIMPLEMENTED')],
  ['INVALID_PARAMS', codes(-32602, 400, 'INVALID_ARGUMENT')],
  ['INTERNAL_ERROR', INTERNAL],
  ['UNAUTHENTICATED', codes(TRANSPORT, 401, 'UNAUTHENTICATED')],
  ['PERMISSION_DENIED', codes(TRANSPORT, 403, 'PERMISSION_DENIED')],
  ['REQUEST_TOO_LARGE', codes(-32600, 413, 'RESOURCE_EXHAUSTED')],
  ['RESOURCE_EXHAUSTED', codes(TRANSPORT, 429, 'RESOURCE_EXHAUSTED')],
  ['UNAVAILABLE', codes(TRANSPORT, 503, 'UNAVAILABLE')],
]);

/** For peers that attach no reason. 409, 415 and the like are the mappings of 1.0.0. */
const BY_HTTP_STATUS: Record<number, ErrorReason> = {
  400: 'INVALID_PARAMS',
  401: 'UNAUTHENTICATED',
  403: 'PERMISSION_DENIED',
  404: 'TASK_NOT_FOUND',
  405: 'METHOD_NOT_FOUND',
  409: 'TASK_NOT_CANCELABLE',
  413: 'REQUEST_TOO_LARGE',
  415: 'CONTENT_TYPE_NOT_SUPPORTED',
  422: 'INVALID_PARAMS',
  429: 'RESOURCE_EXHAUSTED',
  501: 'UNSUPPORTED_OPERATION',
};

export const ERROR_INFO = 'type.googleapis.com/google.rpc.ErrorInfo';
export const ERROR_DOMAIN = 'a2a-protocol.org';

/** A reason of the application's own travels as a refused request. */
export function errorCodes(reason: ErrorReason): ErrorCodes {
  return CODES.get(reason) ?? codes(-32602, 400, 'INVALID_ARGUMENT');
}

function details({ reason, metadata }: A2AError): Fields[] {
  return [compact({ '@type': ERROR_INFO, reason, domain: ERROR_DOMAIN, metadata })];
}

/** Before 1.0, `data` is an object. */
export function writeJsonRpcError(error: A2AError, legacy = false): Fields {
  const data = details(error);
  return { code: errorCodes(error.reason).jsonRpc, message: error.message, data: legacy ? data[0] : data };
}

export function writeRestError(error: A2AError, httpStatus?: number): Fields {
  const { http, grpc } = errorCodes(error.reason);
  return { error: { code: httpStatus ?? http, status: grpc, message: error.message, details: details(error) } };
}

/** Reads the error object of any HTTP binding and version. Undefined when nothing says what went wrong. */
export function readError(value: unknown, httpStatus = 200): A2AError | undefined {
  const error = fieldsOf(value);
  const attached = error.details ?? error.data;
  const info = fieldsOf([attached, ...listOf(attached)].find((detail) => stringOf(fieldsOf(detail).reason)));
  const byCode = [...CODES].find(([, { jsonRpc }]) => jsonRpc === error.code && jsonRpc !== TRANSPORT)?.[0];
  const named = info.domain === ERROR_DOMAIN || CODES.has(String(info.reason)) ? stringOf(info.reason) : undefined;
  const isJsonRpc = typeof error.code === 'number' && httpStatus === 200;
  const reason =
    (named && CODES.has(named) ? named : undefined) ??
    (byCode === 'INVALID_PARAMS' ? named : undefined) ??
    byCode ??
    named ??
    BY_HTTP_STATUS[httpStatus] ??
    (isJsonRpc ? 'INTERNAL_ERROR' : undefined);
  if (!reason) return undefined;
  const metadata = isFields(info.metadata) ? (info.metadata as Record<string, string>) : undefined;
  return new A2AError(reason, stringOf(error.message) ?? `The agent answered HTTP ${httpStatus}.`, { metadata });
}
