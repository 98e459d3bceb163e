import type { Json } from '@ferrule/core';

export interface DownloadProgress {
  file: string;
  loadedBytes: number;
  totalBytes: number;
}

export interface LocalModelOptions {
  /** A name on the Hugging Face hub, or a folder. Either must hold ONNX weights. */
  model: string;
  /** A commit, tag or branch of a model on the hub. Default `main`. */
  revision?: string;
  /** A mirror of the hub. transformers.js keeps one such address for the whole process. */
  hubUrl?: string;
  /** `native` offers tools through the chat template. The default, `auto`, does so if the template takes them. */
  calling?: 'auto' | 'native' | 'prompted';
  /** Which weights, as transformers.js names them. Default `q4`, or what a folder holds. */
  dtype?: string;
  /** Where it runs, as transformers.js names it. The default is the CPU. */
  device?: string;
  /** How many threads it uses. The default is one for each core. */
  threads?: number;
  /** Where downloads are kept. By default in transformers.js's own cache. */
  cacheFolder?: string;
  /** The model's window, in tokens. The default is the model's own. */
  contextWindow?: number;
  /** Variables for the chat template, such as `enable_thinking`. */
  providerOptions?: { [field: string]: Json };
  /** Called while files are downloaded or read. */
  onProgress?: (progress: DownloadProgress) => void;
}
