import type { AgentCard } from '@ferrule/a2a-protocol';
import type { JsonSchema, Tool } from '@ferrule/core';
import type { TurnOptions } from '../options.ts';
import { nestedAt } from '../schema/nested-schema.ts';
import { ADMIN_PATHS, ANSWER, INBOX_PATHS } from './staff-openapi.ts';

const json = (schema: JsonSchema): object => ({ 'application/json': { schema } });
const ref = (name: string): JsonSchema => ({ $ref: `#/components/schemas/${name}` });

function callSchema(output: JsonSchema): JsonSchema {
  return {
    type: 'object',
    required: ['id', 'status'],
    properties: {
      id: { type: 'string' },
      status: { enum: ['working', 'waiting', 'completed', 'failed', 'canceled'] },
      output,
      files: { type: 'array', items: { type: 'object' } },
      citations: { type: 'array', items: { type: 'object' } },
      questions: { type: 'array', items: { type: 'object', required: ['id', 'kind', 'message', 'path'] } },
      until: { type: 'string', description: 'When a call that sleeps goes on.' },
      awaiting: { type: 'array', items: { type: 'string' }, description: 'The roles whose decision it waits for.' },
      error: { type: 'string' },
    },
  };
}

function responses(call: JsonSchema): object {
  return {
    200: { description: 'The call has ended.', content: json(call) },
    202: { description: 'The call is working, or waits for answers. Poll the Location header.', content: json(call) },
    default: {
      description: 'The request was refused, or (422) the call failed.',
      content: json({ type: 'object', properties: { error: { type: ['string', 'object'] } } }),
    },
  };
}

function asComponent(name: string, schema: JsonSchema): [string, unknown] {
  return [name, nestedAt(`#/components/schemas/${name}`, schema)];
}

function securityOf({ securitySchemes = {} }: AgentCard): [string, object][] {
  return Object.entries(securitySchemes).map(([name, { apiKeySecurityScheme: key }]) => [
    name,
    key ? { type: 'apiKey', in: key.location, name: key.name } : { type: 'http', scheme: 'bearer' },
  ]);
}

/** The OpenAPI 3.1 description of the plain HTTP face. */
export function openApi(tools: Tool[], card: AgentCard, baseUrl: string, { roles, operatorRole }: TurnOptions): object {
  const wait = {
    name: 'wait',
    in: 'query',
    description: 'False answers at once, for polling.',
    schema: { type: 'boolean', default: true },
  };
  const key = {
    name: 'Idempotency-Key',
    in: 'header',
    description: 'The same key gives the same call.',
    schema: { type: 'string' },
  };
  const parameters = [{ name: 'id', in: 'path', required: true, schema: { type: 'string' } }];
  const anyCall = responses(callSchema({}));
  const operations = tools.map(({ name, description }, index) => {
    const input = ref(`Input${index + 1}`);
    const requestBody = {
      required: true,
      content: {
        ...json(input),
        'application/x-www-form-urlencoded': { schema: input },
        'multipart/form-data': { schema: input },
      },
    };
    const post = {
      operationId: name,
      description,
      parameters: [wait, key],
      requestBody,
      responses: responses(callSchema(ref(`Output${index + 1}`))),
    };
    return [`/tools/${encodeURIComponent(name)}`, { post }];
  });
  const schemas = tools.flatMap((tool, index) => [
    asComponent(`Input${index + 1}`, tool.inputSchema),
    asComponent(`Output${index + 1}`, tool.outputSchema ?? {}),
  ]);
  const security = securityOf(card);
  return {
    openapi: '3.1.0',
    info: { title: card.name, description: card.description, version: card.version },
    servers: [{ url: baseUrl }],
    security: security.map(([name]) => ({ [name]: [] })),
    paths: {
      ...Object.fromEntries(operations),
      ...(roles && INBOX_PATHS),
      ...(operatorRole !== undefined && ADMIN_PATHS),
      '/calls/{id}': {
        parameters,
        get: { operationId: 'calls.get', responses: anyCall },
        delete: { operationId: 'calls.cancel', responses: anyCall },
      },
      '/calls/{id}/answers': {
        parameters,
        post: {
          operationId: 'calls.answer',
          parameters: [wait],
          requestBody: { required: true, content: json({ type: 'object', additionalProperties: ANSWER }) },
          responses: anyCall,
        },
      },
    },
    components: { schemas: Object.fromEntries(schemas), securitySchemes: Object.fromEntries(security) },
  };
}
