// The HTTP+JSON binding (§11), in 1.0 and 0.3.
import { A2AError } from '@ferrule/a2a-protocol';
import {
  fieldsOf,
  isFields,
  OPERATIONS,
  readResult,
  restPath,
  writeLegacyParams,
} from '@ferrule/a2a-protocol/wire/client';
import type { Fields, Operation } from '@ferrule/a2a-protocol/wire';
import type { ClientBinding, Transport, TransportContext, TransportRequest } from './binding.ts';
import { failure, isEventStream, parseJson, readBody, readEvents, request } from './http.ts';

function open(context: TransportContext): Transport {
  const { endpoint, version, limits } = context;
  const style = version === '1.0' ? undefined : '0.3-proto';

  function send(
    operation: Operation,
    given: Fields,
    { headers, signal }: TransportRequest,
    accept: string,
  ): Promise<Response> {
    const names = OPERATIONS.find((each) => each.operation === operation);
    if (!names) throw new A2AError('UNSUPPORTED_OPERATION', `HTTP+JSON has no ${operation}.`);
    const { tenant, ...fields } = style ? writeLegacyParams(operation, given, style) : given;
    const template = (tenant ? '/{tenant}' : '') + restPath(names, version);
    const path = template.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = name === 'tenant' ? tenant : fields[name];
      // A URL would resolve these to another path.
      if (typeof value !== 'string' || /^\.{0,2}$/.test(value))
        throw new A2AError('INVALID_PARAMS', `Invalid ${name}.`, { metadata: { field: name } });
      delete fields[name];
      return encodeURIComponent(value);
    });
    const url = new URL(endpoint.url);
    url.pathname = url.pathname.replace(/\/$/, '') + path;
    const method = style && operation === 'SubscribeToTask' ? 'GET' : (names.verbs[0] ?? 'GET');
    if (method === 'POST') {
      // Every server takes plain JSON, and those of 1.0.0 take nothing else.
      return request(context, url.href, {
        method,
        headers: { ...headers, accept, 'content-type': 'application/json' },
        body: JSON.stringify(fields),
        signal,
      });
    }
    for (const [name, value] of Object.entries(fields))
      if (value != null) url.searchParams.set(name, `${value as string}`);
    return request(context, url.href, { method, headers: { ...headers, accept }, signal });
  }

  function resultOf(response: Response, text: string, isError = !response.ok): unknown {
    const body = text === '' ? {} : parseJson(text);
    const { error } = fieldsOf(body);
    if (!isError && body !== undefined && !isFields(error)) return body;
    throw failure(response, isFields(error) ? error : text && isFields(body) ? body : undefined);
  }

  return {
    async call(operation, params, options) {
      const response = await send(operation, params, options, 'application/a2a+json, application/json');
      return readResult(operation, resultOf(response, await readBody(response, limits.responseBytes)), style);
    },
    async *stream(operation, params, options) {
      const response = await send(operation, params, options, 'text/event-stream');
      const read = (text: string, isError?: boolean): unknown =>
        readResult(operation, resultOf(response, text, isError), style);
      if (!isEventStream(response)) return yield { event: read(await readBody(response, limits.responseBytes)) };
      for await (const message of readEvents(response, limits.responseBytes)) {
        yield message?.data.trimStart().startsWith('{')
          ? { id: message.id, event: read(message.data, message.event === 'error') }
          : {};
      }
    },
  };
}

export const REST: ClientBinding = { protocolBinding: 'HTTP+JSON', versions: ['1.0', '0.3'], open };
