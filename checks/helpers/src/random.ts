import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';

export interface Random {
  below(limit: number): number;
  chance(probability: number): boolean;
  pick<T>(items: readonly T[]): T;
  /** An independent stream, so that one actor's choices do not depend on how far another has got. */
  fork(): Random;
}

export function seeded(seed: number): Random {
  const generator = mersenne(seed);
  const below = (limit: number): number => Math.floor(uniformFloat64(generator) * limit);
  return {
    below,
    chance: (probability) => uniformFloat64(generator) < probability,
    pick: (items) => items[below(items.length)]!,
    fork: () => seeded(below(2 ** 31)),
  };
}
