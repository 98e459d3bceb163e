// Ferrule's optional extension for agents that are tools. Its data stands under the URI: in the card's extension
// `params`, in a request message's `metadata`, and in a status event's `metadata`.
import type { Part } from './types.ts';
import { isFields } from './wire/loose.ts';

/** @internal */
export const TOOL_EXTENSION = 'urn:ferrule:a2a:tool:v1';

/** @internal */
export interface ToolExtension {
  /** One entry for each skill of the card. The first takes the messages that name none. */
  card: {
    tools: {
      name: string;
      /** Earlier names, under which requests and paused tasks still reach this tool. */
      formerNames?: string[];
      inputSchema: Record<string, unknown>;
      outputSchema?: Record<string, unknown>;
    }[];
  };
  request: {
    tool?: string;
    /** How many more levels of agents may be entered. */
    depthLeft?: number;
    /** Sent under the id of a message that may have been lost: it finds that message's task, or blocks it for good. */
    withdrawn?: boolean;
    /** An opaque id that keeps people apart inside one caller. It never changes who owns the task. */
    endUser?: string;
    /** A digest of the input as it was sent, by which a later round of an MCP call is known to be the same request. */
    inputDigest?: string;
    /** On a message from a chat page. */
    chat?: {
      /** The page's own id for the message. */
      id?: string;
      /** The conversation's title, on every request but its first. */
      title?: string;
      /** The tools that the page runs. */
      tools?: { name: string; description?: string; parameters?: Record<string, unknown> }[];
      /** This request takes the place of that task, and of those between them. */
      replaces?: string;
    };
  };
  status: {
    /** One inner step, as a `RunEvent` of `@ferrule/core`, from an agent that shares them. */
    event?: { type: string; path?: string[]; callId?: string };
    /** On the first status or artifact event of a model's reply: its number. It replaces any of that number or higher. */
    reply?: number;
    /** On the last status: the tokens spent, sub-agents included. */
    usage?: { inputTokens: number; outputTokens: number; cost?: number };
    /** On a failure that callers must tell apart: `too-deep`. */
    code?: string;
    /**
     * The task goes on by itself at this ISO time, so a caller can poll then instead of holding a stream.
     * With `audiences`, it waits for the decision of someone other than the caller, which may come at any time.
     * It also stands in the metadata of the status message, where GetTask shows it.
     */
    waiting?: { until?: string; audiences?: string[] };
    /** On a completed task: what a model should know beside the result, such as that an approver changed the input. */
    note?: string;
    /** On a failed or cancelled task: what became of the actions that the caller approved. */
    ran?: { tool: string; input: unknown; outcome: 'ran' | 'failed' | 'unknown' }[];
    /** On a failed or cancelled task: some of its steps had run. */
    partlyDone?: boolean;
  };
}

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** @internal */
export type Citation = { url?: string; title?: string; source?: string; page?: number; quote?: string; claim?: string };

/** The `Content` of `@ferrule/core`, which this package does not import. @internal */
export type Content =
  | { type: 'text'; text: string; citations?: Citation[] }
  | { type: 'json'; value: Json }
  | { type: 'file'; mediaType: string; name?: string; base64?: string; url?: string };

const CITATION_FIELDS = new Map(
  Object.entries({
    url: 'string',
    title: 'string',
    source: 'string',
    page: 'number',
    quote: 'string',
    claim: 'string',
  }),
);

/** Another party wrote them, and a page may link to their addresses. So only well-typed fields and web addresses count. */
function citationsIn(metadata: Part['metadata']): Citation[] {
  const extension = metadata?.[TOOL_EXTENSION];
  const given = isFields(extension) && Array.isArray(extension.citations) ? extension.citations : [];
  const fits = ([name, value]: [string, unknown]): boolean =>
    CITATION_FIELDS.get(name) === typeof value && (name !== 'url' || /^https?:\/\//i.test(value as string));
  return given
    .filter(isFields)
    .map((citation) => Object.entries(citation).filter(fits))
    .flatMap((fields) => (fields.length > 0 ? [Object.fromEntries(fields) as Citation] : []));
}

/** A tool's content as an A2A part. @internal */
export function toPart(content: Content): Part {
  if (content.type === 'text') {
    const { text, citations } = content;
    return citations?.length ? { text, metadata: { [TOOL_EXTENSION]: { citations } } } : { text };
  }
  if (content.type === 'json') return { data: content.value };
  const { base64, url, name, mediaType } = content;
  return { ...(base64 === undefined ? { url } : { raw: base64 }), mediaType, ...(name && { filename: name }) };
}

/** An A2A part as a tool's content. @internal */
export function toContent(part: Part): Content {
  const { text, data, raw, url, filename, mediaType = 'application/octet-stream' } = part;
  if (text !== undefined) {
    const citations = citationsIn(part.metadata);
    return { type: 'text', text, ...(citations.length > 0 && { citations }) };
  }
  if (data !== undefined) return { type: 'json', value: data as Json };
  return {
    type: 'file',
    mediaType,
    ...(filename && { name: filename }),
    ...(raw === undefined ? { url } : { base64: raw }),
  };
}
