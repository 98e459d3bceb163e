import { defineTool, errorResult, type CallContext, type Json, type Tool } from '@ferrule/core';
import { cancelOperation, perform } from '../call/perform.ts';
import type { Services } from '../call/state.ts';
import { limitContent } from '../content.ts';
import { contentsOf, listResources, listTemplates, readOperation } from '../resources.ts';
import type { McpTemplateVariables } from '../types.ts';
import { personOf } from '../person.ts';
import { expandTemplate } from '../uri-template.ts';
import { decide } from './policy.ts';
import { asVerdict } from './server-tool.ts';

// No server's tool can have these names, which lack the double underscore.
const LIST = 'list_mcp_resources';
const READ = 'read_mcp_resource';

/** Two tools for all servers. A policy knows reading by the second one's name, under the server that is read. */
export function resourceTools(services: Services): Tool[] {
  const { pool, runtime } = services;
  const server = { type: 'string', enum: pool.names };
  function decision(name: Json | undefined, { caller }: CallContext): string {
    const entry = { name: name as string, config: runtime.options.servers[name as string]! };
    return decide(runtime.options.policy, entry, { name: READ, annotations: { readOnlyHint: true } }, caller);
  }

  const list = defineTool({
    name: LIST,
    description: `Lists the resources and resource templates of MCP servers, which ${READ} can read.`,
    input: { type: 'object', properties: { server } },
    repeatable: true,
    async run(input, context) {
      const options = { server: input.server as string | undefined, ...personOf(context), signal: context.signal };
      const lists = await Promise.all([listResources(services, options), listTemplates(services, options)]);
      const [resources, templates] = lists.map((items) =>
        items.filter((item) => decision(item.server, context) !== 'deny'),
      );
      const value = { resources, templates } as unknown as Json;
      return { type: 'result', content: limitContent([{ type: 'json', value }], runtime.limits) };
    },
  });

  const read = defineTool({
    name: READ,
    description: 'Reads a resource of an MCP server. Give its URI, or a URI template and the values of its variables.',
    input: {
      type: 'object',
      properties: {
        server,
        uri: { type: 'string' },
        variables: { type: 'object', additionalProperties: { type: 'string' } },
      },
      required: ['server', 'uri'],
    },
    repeatable: true,
    approval: (input, context) => decision(input.server, context) === 'ask',
    async run(input, context) {
      const {
        server: name,
        uri,
        variables,
      } = input as { server: string; uri: string; variables?: McpTemplateVariables };
      if (decision(name, context) === 'deny') return errorResult(`The policy does not allow reading from ${name}.`);
      try {
        const reply = await perform(
          services,
          readOperation(name, variables ? expandTemplate(uri, variables) : uri, READ),
          context,
        );
        if (!('result' in reply)) return reply;
        return {
          type: 'result',
          content: limitContent(contentsOf(reply.result), pool.supervisor(name, context).limits),
        };
      } catch (error) {
        return asVerdict(error, runtime.limits);
      }
    },
    cancel: (input, context) => cancelOperation(services, { server: input.server as string, toolName: READ }, context),
  });
  return [list, read];
}
