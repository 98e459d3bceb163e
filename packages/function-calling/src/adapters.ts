import type { Model } from '@ferrule/core';
import { serverSentEvents } from './http/framing.ts';
import { bearer, httpModel } from './http/http-model.ts';
import type { AdapterOptions } from './options.ts';
import { dialectOf } from './wire/chat/dialect.ts';
import { FORMATS } from './wire/formats.ts';

const OPENAI_URL = 'https://api.openai.com/v1';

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

// Other libraries count the version as part of the base, so an address copied from one works too.
function versioned({ baseUrl }: AdapterOptions, version: string, path: string): string {
  return /\/v1\w*\/*(\?|$)/.test(baseUrl ?? '') ? path : `/${version}${path}`;
}
