const BRAND = Symbol.for('ferrule.a2a-error');

/** An open union. The first nine are A2A's own (§5.4), the next five JSON-RPC's, and the rest belong to the transport. */
export type ErrorReason =
  | 'TASK_NOT_FOUND'
  | 'TASK_NOT_CANCELABLE'
  | 'PUSH_NOTIFICATION_NOT_SUPPORTED'
  | 'UNSUPPORTED_OPERATION'
  | 'CONTENT_TYPE_NOT_SUPPORTED'
  | 'INVALID_AGENT_RESPONSE'
  | 'EXTENDED_AGENT_CARD_NOT_CONFIGURED'
  | 'EXTENSION_SUPPORT_REQUIRED'
  | 'VERSION_NOT_SUPPORTED'
  | 'PARSE_ERROR'
  | 'INVALID_REQUEST'
  | 'METHOD_NOT_FOUND'
  | 'INVALID_PARAMS'
  | 'INTERNAL_ERROR'
  | 'UNAUTHENTICATED'
  | 'PERMISSION_DENIED'
  | 'REQUEST_TOO_LARGE'
  | 'RESOURCE_EXHAUSTED'
  | 'UNAVAILABLE'
  | (string & {});

export interface A2AErrorOptions {
  /** Sent to the caller in `google.rpc.ErrorInfo`. */
  metadata?: Record<string, string>;
  /** The error behind this one. It is never sent. */
  cause?: unknown;
}

/** An error meant for the caller. `instanceof` also recognises those of another installed copy of this package. */
export class A2AError extends Error {
  override readonly name: string = 'A2AError';
  readonly reason: ErrorReason;
  readonly metadata: Record<string, string> | undefined;

  constructor(reason: ErrorReason, message: string, options: A2AErrorOptions = {}) {
    super(message, 'cause' in options ? { cause: options.cause } : undefined);
    this.reason = reason;
    this.metadata = options.metadata;
    Object.defineProperty(this, BRAND, { value: true });
  }

  static {
    Object.defineProperty(this, Symbol.hasInstance, {
      value(this: unknown, value: unknown): boolean {
        if (this !== A2AError) return Function.prototype[Symbol.hasInstance].call(this, value);
        return typeof value === 'object' && value !== null && BRAND in value;
      },
    });
  }
}
