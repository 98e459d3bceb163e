import { FerruleError, type ErrorCode } from '@ferrule/core';
import type { ErrorType } from '@anthropic-ai/sdk/resources/shared';
import type { ResponseError } from 'openai/resources/responses/responses';
import { asArray, asObject } from '../json.ts';
import { lookUp } from './ending.ts';

const OVERFLOW =
  /context[_ ](length|window|size|limit)|(prompt|input) is too long|too many (input )?tokens(?!,| per)|input token count.*exceeds|maximum (prompt length|number of tokens allowed)|reduce the length of the messages|too_many_prompt_tokens|input tokens exceeded|exceeded model token limit|(prompt|input) (length|tokens?).{0,40}exceed(?!.*per (min|day))|maximum model length|max_model_len|range of input length|max_new_tokens` must be <=|prompt exceeds max|input is too large to process|tokens in the prompt cannot exceed|must have less than \d+ tokens|tokens_limit_reached|(conversation|messages?) (is |are )?too long|exceed max message tokens|total message size.{0,30}exceeds/i;
const QUOTA =
  /insufficient[_ ](quota|balance|credits)|billing_(error|hard_limit|not_active)|credit balance|ServiceQuotaExceeded|PerDay|budget_exceeded|API usage limits|spending limit|key limit exceeded/i;
const AUTHENTICATION =
  /authentication_error|permission_(error|denied)|invalid_api_key|API[_ ]key[_ ](not valid|invalid|expired)|(incorrect|invalid|wrong) (x-)?api[-_ ]key|invalid authentication|no auth credentials|UNAUTHENTICATED|AccessDenied|UnrecognizedClient|ExpiredToken/i;
const REFUSAL =
  /content_filter|content_policy|invalid_prompt|policy_violation|(bio|cyber)_policy|moderation_blocked|data_inspection_failed|ResponsibleAIPolicyViolation/i;
const REFUSAL_WORDS = /blocked by content filter|content exists risk|input was flagged/i;
const RATE_LIMIT = /rate[_ ]limit|RESOURCE_EXHAUSTED|throttling/i;
const OVERLOADED = /overloaded|ServiceUnavailable|ModelNotReady|\bUNAVAILABLE\b|capacity_exceeded/i;
const NOT_FOUND = /not_found|ResourceNotFound/i;
const INVALID = /invalid_request|INVALID[-_]ARGUMENT|FAILED_PRECONDITION|validationException/i;
const RETRYABLE = new Set<ErrorCode>(['rate-limit', 'overloaded', 'unavailable', 'timeout']);

/** For an error inside a reply, which has no status. The vendors' types keep the table complete. */
const VENDOR_CODES: Record<ResponseError['code'] | ErrorType, ErrorCode> = {
  server_error: 'unavailable',
  api_error: 'unavailable',
  conflict_error: 'unavailable',
  overloaded_error: 'overloaded',
  rate_limit_exceeded: 'rate-limit',
  rate_limit_error: 'rate-limit',
  vector_store_timeout: 'timeout',
  timeout_error: 'timeout',
  authentication_error: 'authentication',
  permission_error: 'authentication',
  billing_error: 'quota',
  not_found_error: 'not-found',
  invalid_prompt: 'refusal',
  bio_policy: 'refusal',
  misalignment_policy_violation: 'refusal',
  image_content_policy_violation: 'refusal',
  data_residency_mismatch: 'invalid-request',
  invalid_image: 'invalid-request',
  invalid_image_format: 'invalid-request',
  invalid_base64_image: 'invalid-request',
  invalid_image_url: 'invalid-request',
  image_too_large: 'invalid-request',
  image_too_small: 'invalid-request',
  image_parse_error: 'invalid-request',
  invalid_image_mode: 'invalid-request',
  image_file_too_large: 'invalid-request',
  unsupported_image_media_type: 'invalid-request',
  empty_image_file: 'invalid-request',
  failed_to_download_image: 'invalid-request',
  image_file_not_found: 'invalid-request',
  invalid_request_error: 'invalid-request',
  memory_precondition_failed_error: 'invalid-request',
  memory_path_conflict_error: 'invalid-request',
};

interface Cause {
  code: ErrorCode;
  statuses?: number[];
  /** Matched against the provider's codes. */
  labels?: RegExp;
  /** Matched against the provider's codes and its message. */
  words?: RegExp;
}

/** The first that matches counts, since providers give one status to several causes. */
const CAUSES: Cause[] = [
  { code: 'refusal', labels: REFUSAL, words: REFUSAL_WORDS },
  { code: 'quota', statuses: [402], words: QUOTA },
  { code: 'authentication', statuses: [401, 403], words: AUTHENTICATION },
  { code: 'context-overflow', statuses: [413], words: OVERFLOW },
  { code: 'rate-limit', statuses: [429], labels: RATE_LIMIT },
  { code: 'overloaded', statuses: [503, 529], labels: OVERLOADED },
  { code: 'timeout', statuses: [408, 504] },
  { code: 'not-found', statuses: [404], labels: NOT_FOUND },
];

function classify(status: number | undefined, labels: string, message: string): ErrorCode {
  const known = CAUSES.find(
    (cause) =>
      cause.statuses?.includes(status ?? 0) || cause.labels?.test(labels) || cause.words?.test(`${labels} ${message}`),
  );
  if (known) return known.code;
  if (status !== undefined)
    return status >= 500 || status === 409 || status === 424 ? 'unavailable' : 'invalid-request';
  if (INVALID.test(labels)) return 'invalid-request';
  return OVERLOADED.test(message) ? 'overloaded' : 'unavailable';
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
    asObject(error.innererror).code,
    details,
    response?.headers.get('x-amzn-errortype'),
  ]);
  const message = messageOf(typeof body === 'string' ? body : (outer.error ?? outer)) || messageOf(outer);
  const guessed = classify(status, labels, message.slice(0, 2000));
  const listed =
    status === undefined ? (lookUp(VENDOR_CODES, error.code) ?? lookUp(VENDOR_CODES, error.type)) : undefined;
  // The message tells apart what vendors give one code: an overflow, spent credit and a bad request.
  const code = ['context-overflow', 'quota', 'authentication'].includes(guessed) ? guessed : (listed ?? guessed);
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
