import { checkOptionNames, FerruleError } from '@ferrule/core';
import type { Embedder } from '../embed/embedder.ts';
import { checkCount } from '../search/options.ts';
import type { KnowledgeIndex } from './knowledge-index.ts';
import { memoryIndex } from './memory-index.ts';

export type Diagnostic = { file: string; line?: number; message: string };

/** `done` of `total` files have been looked at, the last being `file`. */
export type KnowledgeProgress = { file: string; done: number; total: number };

/** Counts of files. */
export type KnowledgeUpdate = { added: number; changed: number; removed: number; unchanged: number; skipped: number };

export interface KnowledgeLimits {
  /** A larger file is named and skipped, as is an Office file whose text is larger unpacked. Default 64 MiB. */
  fileBytes?: number;
  /** The longest passage. Default 1,000. */
  passageChars?: number;
  /** Passages added to a request. Default 4; 0 leaves only the search tool. */
  promptPassages?: number;
  /** Passages that the search tool gives. Default 5. */
  results?: number;
}

export interface KnowledgeOptions {
  /** The folders and files to read. */
  paths: string[];
  /** Where passages are kept. The default is in memory. It is closed with the knowledge, or when loading fails. */
  index?: KnowledgeIndex;
  /** With one, search is by meaning as well as by keywords. It may be shared, so it is not closed. */
  embedder?: Embedder;
  /** A passage whose cosine similarity is lower is not found by meaning. Default 0.2. */
  minSimilarity?: number;
  /** The search tool's name. Default `search_knowledge`. */
  name?: string;
  /** The search tool's description. Say what the documents are about; the default does not. */
  description?: string;
  /** Sizes and counts. Each has its own default. */
  limits?: KnowledgeLimits;
  /** Called after each file. */
  onProgress?: (progress: KnowledgeProgress) => void;
  /** Stops the first indexing. What was stored by then is kept. */
  signal?: AbortSignal;
  /** Is told of each file that is skipped, wholly or in part. */
  logger?: { warn(fields: object, message: string): void };
}

export type Settings = KnowledgeOptions & { index: KnowledgeIndex; limits: Required<KnowledgeLimits> };

export function resolveOptions(options: KnowledgeOptions): Settings {
  if (!Array.isArray(options?.paths) || options.paths.some((path) => typeof path !== 'string' || !path))
    throw new FerruleError('invalid-option', 'loadKnowledge needs `paths`, a list of folders and files.');
  checkOptionNames('loadKnowledge', options, [
    'paths',
    'index',
    'embedder',
    'minSimilarity',
    'name',
    'description',
    'limits',
    'onProgress',
    'signal',
    'logger',
  ]);
  checkOptionNames('`limits`', options.limits, ['fileBytes', 'passageChars', 'promptPassages', 'results']);
  if (options.index !== undefined && typeof options.index?.fingerprints !== 'function')
    throw new FerruleError(
      'invalid-option',
      "`index` must be a KnowledgeIndex, such as sqliteIndex(file) of '@ferrule/retrieval/sqlite'.",
    );
  const { fileBytes = 64 * 2 ** 20, passageChars = 1000, promptPassages = 4, results = 5 } = options.limits ?? {};
  const limits = {
    fileBytes: checkCount('limits.fileBytes', fileBytes, 1),
    passageChars: checkCount('limits.passageChars', passageChars, 50),
    promptPassages: checkCount('limits.promptPassages', promptPassages, 0),
    results: checkCount('limits.results', results, 1),
  };
  return { ...options, index: options.index ?? memoryIndex(), limits };
}
