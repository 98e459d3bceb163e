const BRAND = Symbol.for('ferrule.error');

/** An open union: packages and later releases add codes. */
export type ErrorCode =
  | 'invalid-option'
  | 'invalid-input'
  | 'invalid-output'
  | 'invalid-answer'
  | 'invalid-schema'
  | 'invalid-state'
  | 'not-found'
  | 'limit'
  /** Agents delegate past their depth limit. It ends every agent on the way up, so that a cycle cannot retry. */
  | 'too-deep'
  | 'timeout'
  | 'unavailable'
  /** A tool's server is down, slow or full, and nothing was done. The call waits, and after a time asks. */
  | 'absent'
  /** A question has an audience, and nothing can put it to them. */
  | 'unroutable'
  /** The action may or may not have happened. Thrown inside `defineTool`, it becomes a question. */
  | 'outcome-unknown'
  | 'authentication'
  | 'rate-limit'
  | 'quota'
  | 'overloaded'
  | 'context-overflow'
  | 'refusal'
  | 'broken-stream'
  | 'invalid-request'
  | (string & {});

export interface FerruleErrorOptions {
  /** The error behind this one. */
  cause?: unknown;
  /** Whether the same request may succeed later. Default false. */
  retryable?: boolean;
  /** How long to wait before trying again, if that is known. */
  retryAfterMs?: number;
  /** The HTTP status, when a server's reply caused the error. */
  status?: number;
}

/** `instanceof` also recognises the errors of another installed copy of this package. */
export class FerruleError extends Error {
  override readonly name: string = 'FerruleError';
  readonly code: ErrorCode;
  /** Whether the same request may succeed later. */
  readonly retryable: boolean;
  declare readonly retryAfterMs?: number;
  /** The HTTP status, when a server's reply caused the error. */
  declare readonly status?: number;

  constructor(code: ErrorCode, message: string, options: FerruleErrorOptions = {}) {
    super(message, 'cause' in options ? { cause: options.cause } : undefined);
    this.code = code;
    this.retryable = options.retryable ?? false;
    if (options.retryAfterMs !== undefined) this.retryAfterMs = options.retryAfterMs;
    if (options.status !== undefined) this.status = options.status;
    Object.defineProperty(this, BRAND, { value: true });
  }

  static {
    Object.defineProperty(this, Symbol.hasInstance, {
      value(this: unknown, value: unknown): boolean {
        if (this !== FerruleError) return Function.prototype[Symbol.hasInstance].call(this, value);
        return typeof value === 'object' && value !== null && BRAND in value;
      },
    });
  }
}

/** @internal */
export function hasCode(error: unknown, code: ErrorCode): error is FerruleError {
  return error instanceof FerruleError && error.code === code;
}

/** @internal */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
