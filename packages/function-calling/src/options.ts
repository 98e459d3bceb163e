import { checkOptionNames, FerruleError, type Json } from '@ferrule/core';
import type { LocalModelOptions } from './local/options.ts';

/** An adapter's name, which is also its key in `providerOptions` and `providerData`. An open union. */
export type Provider = 'openai' | 'openaiCompatible' | 'anthropic' | 'gemini' | 'bedrock' | 'ollama';

/** A server whose Chat Completions differ from the common form. An open union. */
export type Dialect = 'generic' | 'openai' | 'azure' | 'deepseek' | 'mistral' | 'groq' | 'gemini';

export interface ModelLimits {
  /** Further attempts after a failure that may pass. Default 2. */
  retries?: number;
  /** The longest wait before a retry. If the provider asks for more, the error is thrown at once. Default 60,000. */
  retryWaitMs?: number;
  /** The longest silence from the provider. Pings count as silence. Default 300,000. */
  idleMs?: number;
  /** The largest reply. Default 256 MiB. */
  replyBytes?: number;
  /** Tools in one request. The default is the provider's own cap. */
  tools?: number;
}

/** What a model takes, where that differs from what its name suggests. */
export interface ModelSupport {
  /** A `toolChoice` that demands a call. Without it, the system prompt asks for one. */
  forcedCalls?: boolean;
  /** Output that is held to a schema. Without it, the system prompt gives the schema. */
  outputSchema?: boolean;
  /** For `openaiCompatible`. Without it, a request with tools turns reasoning off. */
  reasoningWithTools?: boolean;
}

/** What decides a request's body. */
export interface ConversionOptions {
  /** The model's name, as its provider writes it. */
  model: string;
  /** Has the provider constrain arguments, for each tool whose schema allows it. Default false. */
  strict?: boolean;
  /** Asks for prompt caching where it must be asked for: Anthropic and Bedrock. Default true. */
  cache?: boolean;
  /** Merged into every request body. Null removes a field. */
  providerOptions?: { [field: string]: Json };
  /** The model's window in tokens, for an agent's compaction. Ollama is told to use this size, or else 16,384. */
  contextWindow?: number;
  /** Whose variant of the API `openaiCompatible` speaks. By default it is told from `baseUrl` and `model`. */
  dialect?: Dialect;
  /** Where the API is, written as for the vendor's own SDK. By default the vendor's address, or loopback for Ollama. */
  baseUrl?: string;
  /** Retries, timeouts and sizes. Each has its own default. */
  limits?: ModelLimits;
  /** Says what the model can do. By default that is told from its name. */
  supports?: ModelSupport;
}

export interface AdapterOptions extends ConversionOptions {
  /**
   * The key. It is never read from the environment. A function is asked before each attempt, so it can give a token
   * that is refreshed, as Vertex AI's and Entra's are.
   */
  apiKey?: string | (() => string | Promise<string>);
  /** Sends the requests. By default the global `fetch`. */
  fetch?: typeof fetch;
  /** More headers for each request. A function is asked before each attempt. */
  headers?: Record<string, string> | (() => Record<string, string> | Promise<Record<string, string>>);
  /** Told of retries, and of tools that the model cannot see. By default nothing is logged. */
  logger?: { warn(fields: object, message: string): void };
}

export interface AwsCredentials {
  /** The id of the AWS access key. */
  accessKeyId: string;
  /** Its secret, which signs requests and is never sent. */
  secretAccessKey: string;
  /** Only for temporary credentials. */
  sessionToken?: string;
}

export interface BedrockOptions extends AdapterOptions {
  /** The AWS region. By default it is read from `baseUrl`, or else is `us-east-1`. */
  region?: string;
  /** For SigV4, in place of `apiKey`. A function, such as an AWS SDK credential provider, is asked before each request. */
  credentials?: AwsCredentials | (() => AwsCredentials | Promise<AwsCredentials>);
}

export function invalidOption(message: string): FerruleError {
  return new FerruleError('invalid-option', message);
}

/** Those of all providers, so that one set of options can go to whichever is chosen. */
const OPTION_NAMES = [
  'model',
  'apiKey',
  'baseUrl',
  'fetch',
  'headers',
  'strict',
  'cache',
  'providerOptions',
  'contextWindow',
  'dialect',
  'limits',
  'supports',
  'logger',
  'region',
  'credentials',
  'calling',
  'revision',
  'hubUrl',
  'dtype',
  'device',
  'threads',
  'cacheFolder',
  'onProgress',
] as const;

export function checkApiKey(apiKey: unknown): void {
  if (apiKey != null && (typeof apiKey !== 'string' || /[^ -~]/.test(apiKey.trim()))) {
    throw invalidOption('`apiKey` must be a string of printable ASCII characters.');
  }
}

export function checkHeaders(headers: Record<string, string> | undefined): void {
  try {
    new Headers(headers);
  } catch {
    throw invalidOption('`headers` holds a name or value that HTTP does not allow.');
  }
}

/** Values are left out of the messages, as any of them may be a secret. */
export function checkOptions(options: AdapterOptions): void {
  if (typeof options?.model !== 'string' || options.model.trim() === '') {
    throw invalidOption('`model` must name a model.');
  }
  // With `baseURL` passed over, a private server's key and conversation would go to the provider's public address.
  checkOptionNames<BedrockOptions & LocalModelOptions>('A model', options, OPTION_NAMES);
  checkOptionNames('`limits`', options.limits, ['retries', 'retryWaitMs', 'idleMs', 'replyBytes', 'tools']);
  if (options.baseUrl !== undefined) {
    const url = URL.parse(options.baseUrl);
    if (!url || !/^https?:$/.test(url.protocol)) throw invalidOption('`baseUrl` must start with http:// or https://.');
    if (url.username || url.password) throw invalidOption('`baseUrl` must hold no credentials: use `headers`.');
  }
  checkOptionNames('`supports`', options.supports, ['forcedCalls', 'outputSchema', 'reasoningWithTools']);
  if (Object.values(options.supports ?? {}).some((value) => value !== undefined && typeof value !== 'boolean')) {
    throw invalidOption('Each field of `supports` must be true or false.');
  }
  if (typeof options.apiKey !== 'function') checkApiKey(options.apiKey);
  if (typeof options.headers !== 'function') checkHeaders(options.headers);
  for (const [name, value] of Object.entries(options.limits ?? {})) {
    if (value !== undefined && !(value >= 0)) throw invalidOption(`\`limits.${name}\` must be zero or more.`);
  }
}
