import { A2AError } from '@ferrule/a2a-protocol';

const HTTP_STATUS: Record<string, number> = {
  PARSE_ERROR: 400,
  INVALID_REQUEST: 400,
  INVALID_PARAMS: 400,
  EXTENSION_SUPPORT_REQUIRED: 400,
  UNAUTHENTICATED: 401,
  PERMISSION_DENIED: 403,
  TASK_NOT_FOUND: 404,
  METHOD_NOT_FOUND: 404,
  UNSUPPORTED_OPERATION: 409,
  TASK_NOT_CANCELABLE: 409,
  REQUEST_TOO_LARGE: 413,
  CONTENT_TYPE_NOT_SUPPORTED: 415,
  RESOURCE_EXHAUSTED: 429,
  UNAVAILABLE: 503,
};

/** The response for a request that the service refused. Any other error is the server's to log. */
export function refusalOf(error: unknown): Response {
  if (!(error instanceof A2AError)) throw error;
  return Response.json({ error: error.message }, { status: HTTP_STATUS[error.reason] ?? 500 });
}
