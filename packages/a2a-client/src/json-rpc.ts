// The JSON-RPC binding (§9), in 1.0, 0.3 and 0.1.
import { A2AError } from '@ferrule/a2a-protocol';
import { fieldsOf, OPERATIONS, readResult, writeLegacyParams } from '@ferrule/a2a-protocol/wire/client';
import type { Fields, Operation } from '@ferrule/a2a-protocol/wire';
import type { ClientBinding, Transport, TransportContext, TransportRequest } from './binding.ts';
import { failure, isEventStream, parseJson, readBody, readEvents, request } from './http.ts';

function open(context: TransportContext): Transport {
  const { endpoint, version, limits } = context;
  const style = version === '1.0' ? undefined : version;
  let lastId = 0;

  function post(
    operation: Operation,
    given: Fields,
    { headers, signal }: TransportRequest,
    accept: string,
  ): Promise<Response> {
    const method = OPERATIONS.find((each) => each.operation === operation)?.jsonRpc[version];
    if (!method)
      throw new A2AError('UNSUPPORTED_OPERATION', `A2A ${version}, which this agent speaks, has no ${operation}.`);
    const params = style ? writeLegacyParams(operation, given, style) : given;
    const body = JSON.stringify({ jsonrpc: '2.0', id: ++lastId, method, params });
    return request(context, endpoint.url, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json', accept },
      body,
      signal,
    });
  }

  function resultOf(response: Response, text: string): unknown {
    const reply = fieldsOf(parseJson(text));
    if (reply.error != null || !response.ok || !('result' in reply || 'jsonrpc' in reply))
      throw failure(response, reply.error ?? undefined);
    return reply.result;
  }

  return {
    async call(operation, params, options) {
      const response = await post(operation, params, options, 'application/json');
      return readResult(operation, resultOf(response, await readBody(response, limits.responseBytes)), style);
    },
    async *stream(operation, params, options) {
      const response = await post(operation, params, options, 'text/event-stream');
      const read = (text: string): unknown => readResult(operation, resultOf(response, text), style);
      if (!isEventStream(response)) return yield { event: read(await readBody(response, limits.responseBytes)) };
      for await (const message of readEvents(response, limits.responseBytes)) {
        yield message?.data.trimStart().startsWith('{') ? { id: message.id, event: read(message.data) } : {};
      }
    },
  };
}

export const JSON_RPC: ClientBinding = { protocolBinding: 'JSONRPC', versions: ['1.0', '0.3', '0.1'], open };
