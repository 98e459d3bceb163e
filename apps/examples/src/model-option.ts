import { parseArgs } from 'node:util';
import type { Model } from '@ferrule/core';
import { namedModel } from '@ferrule/terminal';

export const MODEL_OPTIONS = { model: { type: 'string' }, 'base-url': { type: 'string' } } as const;

/** The model of `--model provider:name`. Without one, it says that a stand-in takes its place. */
export function namedModelOption(
  values: { model?: string; 'base-url'?: string } = parseArgs({ options: MODEL_OPTIONS }).values,
): Model | undefined {
  if (values.model !== undefined) return namedModel(values.model, { baseUrl: values['base-url'] });
  console.log('[Stand-in: simple rules take the place of a model. Name a real one with --model provider:name.]');
  return undefined;
}
