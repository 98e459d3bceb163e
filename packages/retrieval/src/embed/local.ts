import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { FerruleError } from '@ferrule/core';
import type { DataType, DeviceType, FeatureExtractionPipeline } from '@huggingface/transformers';
import { prefixed, type Embedder, type Prefixes } from './embedder.ts';

export interface LocalEmbedderOptions extends Prefixes {
  /** A name on the Hugging Face hub, such as `Xenova/all-MiniLM-L6-v2`, or a folder. Either must hold ONNX weights. */
  model: string;
  /** How the tokens' vectors become one. Give the way that the model was trained. Default `mean`. */
  pooling?: 'mean' | 'cls' | 'last_token';
  /** Which weights, as transformers.js names them. Default `fp32`. */
  dtype?: string;
  /** Where it runs, as transformers.js names it. The default is the CPU. */
  device?: string;
  /** How many threads it uses. The default is one for each core. */
  threads?: number;
  /** Where downloads are kept. By default in transformers.js's own cache. */
  cacheFolder?: string;
  /** Called while files are downloaded or read. */
  onProgress?: (progress: { file: string; loadedBytes: number; totalBytes: number }) => void;
}

export interface LocalEmbedder extends Embedder {
  /** Frees the model's memory. */
  close(): Promise<void>;
}

async function load(options: LocalEmbedderOptions): Promise<FeatureExtractionPipeline> {
  const { model, dtype = 'fp32', threads, onProgress } = options;
  const { pipeline } = await import('@huggingface/transformers').catch((cause: unknown) => {
    throw new FerruleError(
      'unavailable',
      'A local embedder needs @huggingface/transformers, which could not be loaded. Run: npm install @huggingface/transformers',
      { cause },
    );
  });
  try {
    return await pipeline('feature-extraction', existsSync(join(model, 'config.json')) ? resolve(model) : model, {
      dtype: dtype as DataType,
      device: options.device as DeviceType,
      cache_dir: options.cacheFolder,
      ...(threads && { session_options: { intraOpNumThreads: threads } }),
      progress_callback:
        onProgress &&
        ((info) =>
          info.status === 'progress' &&
          onProgress({ file: info.file, loadedBytes: info.loaded, totalBytes: info.total })),
    });
  } catch (cause) {
    throw new FerruleError('unavailable', `The embedder ${model} could not be loaded: ${(cause as Error).message}`, {
      cause,
    });
  }
}

/**
 * An open embedding model in this process, loaded at its first use.
 *
 * @example
 * await loadKnowledge({ paths: ['./policy'], embedder: localEmbedder({ model: 'Xenova/all-MiniLM-L6-v2' }) });
 */
export function localEmbedder(options: LocalEmbedderOptions): LocalEmbedder {
  if (!options?.model)
    throw new FerruleError('invalid-option', 'localEmbedder needs a model, such as Xenova/all-MiniLM-L6-v2.');
  const { model, pooling = 'mean', dtype = 'fp32', documentPrefix = '' } = options;
  let loading: Promise<FeatureExtractionPipeline> | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  // One at a time, so that the model is never freed under a request.
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = queue.then(work);
    queue = done.catch(() => {});
    return done;
  }

  return {
    id: `local:${model} ${dtype} ${pooling} ${documentPrefix}`.trim(),
    embed: (texts, { purpose, signal }) =>
      inTurn(async () => {
        const extract = await (loading ??= load(options)).catch((error: unknown) => {
          // A download may work the next time.
          loading = undefined;
          throw error;
        });
        signal?.throwIfAborted();
        return (await extract(prefixed(texts, purpose, options), { pooling })).tolist() as number[][];
      }),
    close: () =>
      inTurn(async () => {
        await (await loading)?.dispose();
        loading = undefined;
      }),
  };
}
