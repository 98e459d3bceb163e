import { FerruleError, type Model } from '@ferrule/core';
import { awsEvents, signForBedrock } from './http/aws.ts';
import type { OutgoingRequest } from './http/send-once.ts';
import { jsonLines, serverSentEvents } from './http/framing.ts';
import { bearer, httpModel } from './http/http-model.ts';
import { templateTakesNoTools } from './http/llama-cpp.ts';
import { invalidOption, type AdapterOptions, type BedrockOptions } from './options.ts';
import { vertexBody } from './wire/anthropic/request.ts';
import { dialectOf } from './wire/chat/dialect.ts';
import { FORMATS } from './wire/formats.ts';
import { DEFAULT_CONTEXT_WINDOW } from './wire/ollama/request.ts';

const OPENAI_URL = 'https://api.openai.com/v1';

const USE_PROMPTED_CALLING =
  'Use prompted calling: promptedTools(model) in code, --calling prompted, or calling: prompted in agent.yaml.';
const REFUSES_TOOLS = /not support tools|tools param requires|enable-auto-tool-choice/i;

const isUnreachable = ({ code, status }: FerruleError): boolean => code === 'unavailable' && status === undefined;

/**
 * OpenAI's Responses API, with nothing stored on the server. `baseUrl` includes `/v1`.
 *
 * @example
 * const model = openai({ model: 'gpt-4o', apiKey, baseUrl });
 */
export function openai(options: AdapterOptions): Model {
  return httpModel(options, () => ({
    label: 'openai',
    format: FORMATS.openai,
    framing: serverSentEvents,
    defaultBaseUrl: OPENAI_URL,
    path: '/responses',
    headers: bearer,
  }));
}

/**
 * Any Chat Completions server. `baseUrl` includes the version, as in `http://127.0.0.1:8080/v1`.
 *
 * @example
 * const model = openaiCompatible({ model: 'qwen3', baseUrl: 'http://127.0.0.1:8080/v1' });
 */
export function openaiCompatible(options: AdapterOptions): Model {
  let isTemplateChecked = false;
  return httpModel(options, () => ({
    label: 'openai-compatible',
    format: FORMATS.openaiCompatible,
    framing: serverSentEvents,
    defaultBaseUrl: OPENAI_URL,
    path: '/chat/completions',
    // Azure refuses an Entra token in the header for keys.
    headers: (apiKey) => ({
      ...bearer(apiKey),
      'api-key': dialectOf(options) === 'azure' && !isToken(options, apiKey) ? apiKey : undefined,
    }),
    advice(error) {
      if (isUnreachable(error) && options.baseUrl) return 'Check that the server is running at the base URL.';
      return REFUSES_TOOLS.test(error.message) ? USE_PROMPTED_CALLING : undefined;
    },
    async inspect(response, outgoing, { tools }) {
      if (isTemplateChecked || !options.logger || tools.length === 0) return;
      isTemplateChecked = true;
      if (response.headers.get('server') !== 'llama.cpp' || !(await templateTakesNoTools(outgoing, options))) return;
      const warning = `The chat template of ${options.model} takes no tools, so the model does not see them.`;
      options.logger.warn({ model: options.model }, `${warning} ${USE_PROMPTED_CALLING}`);
    },
  }));
}

/**
 * Anthropic's Messages API. `baseUrl` leaves out `/v1`, or is an address on Vertex AI.
 *
 * @example
 * const model = anthropic({ model: 'claude-sonnet-5', apiKey, baseUrl });
 */
export function anthropic(options: AdapterOptions): Model {
  return httpModel(options, () => {
    const common = { label: 'anthropic', framing: serverSentEvents, defaultBaseUrl: 'https://api.anthropic.com' };
    const onVertex = vertexPath(options, 'anthropic');
    if (onVertex) {
      const format = { ...FORMATS.anthropic, body: vertexBody };
      return { ...common, format, path: `${onVertex}:streamRawPredict`, headers: bearer };
    }
    return {
      ...common,
      format: FORMATS.anthropic,
      path: versioned(options, 'v1', '/messages'),
      headers: (apiKey) => ({
        ...(isJwt(apiKey) ? bearer(apiKey) : { 'x-api-key': apiKey }),
        'anthropic-version': '2023-06-01',
      }),
    };
  });
}

/**
 * Gemini's `generateContent`. `baseUrl` leaves out `/v1beta`, or is an address on Vertex AI.
 *
 * @example
 * const model = gemini({ model: 'gemini-2.5-flash', apiKey, baseUrl });
 */
