export type Passage = {
  /** The file, from the name of the given folder down, with forward slashes. */
  source: string;
  /** The headings above it, outermost first, joined by ` > `. */
  heading?: string;
  /** The page of a PDF or the slide of a presentation, from 1. */
  page?: number;
  text: string;
};

/** A higher score is a better match. */
export type ScoredPassage = Passage & { score: number };

export interface IndexedFile {
  source: string;
  /** Changes with the file's content, the embedder or the way that passages are cut. */
  fingerprint: string;
  /** With an embedder each has a vector, of length 1. */
  passages: (Passage & { vector?: Float32Array })[];
}

/** Where passages are kept and searched. One index serves one `loadKnowledge`, which removes the files that it does not find. */
export interface KnowledgeIndex {
  /** By source. */
  fingerprints(): Promise<Map<string, string>>;
  /** Replaces all that is held for these sources. A file's fingerprint must not be stored before its passages are. */
  put(files: IndexedFile[]): Promise<void>;
  remove(sources: string[]): Promise<void>;
  /** Best first, with scores above 0. A database with no keyword search gives none. */
  searchWords(query: string, options: { limit: number; signal?: AbortSignal }): Promise<ScoredPassage[]>;
  /** Best first, scored by cosine similarity. */
  searchVector(vector: Float32Array, options: { limit: number; signal?: AbortSignal }): Promise<ScoredPassage[]>;
  close?(): Promise<void>;
}

/** A hyphen at a line's end may split one word or join two, and nothing tells which. So both readings can be found. */
function rejoinedWords(text: string): string {
  const split = text.matchAll(/(?<!\p{L})(\p{L}+)[-\u00AD\u2010]\n(\p{L}+)/gu);
  return Array.from(split, ([, start, end]) => ` ${start}${end}`).join('');
}

/** A passage is also found by its headings and its file's name. */
export function searchedText({ source, heading = '', page, text }: Passage): string {
  const name = source.slice(source.lastIndexOf('/') + 1).replace(/\.\w+$/, '');
  return `${name} ${heading}\n${text}${page === undefined ? '' : rejoinedWords(text)}`;
}
