// Reading a request's body within the limits.
import { A2AError } from '@ferrule/a2a-protocol';
import { parseWireJson } from '@ferrule/a2a-protocol/wire';
import type { Core } from '../core.ts';
import { checkJsonText } from '../json-limits.ts';
import { SMALL_BODY_BYTES } from './body-budget.ts';
import { headerOf, type HttpRequest } from './request-reply.ts';

const JSON_TYPE = /^application\/(?:[\w.-]+\+)?json\s*(?:;|$)/i;
/** A body with fewer values takes no more memory than a small body can, and never waits for others' values. */
const MANY_VALUES = SMALL_BODY_BYTES / 2;
const decoder = new TextDecoder();

/** The router releases `request.reservation` once it has the reply. */
export async function readBody({ limits, bodies }: Core, request: HttpRequest): Promise<Uint8Array> {
  let hasFailed = false;
  const makeRoom = async (): Promise<void> => {
    const declared = Number(headerOf(request, 'content-length')) || Infinity;
    request.reservation = await bodies.reserve(Math.min(declared, limits.bodyBytes));
    if (hasFailed) request.reservation.release();
  };
  try {
    const bytes = await request.body(limits.bodyBytes, makeRoom);
    request.reservation?.arrived(bytes.length);
    return bytes;
  } catch (error) {
    hasFailed = true;
    throw error;
  }
}

/** Refuses JSON of too many values, and waits until there is room to parse it. Few bytes can stand for much memory. */
export async function admitJson({ limits, jsonValues }: Core, request: HttpRequest, bytes: Uint8Array): Promise<void> {
  if (bytes.length <= Math.min(SMALL_BODY_BYTES, limits.jsonValues)) return;
  const count = checkJsonText(limits, bytes);
  if (count <= MANY_VALUES) return;
  request.valuesReservation = await jsonValues.reserve(count);
  request.valuesReservation.arrived(count);
}

/** Undefined for an empty body. Other content types are refused, as a web page may send those without asking. */
export async function readJson(core: Core, request: HttpRequest): Promise<unknown> {
  const bytes = await readBody(core, request);
  if (bytes.length === 0) return undefined;
  if (!JSON_TYPE.test(headerOf(request, 'content-type') ?? '')) {
    throw new A2AError('CONTENT_TYPE_NOT_SUPPORTED', 'Send the request with Content-Type: application/json.');
  }
  await admitJson(core, request, bytes);
  try {
    return parseWireJson(decoder.decode(bytes));
  } catch {
    throw new A2AError('PARSE_ERROR', 'The request is not valid JSON.');
  }
}
