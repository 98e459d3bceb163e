import type { Services } from './call/state.ts';
import { toMessages } from './content.ts';
import { converse, gather, request } from './requests.ts';
import type { McpHost } from './types.ts';
import { defined } from './util.ts';

export function promptMethods(services: Services): Pick<McpHost, 'prompts' | 'getPrompt' | 'complete'> {
  return {
    prompts: (options = {}) =>
      gather(services, options, async (connection, how, { name: server }) => {
        const { prompts } = await connection.client.listPrompts(connection.meta(), how);
        return prompts.map(({ name, title, description, arguments: all = [] }) =>
          defined({ server, name, title, description, arguments: all }),
        );
      }),

    async getPrompt({ server, name, arguments: given = {} }, options = {}) {
      const { description, messages } = await converse(
        services,
        {
          server,
          toolName: server,
          name: `prompts/get ${name}`,
          repeatable: true,
          send: ({ client }, params, how) => client.getPrompt({ name, arguments: given, ...params }, how),
        },
        options,
      );
      return { ...(typeof description === 'string' && { description }), messages: toMessages(messages) };
    },

    async complete(wanted, options = {}) {
      const ref =
        'prompt' in wanted
          ? ({ type: 'ref/prompt', name: wanted.prompt } as const)
          : ({ type: 'ref/resource', uri: wanted.uriTemplate } as const);
      const params = {
        ref,
        argument: { name: wanted.argument, value: wanted.value },
        ...(wanted.arguments && { context: { arguments: wanted.arguments } }),
      };
      return request(
        services.pool.supervisor(wanted.server, options),
        async (connection, how) => {
          const { client } = connection;
          // Revision 2024-11-05 had completion, but no capability for it.
          if (!client.getServerCapabilities()?.completions && client.getNegotiatedProtocolVersion() !== '2024-11-05')
            return { values: [] };
          const { values, total, hasMore } = (await client.complete({ ...params, ...connection.meta() }, how))
            .completion;
          return defined({ values, total, hasMore });
        },
        options.signal,
      );
    },
  };
}
