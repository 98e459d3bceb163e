import { FerruleError, untilStopped, type Model, type ModelRequest } from '@ferrule/core';
import { checkOptions, type AdapterOptions, type ModelSupport } from '../options.ts';
import { withRetries } from '../retry.ts';
import { bodyOf, type Emit, type Format } from '../wire/format.ts';
import { planRequest, type Plan } from '../wire/plan.ts';
import type { RawReply } from '../wire/reply.ts';
import { wholeReply, type Send } from './continuation.ts';
import { credentialsOf, secretsIn } from './credentials.ts';
import { sendOnce, type OutgoingRequest } from './send-once.ts';
import type { Framing } from './framing.ts';
import { recoveryFrom } from './recovery.ts';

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
  inspect?(this: void, response: Response, outgoing: OutgoingRequest, plan: Plan): Promise<void>;
  /** Runs before each attempt. Returns the secrets that it used. */
  sign?(this: void, outgoing: OutgoingRequest): Promise<(string | undefined)[]>;
}

export function bearer(apiKey: string | undefined): { authorization?: string } {
  return { authorization: apiKey && `Bearer ${apiKey}` };
}

function addressOf(endpoint: Endpoint, baseUrl = endpoint.defaultBaseUrl): URL {
  const url = new URL(baseUrl);
  url.pathname = url.pathname.replace(/\/+$/, '') + endpoint.path;
  for (const [name, value] of Object.entries(endpoint.query ?? {})) url.searchParams.set(name, value);
  return url;
}

/** Makes a `Model` of a wire format and its address. */
export function httpModel(options: AdapterOptions, describe: () => Endpoint): Model {
  checkOptions(options);
  const endpoint = describe();
  const { format, framing } = endpoint;
  const name = `${endpoint.label}:${options.model}`;
  const url = addressOf(endpoint, options.baseUrl);
  /** What the provider's refusals have shown of the model. */
  let learned: ModelSupport = {};

  /** Adds the secrets that it uses to `hidden`. */
  async function prepare(body: string, hidden: (string | undefined)[]): Promise<OutgoingRequest> {
    const credentials = await credentialsOf(options);
    hidden.push(...secretsIn(credentials));
    const headers = new Headers({ 'content-type': 'application/json' });
    for (const [field, value] of Object.entries({ ...endpoint.headers(credentials.apiKey), ...credentials.headers })) {
      if (value !== undefined) headers.set(field, value);
    }
    const outgoing = { url, headers, body };
    hidden.push(...((await endpoint.sign?.(outgoing)) ?? []));
    return outgoing;
  }

  function post(plan: Plan): Promise<RawReply> {
    const { request } = plan;
    const { signal = new AbortController().signal } = request;
    const body = JSON.stringify(bodyOf(format, plan, true));
    const hidden = [body];
    async function attempt(emit: Emit): Promise<RawReply> {
      const outgoing = await untilStopped(prepare(body, hidden), signal);
      const onResponse = (response: Response): Promise<void> | undefined =>
        endpoint.inspect?.(response, outgoing, plan);
      return sendOnce(outgoing, { reader: format.reader(emit, plan), framing, options, signal, onResponse });
    }
    return withRetries(attempt, { ...options, request, name, hidden });
  }

  function addAdvice(error: FerruleError): void {
    const hasKey = typeof options.apiKey === 'function' || options.apiKey?.trim() || endpoint.sign;
    if (error.code === 'authentication' && !hasKey) error.message += ' (No apiKey was given.)';
    const advice = endpoint.advice?.(error);
    if (advice) error.message += `${error.message.endsWith('.') ? '' : '.'} ${advice}`;
  }

  async function send(request: ModelRequest, trying: ModelSupport = {}): ReturnType<Send> {
    request.signal?.throwIfAborted();
    const current = { ...options, supports: { ...options.supports, ...learned, ...trying } };
    const plan = planRequest(request, current, format.abilities(request, current));
    try {
      const reply = await post(plan);
      learned = { ...learned, ...trying };
      return { reply, plan };
    } catch (error) {
      if (!(error instanceof FerruleError) || request.signal?.aborted) throw error;
      const recovery = recoveryFrom(error, plan);
      if (!recovery) {
        addAdvice(error);
        throw error;
      }
      options.logger?.warn({ model: name, code: error.code }, `Trying ${recovery.how} after: ${error.message}`);
      return send(recovery.request ?? request, { ...trying, ...recovery.supports });
    }
  }

  const window = options.contextWindow === undefined ? undefined : { contextWindow: options.contextWindow };
  return { name, ...window, generate: (request) => wholeReply(request, send) };
}
