import { FerruleError } from '@ferrule/core';

export interface Embedder {
  /** Names the vector space. A stored index is embedded again when it changes. */
  id: string;
  /** One vector for each text, in order. It is given at most 32 texts at a time. */
  embed(
    texts: string[],
    options: { purpose: 'query' | 'document'; signal?: AbortSignal },
  ): Promise<ArrayLike<number>[]>;
}

export interface Prefixes {
  /** Put before each query, for models that are trained so: `query: ` for E5. */
  queryPrefix?: string;
  /** Put before each indexed text: `passage: ` for E5. */
  documentPrefix?: string;
}

export const BATCH = 32;

export function prefixed(texts: string[], purpose: 'query' | 'document', prefixes: Prefixes): string[] {
  return texts.map((text) => ((purpose === 'query' ? prefixes.queryPrefix : prefixes.documentPrefix) ?? '') + text);
}

function toUnit(values: ArrayLike<number>, { id }: Embedder): Float32Array {
  const vector = Float32Array.from(values);
  const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0));
  if (vector.length === 0 || !Number.isFinite(length))
    throw new FerruleError('invalid-output', `The embedder ${id} gave a vector that is empty or not all numbers.`);
  return length === 0 ? vector : vector.map((value) => value / length);
}

/** Vectors of length 1, for any number of texts. */
export async function embedAll(
  embedder: Embedder,
  texts: string[],
  options: Parameters<Embedder['embed']>[1],
): Promise<Float32Array[]> {
  // A batch is padded to its longest text, so those of like length go together.
  const order = [...texts.keys()].sort((a, b) => texts[a]!.length - texts[b]!.length);
  const vectors = Array.from<Float32Array>({ length: texts.length });
  for (let start = 0; start < order.length; start += BATCH) {
    options.signal?.throwIfAborted();
    const batch = order.slice(start, start + BATCH);
    const given = await embedder.embed(
      batch.map((i) => texts[i]!),
      options,
    );
    if (given.length !== batch.length)
      throw new FerruleError(
        'invalid-output',
        `The embedder ${embedder.id} gave ${given.length} vectors for ${batch.length} texts.`,
      );
    for (const [place, i] of batch.entries()) vectors[i] = toUnit(given[place]!, embedder);
  }
  if (vectors.some(({ length }) => length !== vectors[0]!.length))
    throw new FerruleError('invalid-output', `The embedder ${embedder.id} gave vectors of different sizes.`);
  return vectors;
}
