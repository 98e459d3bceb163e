import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { FerruleError, type Model } from '@ferrule/core';
import { modelFromName, promptedTools, type ModelFromNameOptions } from '@ferrule/function-calling';
import { LOCAL_MODEL } from './local-model.ts';
import { oneLine, paint } from './text.ts';

export interface ModelSettings {
  baseUrl?: string;
  /** `native` or `prompted`. */
  calling?: string;
  temperature?: number;
}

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
    if (totalBytes < 1e6 || Date.now() - reportedAt < REPORT_EVERY_MS) return;
    reportedAt = Date.now();
    process.stderr.write(
      `Loading ${oneLine(file, 60)}: ${Math.round(loadedBytes / 1e6)} of ${Math.round(totalBytes / 1e6)} MB\n`,
    );
  };
}

function warn(_fields: object, message: string): void {
  process.stderr.write(`${paint('yellow', oneLine(message, 500))}\n`);
}

function cacheFolder(): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'ferrule', 'models');
}

/** The model with another `generate`. Its window stays a getter, as a local model learns it while it loads. */
function wrapped(model: Model, generate: Model['generate']): Model {
  return {
    name: model.name,
    get contextWindow() {
      return model.contextWindow;
    },
    generate,
  };
}

function pinnedLocalModel(options: ModelFromNameOptions): Model {
  const { name, revision, dtype, size, licence } = LOCAL_MODEL;
  const folder = cacheFolder();
  const model = modelFromName(`local:${name}`, { ...options, revision, dtype, cacheFolder: folder });
  let isAnnounced = existsSync(join(folder, name, revision, 'onnx', `model_${dtype}.onnx`));
  return wrapped(model, (request) => {
    if (!isAnnounced)
      process.stderr.write(`Downloading ${name} (${licence}, ${size}) into ${folder}. This happens once.\n`);
    isAnnounced = true;
    return model.generate(request);
  });
}

function checkSettings({ calling, temperature }: ModelSettings): void {
  if (calling !== undefined && calling !== 'native' && calling !== 'prompted') {
    throw new FerruleError('invalid-option', 'The way of calling must be native or prompted.');
  }
  if (temperature !== undefined && !(temperature >= 0 && temperature <= 2)) {
    throw new FerruleError('invalid-option', 'The temperature must be a number from 0 to 2.');
  }
}

/** The model with the user's way of calling and temperature. */
export function tuned(given: Model, { calling, temperature }: ModelSettings): Model {
  const model = calling === 'prompted' ? promptedTools(given) : given;
  return temperature === undefined ? model : wrapped(model, (request) => model.generate({ temperature, ...request }));
}

/**
 * The model that the user named. Its key is FERRULE_API_KEY, or else the provider's usual variable,
 * which is sent only to that provider's own address.
 */
export function namedModel(name: string, settingsOrBaseUrl: ModelSettings | string = {}): Model {
  const settings = typeof settingsOrBaseUrl === 'string' ? { baseUrl: settingsOrBaseUrl } : settingsOrBaseUrl;
  checkSettings(settings);
  const { baseUrl, calling, temperature } = settings;
  const provider = name.split(':')[0]!.trim().toLowerCase();
  const usualKey = baseUrl === undefined ? KEY_VARIABLES.get(provider) : undefined;
  const options: ModelFromNameOptions = {
    baseUrl,
    calling: calling as ModelFromNameOptions['calling'],
    hubUrl: process.env.HF_ENDPOINT || undefined,
    onProgress: downloadReporter(),
    logger: { warn },
    apiKey: process.env.FERRULE_API_KEY ?? (usualKey && process.env[usualKey]),
  };
  const named = name.trim().toLowerCase() === 'local' ? pinnedLocalModel(options) : modelFromName(name, options);
  // A local model does its own prompting.
  return tuned(named, { calling: provider === 'local' ? undefined : calling, temperature });
}
