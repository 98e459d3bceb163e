import type { Model } from '@ferrule/core';
import { modelFromName, type ModelFromNameOptions } from '@ferrule/function-calling';
import { oneLine } from './text.ts';

const KEY_VARIABLES = new Map([
  ['openai', 'OPENAI_API_KEY'],
  ['anthropic', 'ANTHROPIC_API_KEY'],
  ['gemini', 'GEMINI_API_KEY'],
  ['bedrock', 'AWS_BEARER_TOKEN_BEDROCK'],
]);

const REPORT_EVERY_MS = 2000;

/** For `local:` models, whose weights can take minutes to fetch. */
function downloadReporter(): ModelFromNameOptions['onProgress'] {
  let reportedAt = Date.now();
  return ({ file, loadedBytes, totalBytes }) => {
    if (Date.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = Date.now();
    process.stderr.write(
      `Loading ${oneLine(file, 60)}: ${Math.round(loadedBytes / 1e6)} of ${Math.round(totalBytes / 1e6)} MB\n`,
    );
  };
}

/**
 * The model that the user named. Its key is FERRULE_API_KEY, or else the provider's usual variable,
 * which is sent only to that provider's own address.
 */
export function namedModel(name: string, baseUrl: string | undefined): Model {
  const usual = baseUrl === undefined ? KEY_VARIABLES.get(name.split(':')[0]!.trim().toLowerCase()) : undefined;
  return modelFromName(name, {
    baseUrl,
    onProgress: downloadReporter(),
    apiKey: process.env.FERRULE_API_KEY ?? (usual && process.env[usual]),
  });
}
