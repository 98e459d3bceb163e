import type { Citation } from '@ferrule/core';
import type { Candidate, GroundingChunk, GroundingMetadata } from '@google/genai';
import { asObject } from '../../json.ts';

function sourceOf({ web, maps, image, retrievedContext: file }: GroundingChunk): Citation {
  if (file)
    return { url: file.uri, title: file.title, source: file.documentName, page: file.pageNumber, quote: file.text };
  const { uri, title } = web ?? maps ?? { uri: image?.sourceUri, title: image?.title };
  return { url: uri, title };
}

/** A support names its sources by their places among all that the stream has brought. */
export function groundedIn(metadata: GroundingMetadata[]): Citation[] {
  const citations: Citation[] = [];
  let sources: Citation[] = [];
  for (const { groundingChunks = [], groundingSupports = [] } of metadata) {
    const brought = groundingChunks.map(sourceOf);
    // Some streams repeat the earlier sources in each event.
    const restates = JSON.stringify(brought.slice(0, sources.length)) === JSON.stringify(sources);
    sources = restates ? brought : [...sources, ...brought];
    for (const { groundingChunkIndices = [], segment } of groundingSupports) {
      citations.push(...groundingChunkIndices.map((index) => ({ ...sources[index], claim: segment?.text })));
    }
  }
  const keyOf = ({ url, title, source }: Citation): string => JSON.stringify([url, title, source]);
  const used = new Set(citations.map(keyOf));
  return [...citations, ...sources.filter((source) => !used.has(keyOf(source)))];
}

/** The sources that a reply recites, and the pages that it read. */
export function recitedIn({ citationMetadata, urlContextMetadata }: Candidate): Citation[] {
  // The Gemini API and Vertex AI name this list differently.
  const { citations, citationSources = citations } = asObject(citationMetadata) as Record<
    string,
    { uri?: string; title?: string }[] | undefined
  >;
  const pages = (urlContextMetadata?.urlMetadata ?? []).filter(({ urlRetrievalStatus = '' }) =>
    urlRetrievalStatus.endsWith('SUCCESS'),
  );
  return [
    ...(citationSources ?? []).map(({ uri, title }) => ({ url: uri, title })),
    ...pages.map(({ retrievedUrl }) => ({ url: retrievedUrl })),
  ];
}
