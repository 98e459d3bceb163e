import type { A2AError, ErrorReason } from '@ferrule/a2a-protocol';
import { FerruleError, type ErrorCode } from '@ferrule/core';

/**
 * What became of a request. `refused`: the agent said no, and did nothing. `not-sent`: it surely never left.
 * `unknown`: the agent may have acted on it.
 */
export type RequestOutcome = 'refused' | 'not-sent' | 'unknown';

export interface A2AClientErrorOptions {
  /** Whether the agent refused the request, never got it, or may have acted on it. */
  outcome: RequestOutcome;
  /** A2A's name for the agent's error, such as `TASK_NOT_FOUND`. */
  reason?: ErrorReason;
  /** Details of the error, such as the task's id. */
  metadata?: Record<string, string>;
  /** The HTTP status, if there was a reply. */
  status?: number;
  /** Whether the same request may succeed later. Default false. */
  retryable?: boolean;
  /** How long the agent asked you to wait. */
  retryAfterMs?: number;
  /** The error behind this one. */
  cause?: unknown;
}

export class A2AClientError extends FerruleError {
  override readonly name: string = 'A2AClientError';
  readonly outcome: RequestOutcome;
  /** Set when the agent answered with an A2A error. */
  readonly reason: ErrorReason | undefined;
  readonly metadata: Record<string, string> | undefined;

  constructor(code: ErrorCode, message: string, options: A2AClientErrorOptions) {
    super(code, message, options);
    this.outcome = options.outcome;
    this.reason = options.reason;
    this.metadata = options.metadata;
  }
}

const CODES = new Map<ErrorReason, ErrorCode>([
  ['TASK_NOT_FOUND', 'not-found'],
  ['UNAUTHENTICATED', 'authentication'],
  ['PERMISSION_DENIED', 'authentication'],
  ['REQUEST_TOO_LARGE', 'limit'],
  ['RESOURCE_EXHAUSTED', 'rate-limit'],
  ['UNAVAILABLE', 'unavailable'],
  ['INTERNAL_ERROR', 'outcome-unknown'],
  ['INVALID_AGENT_RESPONSE', 'outcome-unknown'],
]);

/** An agent's own failure may have come after it took the message, so that is no refusal. */
export function answered(
  { reason, message, metadata }: A2AError,
  http: { status?: number; retryAfterMs?: number } = {},
): A2AClientError {
  const code = CODES.get(reason) ?? 'invalid-request';
  const outcome = code === 'outcome-unknown' ? 'unknown' : 'refused';
  const retryable = code === 'rate-limit' || code === 'unavailable';
  return new A2AClientError(code, message, { outcome, reason, metadata, retryable, ...http });
}

export function notSent(message: string, cause?: unknown): A2AClientError {
  return new A2AClientError('unavailable', message, { outcome: 'not-sent', retryable: true, cause });
}

export function outcomeUnknown(message: string, options: Omit<A2AClientErrorOptions, 'outcome'> = {}): A2AClientError {
  return new A2AClientError('outcome-unknown', message, { ...options, outcome: 'unknown' });
}

export function tooLarge(limitBytes: number): A2AClientError {
  return new A2AClientError('limit', `The agent's answer is larger than the limit of ${limitBytes} bytes.`, {
    outcome: 'unknown',
  });
}

export function isRefusal(error: unknown, ...reasons: string[]): boolean {
  return error instanceof A2AClientError && error.outcome === 'refused' && reasons.includes(error.reason ?? '');
}

/** The agent is down, busy or restarting, as opposed to having said no. */
export function isTemporary(error: unknown): boolean {
  return error instanceof A2AClientError && error.code !== 'limit' && (error.outcome === 'unknown' || error.retryable);
}
