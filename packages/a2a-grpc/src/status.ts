// A2A errors as gRPC statuses (§10.6).
import { A2AError, type ErrorReason } from '@ferrule/a2a-protocol';
import { ERROR_DOMAIN, ERROR_INFO, errorCodes } from '@ferrule/a2a-protocol/wire';
import { Metadata, status, type StatusObject } from '@grpc/grpc-js';
import { decode, encode } from './codec.ts';

const DETAILS = 'grpc-status-details-bin';
/** Trailers are small, and hold the message twice. */
const MAX_MESSAGE_LENGTH = 600;

/** For peers that attach no reason. UNIMPLEMENTED is the mapping of 1.0.0. */
const BY_CODE: Partial<Record<status, ErrorReason>> = {
  [status.NOT_FOUND]: 'TASK_NOT_FOUND',
  [status.INVALID_ARGUMENT]: 'INVALID_PARAMS',
  [status.FAILED_PRECONDITION]: 'UNSUPPORTED_OPERATION',
  [status.UNIMPLEMENTED]: 'UNSUPPORTED_OPERATION',
  [status.UNAUTHENTICATED]: 'UNAUTHENTICATED',
  [status.PERMISSION_DENIED]: 'PERMISSION_DENIED',
};

export function writeStatus(error: A2AError): StatusObject {
  const code = status[errorCodes(error.reason).grpc as keyof typeof status];
  const message = error.message.slice(0, MAX_MESSAGE_LENGTH).toWellFormed();
  const value = encode('ErrorInfo', { reason: error.reason, domain: ERROR_DOMAIN, metadata: error.metadata }).toString(
    'base64',
  );
  const metadata = new Metadata();
  metadata.set(DETAILS, encode('RpcStatus', { code, message, details: [{ typeUrl: ERROR_INFO, value }] }));
  return { code, details: message, metadata };
}

function readInfo(bytes: unknown): { reason?: string; metadata?: Record<string, string> } {
  try {
    const { details = [] } = decode('RpcStatus', bytes as Buffer) as { details?: { typeUrl: string; value: string }[] };
    const info = details.find(({ typeUrl }) => typeUrl === ERROR_INFO);
    return info ? decode('ErrorInfo', Buffer.from(info.value, 'base64')) : {};
  } catch {
    return {};
  }
}

/** Undefined for a status that may come from the connection rather than the agent. */
export function readStatus({ code, details, metadata }: StatusObject): A2AError | undefined {
  const info = readInfo(metadata.get(DETAILS)[0]);
  const reason = info.reason ?? BY_CODE[code];
  return reason === undefined ? undefined : new A2AError(reason, details, { metadata: info.metadata });
}
