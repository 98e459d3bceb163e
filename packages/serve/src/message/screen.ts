import { A2AError, toContent, TOOL_EXTENSION, toPart, type Part } from '@ferrule/a2a-protocol';
import { FerruleError, type Content, type Scope } from '@ferrule/core';
import { hasCode, sameJson } from '@ferrule/core/internal';

/**
 * Sees what a caller sends, before it is stored: a request, an answer or a steering message. It gives the content to
 * use, or nothing to leave it. To refuse, throw a `FerruleError` with the code `refusal` or `limit`; the caller reads
 * its message. It may run more than once for a message.
 */
export type Screen = (this: void, content: Content[], scope: Scope) => Content[] | void | Promise<Content[] | void>;

/** Whether `screen` has changed this part, which then differs from what its sender would send again. */
export function wasScreened({ metadata }: Part): boolean {
  return (metadata?.[TOOL_EXTENSION] as { screened?: boolean } | undefined)?.screened === true;
}

export async function screenParts(screen: Screen, parts: Part[], scope: Scope): Promise<Part[] | undefined> {
  let screened: Content[] | void;
  // A copy, so that a change in place counts as a change.
  const given = structuredClone(parts.map(toContent));
  try {
    screened = (await screen(given, scope)) ?? given;
  } catch (error) {
    const isRefusal = hasCode(error, 'refusal') || hasCode(error, 'limit');
    throw isRefusal ? new A2AError('INVALID_PARAMS', error.message) : error;
  }
  if (!Array.isArray(screened))
    throw new FerruleError('invalid-option', '`screen` must return a list of content, or nothing.');
  if (screened.length === 0) throw new A2AError('INVALID_PARAMS', 'Nothing in this message may be taken.');
  return screened.map((content, index) => {
    const original = parts[index];
    if (original && sameJson(content, toContent(original))) return original;
    return { ...toPart(content), metadata: { [TOOL_EXTENSION]: { screened: true } } };
  });
}
