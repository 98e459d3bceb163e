export type { Embedder, Prefixes } from './embed/embedder.ts';
export { localEmbedder, type LocalEmbedder, type LocalEmbedderOptions } from './embed/local.ts';
export { openaiCompatibleEmbedder, type OpenaiCompatibleEmbedderOptions } from './embed/openai-compatible.ts';
export type { IndexedFile, KnowledgeIndex, Passage, ScoredPassage } from './knowledge/knowledge-index.ts';
export { loadKnowledge, type Knowledge } from './knowledge/load-knowledge.ts';
export type {
  Diagnostic,
  KnowledgeLimits,
  KnowledgeOptions,
  KnowledgeProgress,
  KnowledgeUpdate,
} from './knowledge/options.ts';
export type { SearchOptions } from './search/options.ts';
export { indexTools, type IndexToolsOptions, type ToolIndex, type ToolMapping } from './tools/index-tools.ts';
export { searchableTools, type SearchableToolsOptions } from './tools/searchable-tools.ts';
