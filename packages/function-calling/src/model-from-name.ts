import type { Model } from '@ferrule/core';
import { anthropic, bedrock, gemini, ollama, openai, openaiCompatible } from './adapters.ts';
import { localModel } from './local/local-model.ts';
import type { LocalModelOptions } from './local/options.ts';
import { invalidOption, type BedrockOptions } from './options.ts';

/** Each provider takes the options that it knows. */
export type ModelFromNameOptions = Omit<BedrockOptions & LocalModelOptions, 'model'>;

const FACTORIES = new Map<string, (options: BedrockOptions & LocalModelOptions) => Model>([
  ['openai', openai],
  ['openai-compatible', openaiCompatible],
  ['anthropic', anthropic],
  ['gemini', gemini],
  ['bedrock', bedrock],
  ['ollama', ollama],
  ['local', localModel],
]);

/**
 * A model from `provider:name`, as a command line gives it. The name may hold further colons.
 *
 * @example
 * const model = modelFromName('ollama:qwen3:8b');
 */
export function modelFromName(name: string, options: ModelFromNameOptions = {}): Model {
  const [, given = '', model = ''] = /^\s*([^:]*):(.*)$/.exec(name) ?? [];
  const provider = given.trim().toLowerCase().replace('openaicompatible', 'openai-compatible');
  const create = FACTORIES.get(provider);
  if (!create || !model.trim()) {
    const problem =
      given && !create ? `Unknown provider ${JSON.stringify(given)}.` : `${JSON.stringify(name)} names no model.`;
    throw invalidOption(
      `${problem} Write provider:name, where the provider is one of ${[...FACTORIES.keys()].join(', ')}.`,
    );
  }
  // Otherwise a forgotten address would send another server's key to OpenAI.
  if (provider === 'openai-compatible' && !options.baseUrl) {
    throw invalidOption("openai-compatible needs the server's base URL, such as http://127.0.0.1:8080/v1.");
  }
  return create({ ...options, model: model.trim() });
}
