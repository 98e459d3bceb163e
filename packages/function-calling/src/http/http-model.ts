import { FerruleError, untilStopped, type Model, type ModelReply, type ModelRequest } from '@ferrule/core';
import { checkOptions, type AdapterOptions } from '../options.ts';
import { withRetries } from '../retry.ts';
import { bodyOf, type Emit, type Format } from '../wire/format.ts';
import { planRequest, type Plan } from '../wire/plan.ts';
import { finishReply, type RawReply } from '../wire/reply.ts';
import { exchange, type Outgoing } from './exchange.ts';
import type { Framing } from './framing.ts';

export interface Endpoint {
  /** The first half of the model's name. */
  label: string;
  format: Format;
  framing: Framing;
  defaultBaseUrl: string;
  path: string;
  query?: Record<string, string>;
  headers(apiKey: string | undefined): Record<string, string | undefined>;
  /** The next step for the user, to follow an error's message. */
  advice?(error: FerruleError): string | undefined;
  inspect?(response: Response, outgoing: Outgoing, plan: Plan): Promise<void>;
  /** Runs before each attempt. Returns the secrets that it used. */
  sign?(outgoing: Outgoing): Promise<(string | undefined)[]>;
}

const STALE_REASONING =
  /(thinking|reasoning).*(signature|conversation|prefix)|signature.*thinking|encrypted[_ ]content/i;

export function bearer(apiKey: string | undefined): { authorization?: string } {
  return { authorization: apiKey && `Bearer ${apiKey}` };
}

function addressOf(endpoint: Endpoint, baseUrl = endpoint.defaultBaseUrl): URL {
  const url = new URL(baseUrl);
  url.pathname = url.pathname.replace(/\/+$/, '') + endpoint.path;
  for (const [name, value] of Object.entries(endpoint.query ?? {})) url.searchParams.set(name, value);
  return url;
}

function withoutReasoning(request: ModelRequest): ModelRequest | undefined {
  if (!request.messages.some(({ content }) => content.some((part) => part.type === 'reasoning'))) return undefined;
  const messages = request.messages.map((message) =>
    message.role === 'assistant'
      ? { ...message, content: message.content.filter((part) => part.type !== 'reasoning') }
      : message,
  );
  return { ...request, messages };
}

/** Makes a `Model` of a wire format and its address. */
export function httpModel(options: AdapterOptions, describe: () => Endpoint): Model {
  checkOptions(options);
  const endpoint = describe();
  const { format, framing } = endpoint;
  const name = `${endpoint.label}:${options.model}`;
  const apiKey = options.apiKey?.trim() || undefined;
  const url = addressOf(endpoint, options.baseUrl);
  const headers = new Headers({ 'content-type': 'application/json' });
  for (const [field, value] of Object.entries({ ...endpoint.headers(apiKey), ...options.headers })) {
    if (value !== undefined) headers.set(field, value);
  }
  const secrets = [
    apiKey,
    ...Object.values(options.headers ?? {}).flatMap((value) => [value, value.split(' ').at(-1)]),
  ];

  async function generate(request: ModelRequest): Promise<ModelReply> {
    const { signal = new AbortController().signal } = request;
    signal.throwIfAborted();
    const plan = planRequest(request, options, format.abilities(request, options));
    const body = JSON.stringify(bodyOf(format, plan, true));
    const hidden = [body, ...secrets];

    async function attempt(emit: Emit): Promise<RawReply> {
      const outgoing = { url, headers: new Headers(headers), body };
      if (endpoint.sign) hidden.push(...(await untilStopped(endpoint.sign(outgoing), signal)));
      const onResponse = (response: Response): Promise<void> | undefined =>
        endpoint.inspect?.(response, outgoing, plan);
      return exchange(outgoing, { reader: format.reader(emit, plan), framing, options, signal, onResponse });
    }

    try {
      return await finishReply(await withRetries(attempt, { ...options, request, name, hidden }), plan);
    } catch (error) {
      if (!(error instanceof FerruleError) || signal.aborted) throw error;
      if (error.code === 'authentication' && !apiKey && !endpoint.sign) error.message += ' (No apiKey was given.)';
      const advice = endpoint.advice?.(error);
      if (advice) error.message += `${error.message.endsWith('.') ? '' : '.'} ${advice}`;
      // Signed reasoning is bound to the history before it. Once that has changed, only leaving it out helps.
      const plain = error.status === 400 && STALE_REASONING.test(error.message) && withoutReasoning(request);
      if (!plain) throw error;
      options.logger?.warn(
        { model: name, code: error.code },
        `Trying without earlier reasoning after: ${error.message}`,
      );
      return generate(plain);
    }
  }

  return { name, ...(options.contextWindow !== undefined && { contextWindow: options.contextWindow }), generate };
}
