import { FerruleError, type ErrorCode } from '@ferrule/core';
import { asArray, asObject } from '../json.ts';

const OVERFLOW =
  /context[_ ](length|window|size|limit)|(prompt|input) is too long|too many (input )?tokens(?!,| per)|input token count.*exceeds|maximum (prompt length|number of tokens allowed)|reduce the length of the messages/i;
const QUOTA =
  /insufficient[_ ](quota|balance|credits)|billing_(error|hard_limit|not_active)|credit balance|ServiceQuotaExceeded|PerDay/i;
const AUTHENTICATION =
  /authentication_error|permission_(error|denied)|invalid_api_key|API[_ ]key[_ ](not valid|invalid|expired)|UNAUTHENTICATED|AccessDenied|UnrecognizedClient|ExpiredToken/i;
const REFUSAL = /content_filter|content_policy|invalid_prompt/i;
const RATE_LIMIT = /rate[_ ]limit|RESOURCE_EXHAUSTED|throttling/i;
const OVERLOADED = /overloaded|ServiceUnavailable|ModelNotReady|\bUNAVAILABLE\b/i;
const NOT_FOUND = /not_found|ResourceNotFound/i;
const INVALID = /invalid_request|INVALID_ARGUMENT|validationException/i;
const RETRYABLE = new Set<ErrorCode>(['rate-limit', 'overloaded', 'unavailable', 'timeout']);

/** `labels` holds the provider's codes. Order matters: providers give one status to several causes. */
function classify(status: number | undefined, labels: string, message: string): ErrorCode {
  const all = `${labels} ${message}`;
  if (status === 402 || QUOTA.test(all)) return 'quota';
  if (status === 401 || status === 403 || AUTHENTICATION.test(all)) return 'authentication';
  if (status === 413 || OVERFLOW.test(all)) return 'context-overflow';
  if (status === 429 || RATE_LIMIT.test(labels)) return 'rate-limit';
  if (REFUSAL.test(labels)) return 'refusal';
  if (status === 503 || status === 529 || OVERLOADED.test(labels)) return 'overloaded';
  if (status === 408 || status === 504) return 'timeout';
  if (status === 404 || NOT_FOUND.test(labels)) return 'not-found';
  if (status === undefined)
    return INVALID.test(labels) ? 'invalid-request' : OVERLOADED.test(message) ? 'overloaded' : 'unavailable';
  return status >= 500 || status === 409 || status === 424 ? 'unavailable' : 'invalid-request';
}

function messageOf(value: unknown, depth = 0): string {
  if (typeof value === 'string') return value;
  if (value == null || depth > 4) return '';
  if (Array.isArray(value)) return value.map((item) => messageOf(item, depth + 1)).join('; ');
  // Only the words are taken: a validation error also quotes the request, under `input`.
  const { error, message, Message, msg, detail, loc, metadata } = asObject(value);
  const words = messageOf(message ?? Message ?? msg ?? detail ?? error, depth + 1);
  const { raw } = asObject(metadata);
  return [asArray(loc).join('.'), words, typeof raw === 'string' && raw].filter(Boolean).join(': ');
}

function waitOf(headers: Headers | undefined, details: unknown[]): number | undefined {
  const after = headers?.get('retry-after') ?? '';
  const waits = [
    Number.parseFloat(headers?.get('retry-after-ms') ?? ''),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
    ...details.map((detail) => Number.parseFloat(String(asObject(detail).retryDelay)) * 1000),
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, Math.round(wait));
}

/** One coded error from any provider's error body or error event. */
export function providerError(body: unknown, response?: { status: number; headers: Headers }): FerruleError {
  const outer = asObject(Array.isArray(body) ? body[0] : body);
  const error = { ...outer, ...asObject(outer.error) };
  const details = asArray(error.details);
  const inBody = [error.status_code, error.code].find((code) => typeof code === 'number' && code >= 400 && code < 600);
  const status = response?.status ?? (inBody as number | undefined);
  const labels = JSON.stringify([
    error.type,
    error.code,
    error.status,
    details,
    response?.headers.get('x-amzn-errortype'),
  ]);
  const message = messageOf(typeof body === 'string' ? body : (outer.error ?? outer)) || messageOf(outer);
  const code = classify(status, labels, message.slice(0, 2000));
  const advice = response?.headers.get('x-should-retry');
  return new FerruleError(
    code,
    `${status ? `HTTP ${status}` : 'The provider failed'}: ${message || 'no reason given'}`,
    {
      status,
      retryable: advice ? advice === 'true' : RETRYABLE.has(code),
      retryAfterMs: waitOf(response?.headers, details),
    },
  );
}
