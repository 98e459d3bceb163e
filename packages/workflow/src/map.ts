import { checkOptionNames, FerruleError, type Json } from '@ferrule/core';
import { copyOf } from '@ferrule/core/internal';
import type { MapOptions } from './flow.ts';
import type { StepRecord } from './journal.ts';
import { toStorable } from './json.ts';
import type { Replay } from './replay.ts';

type Mapping = Extract<StepRecord, { phase: 'mapping' }>;

/** The items as they were when the step was first reached. They are stored with the first save of a step among them. */
export function reachMap(replay: Replay, name: string, items: readonly unknown[], options: MapOptions): Mapping {
  checkOptionNames(`The step "${name}"`, options, ['concurrency']);
  if (!((options.concurrency ?? 1) >= 1))
    throw new FerruleError('invalid-option', `The step "${name}" needs a \`concurrency\` of 1 or more.`);
  if (!Array.isArray(items)) throw new FerruleError('invalid-option', `The step "${name}" needs a list of items.`);
  const stored = replay.claim(name, 'map');
  if (stored?.phase === 'mapping') return stored;
  const mapping: Mapping = {
    name,
    kind: 'map',
    phase: 'mapping',
    items: toStorable(items, `The list of the step "${name}"`) as Json[],
  };
  replay.journal.put(mapping);
  return mapping;
}

/** Steps end in another order on each entry, so where a failure stopped the items is stored, and the error is chosen by index. */
export async function mapItems(
  replay: Replay,
  mapping: Mapping,
  { concurrency = Infinity }: MapOptions,
  run: (item: Json, index: number) => unknown,
): Promise<unknown[]> {
  const { items } = mapping;
  const values: unknown[] = Array.from({ length: items.length });
  let end = 0;
  let next = 0;
  let failure: { index: number; error: unknown } | undefined;

  async function work(): Promise<void> {
    while (next < end) {
      const index = next++;
      try {
        values[index] = await run(copyOf(items[index]!), index);
      } catch (error) {
        if (index < (failure?.index ?? Infinity)) failure = { index, error };
        if (end < items.length || next === end) continue;
        end = next;
        replay.journal.put({ ...mapping, stoppedAt: end });
      }
    }
  }

  async function workUpTo(limit: number): Promise<void> {
    end = limit;
    await Promise.all(Array.from({ length: Math.min(Math.floor(concurrency), end - next) }, work));
    if (failure) throw failure.error;
  }

  if (mapping.stoppedAt !== undefined) await workUpTo(mapping.stoppedAt);
  // If an item failed in an earlier entry and no longer does, a deploy has mended it, and the others follow.
  await workUpTo(items.length);
  return values;
}
