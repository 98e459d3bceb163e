import { FerruleError, type Model } from '@ferrule/core';
import { awsEvents, signForBedrock } from './http/aws.ts';
import type { Outgoing } from './http/exchange.ts';
import { jsonLines, serverSentEvents } from './http/framing.ts';
import { bearer, httpModel } from './http/http-model.ts';
import { invalidOption, type AdapterOptions, type BedrockOptions } from './options.ts';
import { dialectOf } from './wire/chat/dialect.ts';
import { FORMATS } from './wire/formats.ts';
import { DEFAULT_CONTEXT_WINDOW } from './wire/ollama/request.ts';

const OPENAI_URL = 'https://api.openai.com/v1';

/** OpenAI's Responses API, with nothing stored on the server. `baseUrl` includes `/v1`. */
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

/** Any Chat Completions server. `baseUrl` includes the version, as in `http://127.0.0.1:8080/v1`. */
export function openaiCompatible(options: AdapterOptions): Model {
  return httpModel(options, () => ({
    label: 'openai-compatible',
    format: FORMATS.openaiCompatible,
    framing: serverSentEvents,
    defaultBaseUrl: OPENAI_URL,
    path: '/chat/completions',
    headers: (apiKey) => ({ ...bearer(apiKey), 'api-key': dialectOf(options) === 'azure' ? apiKey : undefined }),
  }));
}

/** Anthropic's Messages API. `baseUrl` leaves out `/v1`. */
export function anthropic(options: AdapterOptions): Model {
  return httpModel(options, () => ({
    label: 'anthropic',
    format: FORMATS.anthropic,
    framing: serverSentEvents,
    defaultBaseUrl: 'https://api.anthropic.com',
    path: versioned(options, 'v1', '/messages'),
    headers: (apiKey) => ({ 'x-api-key': apiKey, 'anthropic-version': '2023-06-01' }),
  }));
}

/** Gemini's `generateContent`. `baseUrl` leaves out `/v1beta`. */
export function gemini(options: AdapterOptions): Model {
  return httpModel(options, () => {
    const resource = options.model.includes('/') ? options.model : `models/${options.model}`;
    return {
      label: 'gemini',
      format: FORMATS.gemini,
      framing: serverSentEvents,
      defaultBaseUrl: 'https://generativelanguage.googleapis.com',
      path: versioned(
        options,
        'v1beta',
        `/${resource.split('/').map(encodeURIComponent).join('/')}:streamGenerateContent`,
      ),
      query: { alt: 'sse' },
      headers: (apiKey) => ({ 'x-goog-api-key': apiKey }),
    };
  });
}

/** Amazon Bedrock's Converse API. `baseUrl` is the endpoint, with no path. */
export function bedrock(options: BedrockOptions): Model {
  return httpModel(options, () => {
    const { credentials, baseUrl = '' } = options;
    const region = options.region ?? /bedrock-runtime(?:-fips)?\.([\w-]+)\./.exec(baseUrl)?.[1] ?? 'us-east-1';
    if (!/^[a-z0-9-]+$/.test(region)) throw invalidOption('`region` must be an AWS region, such as us-east-1.');

    async function sign(outgoing: Outgoing): Promise<(string | undefined)[]> {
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

/** Ollama's own chat API. `baseUrl` leaves out `/api`. */
export function ollama(options: AdapterOptions): Model {
  return httpModel({ ...options, contextWindow: options?.contextWindow ?? DEFAULT_CONTEXT_WINDOW }, () => ({
    label: 'ollama',
    format: FORMATS.ollama,
    framing: jsonLines,
    defaultBaseUrl: 'http://127.0.0.1:11434',
    path: /\/api\/*$/.test(options.baseUrl ?? '') ? '/chat' : '/api/chat',
    headers: bearer,
  }));
}

// Other libraries count the version as part of the base, so an address copied from one works too.
function versioned({ baseUrl }: AdapterOptions, version: string, path: string): string {
  return /\/v1\w*\/*(\?|$)/.test(baseUrl ?? '') ? path : `/${version}${path}`;
}
