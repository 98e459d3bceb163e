// Reading what a page posts.
import { A2AError } from '@ferrule/a2a-protocol';
import { checkValue, type Content, type FileContent, type Json, type JsonSchema } from '@ferrule/core';

export const ID_SCHEMA: JsonSchema = { type: 'string', minLength: 1, maxLength: 200 };

/** A conversation's id becomes an A2A context id, which may hold no control character. */
export const CONVERSATION_ID_SCHEMA: JsonSchema = { ...ID_SCHEMA, pattern: String.raw`^[^\p{Cc}\p{Cs}]*$` };

export function invalid(field: string, problem: string): A2AError {
  return new A2AError('INVALID_PARAMS', `Invalid ${field}: ${problem}.`);
}

/** `field` says where in the body the value stands. */
export async function checked<T>(schema: JsonSchema, value: unknown, field: string): Promise<T> {
  const outcome = await checkValue(schema, value);
  if (!outcome.ok) throw invalid(field, outcome.problem);
  return value as T;
}

/** A `data:` address is the file itself. A web address is passed on, and never fetched here. */
export async function fileAt(
  url: string,
  about: Pick<FileContent, 'mediaType' | 'name'>,
  field: string,
): Promise<FileContent> {
  if (/^https?:\/\//i.test(url)) return { type: 'file', ...about, url };
  const decoded = /^data:/i.test(url) ? await fetch(url).catch(() => undefined) : undefined;
  if (!decoded) throw invalid(field, 'it must be a valid data:, http: or https: address');
  return { type: 'file', ...about, base64: Buffer.from(await decoded.arrayBuffer()).toString('base64') };
}

/** What the page tells the agent about itself. It goes with the message, but is not shown as part of it. */
export function pageContext(value: Json): Content {
  return { type: 'json', value: { pageContext: value } };
}

export function isPageContext(part: Content): boolean {
  return part.type === 'json' && Object.hasOwn(Object(part.value) as object, 'pageContext');
}
