// What a Chat Completions reply may hold beside its text and calls.
import type { Citation, FileContent } from '@ferrule/core';
import { asArray, asObject } from '../../json.ts';

const textIn = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** OpenAI's and OpenRouter's, and what Azure cites from a customer's own data. */
export function annotationsAsCitations(annotations: unknown[], text: string): Citation[] {
  return annotations.map((annotation) => {
    const {
      url,
      title,
      content,
      filepath,
      start_index: start,
      end_index: end,
    } = asObject(asObject(annotation).url_citation ?? annotation);
    const claim = typeof start === 'number' && typeof end === 'number' ? text.slice(start, end) : undefined;
    return { url: textIn(url), title: textIn(title), source: textIn(filepath), quote: textIn(content), claim };
  });
}

/** Perplexity, xAI and Z.ai list the sources of a whole reply, in the order of its marks such as `[1]`. */
export function listedSources({ citations, search_results, web_search }: Record<string, unknown>): Citation[] {
  const results = asArray(search_results ?? web_search).map((result): Citation => {
    const { link, url = link, title, content, snippet = content } = asObject(result);
    return { url: textIn(url), title: textIn(title), quote: textIn(snippet) };
  });
  const urls = asArray(citations).map((cited) => textIn(cited) ?? textIn(asObject(cited).url));
  const cited = urls.map((url) => results.find((result) => result.url === url) ?? { url });
  return [...new Set([...cited, ...results])];
}

/** From a part of the form `{ image_url: { url } }`. */
export function imageIn(part: unknown): FileContent[] {
  const { image_url: image } = asObject(part);
  const url = textIn(image) ?? textIn(asObject(image).url);
  if (!url) return [];
  const [prefix, mediaType] = /^data:([^;,]+)[^,]*;base64,/.exec(url) ?? [];
  return [
    prefix
      ? { type: 'file', mediaType: mediaType!, base64: url.slice(prefix.length) }
      : { type: 'file', mediaType: 'image/png', url },
  ];
}

const AUDIO_TYPES = new Map([
  ['mp3', 'audio/mpeg'],
  ['pcm16', 'audio/pcm'],
]);

/** Each piece is base64 of its own. The reply does not say its format, so that is taken from the request. */
export function audioFrom(pieces: string[], asked: unknown): FileContent[] {
  if (pieces.length === 0) return [];
  const format = textIn(asObject(asked).format) ?? 'wav';
  const base64 = Buffer.concat(pieces.map((piece) => Buffer.from(piece, 'base64'))).toString('base64');
  return [{ type: 'file', mediaType: AUDIO_TYPES.get(format) ?? `audio/${format}`, base64 }];
}
