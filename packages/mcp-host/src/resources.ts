import type { Content } from '@ferrule/core';
import type { Operation } from './call/perform.ts';
import type { Services } from './call/state.ts';
import { resourceContent } from './content.ts';
import { gather } from './requests.ts';
import type { McpListOptions, McpResource, McpResourceTemplate } from './types.ts';
import { templateVariables } from './uri-template.ts';
import { defined, isObject, type Fields } from './util.ts';

export function listResources(services: Services, options: McpListOptions = {}): Promise<McpResource[]> {
  return gather(services, options, async (connection, how, { name: server }) => {
    const { resources } = await connection.client.listResources(connection.meta(), how);
    return resources.map(({ name, title, description, uri, mimeType, size }) =>
      defined({ server, name, title, description, uri, mediaType: mimeType, sizeBytes: size }),
    );
  });
}

export function listTemplates(services: Services, options: McpListOptions = {}): Promise<McpResourceTemplate[]> {
  return gather(services, options, async (connection, how, { name: server }) => {
    const { resourceTemplates } = await connection.client.listResourceTemplates(connection.meta(), how);
    return resourceTemplates.map(({ name, title, description, uriTemplate, mimeType }) =>
      defined({
        server,
        name,
        title,
        description,
        uriTemplate,
        mediaType: mimeType,
        variables: templateVariables(uriTemplate),
      }),
    );
  });
}

export function readOperation(server: string, uri: string, toolName: string): Operation {
  return {
    server,
    toolName,
    name: 'resources/read',
    repeatable: true,
    send({ client }, params, options) {
      // What was read with someone's answers is never cached.
      const answered = 'inputResponses' in params || 'requestState' in params;
      return client.readResource({ uri, ...params }, { ...options, ...(answered && { cacheMode: 'bypass' }) });
    },
  };
}

export function contentsOf({ contents }: Fields): Content[] {
  return (Array.isArray(contents) ? contents : []).filter(isObject).map(resourceContent);
}