export function gemini(options: AdapterOptions): Model {
  return httpModel(options, () => {
    const resource = options.model.includes('/') ? options.model : `models/${options.model}`;
    const onVertex = vertexPath(options, 'google');
    return {
      label: 'gemini',
      format: FORMATS.gemini,
      framing: serverSentEvents,
      defaultBaseUrl: 'https://generativelanguage.googleapis.com',
      path: `${onVertex ?? versioned(options, 'v1beta', `/${encodePath(resource)}`)}:streamGenerateContent`,
      query: { alt: 'sse' },
      headers: (apiKey) => (onVertex && isToken(options, apiKey) ? bearer(apiKey) : { 'x-goog-api-key': apiKey }),
    };
  });
}

/**
 * Amazon Bedrock's Converse API. `baseUrl` is the endpoint, with no path.
 *
 * @example
 * const model = bedrock({ model: 'amazon.nova-pro-v1:0', credentials, baseUrl });
 */
export function bedrock(options: BedrockOptions): Model {
  return httpModel(options, () => {
    const { credentials, baseUrl = '' } = options;
    const region = options.region ?? /bedrock-runtime(?:-fips)?\.([\w-]+)\./.exec(baseUrl)?.[1] ?? 'us-east-1';
    if (!/^[a-z0-9-]+$/.test(region)) throw invalidOption('`region` must be an AWS region, such as us-east-1.');

    async function sign(outgoing: OutgoingRequest): Promise<(string | undefined)[]> {
      try {
        const current = typeof credentials === 'function' ? await credentials() : credentials!;
        await signForBedrock(outgoing, region, current);
        return [current.accessKeyId, current.secretAccessKey, current.sessionToken];
      } catch (cause) {
        // A TypeError about a header would quote the token.
        const kept = cause instanceof TypeError ? {} : { cause };
        throw new FerruleError('authentication', 'The AWS credentials could not be loaded, or are not valid.', kept);
      }
    }

    return {
      label: 'bedrock',
      format: FORMATS.bedrock,
      framing: awsEvents,
      defaultBaseUrl: `https://bedrock-runtime.${region}.amazonaws.com${region.startsWith('cn-') ? '.cn' : ''}`,
      path: `/model/${encodeURIComponent(options.model)}/converse-stream`,
      headers: bearer,
      sign: credentials && sign,
    };
  });
}

/**
 * Ollama's own chat API. `baseUrl` leaves out `/api`.
 *
 * @example
 * const model = ollama({ model: 'qwen3' });
 */
export function ollama(options: AdapterOptions): Model {
  return httpModel({ ...options, contextWindow: options?.contextWindow ?? DEFAULT_CONTEXT_WINDOW }, () => ({
    label: 'ollama',
    format: FORMATS.ollama,
    framing: jsonLines,
    defaultBaseUrl: 'http://127.0.0.1:11434',
    path: /\/api\/*$/.test(options.baseUrl ?? '') ? '/chat' : '/api/chat',
    headers: bearer,
    advice(error) {
      if (isUnreachable(error)) return 'Is Ollama running? Start it with: ollama serve';
      if (error.code === 'not-found') return `Download the model with: ollama pull ${options.model}`;
      return REFUSES_TOOLS.test(error.message) ? USE_PROMPTED_CALLING : undefined;
    },
  }));
}

// Other libraries count the version as part of the base, so an address copied from one works too.
function versioned({ baseUrl }: AdapterOptions, version: string, path: string): string {
  return /\/v1\w*\/*(\?|$)/.test(baseUrl ?? '') ? path : `/${version}${path}`;
}

function encodePath(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/').replaceAll('%40', '@');
}

/** The model's path after a base that ends in a location or a publisher, as Vertex AI's do. */
function vertexPath({ baseUrl = '', model }: AdapterOptions, publisher: string): string | undefined {
  const base = URL.parse(baseUrl)?.pathname.replace(/\/+$/, '') ?? '';
  const hasPublisher = /\/publishers\/[^/]+(\/models)?$/.test(base);
  if (!hasPublisher && !/\/projects\/[^/]+\/locations\/[^/]+$/.test(base)) return undefined;
  const name = encodePath(model.replace(/^models\//, ''));
  if (base.endsWith('/models')) return `/${name}`;
  if (hasPublisher) return `/models/${name}`;
  // A tuned model is named by its endpoint.
  return name.includes('/') ? `/${name}` : `/publishers/${publisher}/models/${name}`;
}

function isJwt(apiKey = ''): boolean {
  return /^eyJ[\w-]*\.[\w-]+\./.test(apiKey);
}

/** Whether it is an access token and no key: one that a function refreshes, or one in Google's or Entra's form. */
function isToken(options: AdapterOptions, apiKey = ''): boolean {
  return typeof options.apiKey === 'function' || apiKey.startsWith('ya29.') || isJwt(apiKey);
}
