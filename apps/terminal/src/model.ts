import type { Model } from '@ferrule/core';
import { modelFromName } from '@ferrule/function-calling';

const KEY_VARIABLES = new Map([
  ['openai', 'OPENAI_API_KEY'],
  ['anthropic', 'ANTHROPIC_API_KEY'],
  ['gemini', 'GEMINI_API_KEY'],
  ['bedrock', 'AWS_BEARER_TOKEN_BEDROCK'],
]);

/**
 * The model that the user named. Its key is FERRULE_API_KEY, or else the provider's usual variable,
 * which is sent only to that provider's own address.
 */
export function namedModel(name: string, baseUrl: string | undefined): Model {
  const usual = baseUrl === undefined ? KEY_VARIABLES.get(name.split(':')[0]!.trim().toLowerCase()) : undefined;
  return modelFromName(name, { baseUrl, apiKey: process.env.FERRULE_API_KEY ?? (usual && process.env[usual]) });
}
