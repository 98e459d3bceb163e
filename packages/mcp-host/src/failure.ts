import { FerruleError } from '@ferrule/core';
import { ProtocolError, SdkError, SdkErrorCode, SdkHttpError } from '@modelcontextprotocol/client';
import { isObject, messageOf } from './util.ts';

/** What a failed request means for the action behind it. */
export type FailureKind =
  /** It did not run, and will once someone signs in. */
  | 'sign-in'
  /** It did not run, and may on a new connection. */
  | 'stale'
  /** It did not run, or the server says that it failed. */
  | 'refused'
  /** It may or may not have run. */
  | 'unknown';

export class Failure extends FerruleError {
  readonly kind: FailureKind;

  constructor(kind: FailureKind, code: string, message: string, options: { cause?: unknown; status?: number } = {}) {
    super(code, message, { ...options, retryable: ['unavailable', 'timeout', 'rate-limit'].includes(code) });
    this.kind = kind;
  }
}

export class PoolFullError extends FerruleError {
  constructor(message: string) {
    super('limit', message, { retryable: true });
  }
}

/** The request did not run, because the server is down, slow to start, or has no room just now. */
export function isAbsence(error: unknown): boolean {
  if (error instanceof PoolFullError) return true;
  return error instanceof Failure && error.retryable && (error.kind === 'refused' || error.kind === 'stale');
}

/** The `data` of error replies that the host makes up, for requests that will get no real one. */
export const LOST = 'ferrule/lost';
export const OVERSIZED = 'ferrule/oversized';

const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT|ERR_TLS_.*|.*CERT.*)$/;

function* causes(error: unknown): Generator<unknown> {
  for (let depth = 0, at = error; at !== undefined && depth < 8; depth++, at = isObject(at) ? at.cause : undefined) {
    yield at;
  }
}

export function rpcErrorOf(error: unknown): ProtocolError | undefined {
  return [...causes(error)].find((cause) => cause instanceof ProtocolError);
}

/** The body is left out, as it may echo a credential. */
export function httpFailure(status: number): Failure {
  const message = `it answered with HTTP ${status}`;
  if (status === 401 || status === 403) {
    return new Failure('refused', 'authentication', `${message}; check its credentials`, { status });
  }
  // The SDK's server answers 499 when it closes in the middle of a call.
  if (status >= 500 || status === 499) return new Failure('unknown', 'unavailable', message, { status });
  return new Failure('refused', status === 429 ? 'rate-limit' : 'invalid-request', message, { status });
}

function rpcFailure(error: ProtocolError): Failure {
  if (error.data === LOST) return new Failure('unknown', 'unavailable', error.message);
  if (error.data === OVERSIZED) return new Failure('refused', 'limit', error.message);
  const code: number = error.code;
  const missing = code === -32002 || code === -32601 || (code === -32602 && /not found|unknown/i.test(error.message));
  const kind = missing ? 'not-found' : code === -32602 ? 'invalid-input' : 'server-error';
  return new Failure('refused', kind, `${error.message} (error ${code})`, { cause: error });
}

export function toFailure(error: unknown): Failure {
  for (const cause of causes(error)) {
    if (cause instanceof Failure) return cause;
    if (cause instanceof FerruleError) return new Failure('refused', cause.code, cause.message, { cause });
    if (cause instanceof SdkHttpError) return httpFailure(cause.status);
    if (cause instanceof ProtocolError) return rpcFailure(cause);
    if (
      isObject(cause) &&
      typeof cause.code === 'string' &&
      (cause.syscall === 'connect' || NEVER_CONNECTED.test(cause.code))
    ) {
      return new Failure('stale', 'unavailable', `it cannot be reached (${cause.code})`);
    }
  }
  const code = error instanceof SdkError ? error.code : undefined;
  if (code === SdkErrorCode.RequestTimeout) return new Failure('unknown', 'timeout', 'it did not answer in time');
  if (code === SdkErrorCode.InvalidResult) return new Failure('refused', 'invalid-output', messageOf(error));
  return new Failure('unknown', 'unavailable', messageOf([...causes(error)].at(-1)), { cause: error });
}

/** The error as users get it, which names the server. */
export function publicError(server: string, error: unknown): FerruleError {
  const { code, message, retryable, status, cause } = toFailure(error);
  return new FerruleError(code, `MCP server "${server}": ${message.replace(/\.$/, '')}.`, { retryable, status, cause });
}
