// What the message box offers beside words: typed agents, MCP prompts and MCP resources. Each is a form and an action.
import { TOOL_EXTENSION, toPart, type AgentCard, type Part, type ToolExtension } from '@ferrule/a2a-protocol';
import type { Content } from '@ferrule/core';
import type { Catalog } from '../src/catalog.ts';
import { call } from './backend.ts';

export interface Command {
  name: string;
  description?: string;
  schema?: object;
  button: string;
  run(value: unknown): Promise<void>;
}

type Tool = ToolExtension['card']['tools'][number];

export function toolsOf(card: AgentCard): Tool[] {
  const params = card.capabilities.extensions?.find(({ uri }) => uri === TOOL_EXTENSION)?.params;
  return Array.isArray(params?.tools)
    ? (params.tools as Tool[]).filter((tool) => typeof tool?.name === 'string' && tool.inputSchema)
    : [];
}

/** Whether words alone cannot give all of its input. */
export function isTyped({ inputSchema }: Tool): boolean {
  const { message, ...others } = (inputSchema.properties ?? {}) as { message?: { type?: unknown } };
  return message?.type !== 'string' || Object.keys(others).length > 0;
}

function textFields(fields: { name: string; description?: string; required?: boolean }[]): object | undefined {
  if (fields.length === 0) return undefined;
  return {
    type: 'object',
    properties: Object.fromEntries(fields.map(({ name, description }) => [name, { type: 'string', description }])),
    required: fields.filter(({ required }) => required).map(({ name }) => name),
  };
}

/** Words go to the first tool, so each other one needs a command, whatever its input. */
export function toolCommands(card: AgentCard, send: (parts: Part[], metadata: object) => Promise<void>): Command[] {
  return toolsOf(card)
    .filter((tool, index) => isTyped(tool) || index > 0)
    .map(({ name, inputSchema }) => ({
      name: `/${name}`,
      description: card.skills.find((skill) => skill.id === name)?.description,
      schema: inputSchema,
      button: 'Run',
      run: (data) => send([{ data: data ?? {} }], { [TOOL_EXTENSION]: { tool: name } }),
    }));
}

export function promptCommands(prompts: Catalog['prompts'], insert: (parts: Part[]) => void): Command[] {
  return prompts.map(({ host, server, name, description, arguments: fields }) => ({
    name: `/${server}:${name}`,
    description,
    schema: textFields(fields),
    button: 'Insert',
    run: async (values) =>
      insert((await call<Content[]>('mcp/prompt', { host, server, name, arguments: values })).map(toPart)),
  }));
}

export function resourceCommands(resources: Catalog['resources'], attach: (parts: Part[]) => void): Command[] {
  return resources.map((resource) => {
    const { host, server, name } = resource;
    const [uri, names] = 'uri' in resource ? [resource.uri, []] : [resource.uriTemplate, resource.variables];
    return {
      name: `@${server}:${name}`,
      description: uri,
      schema: textFields(names.map((each) => ({ name: each, required: !new RegExp(`\\{[?&][^}]*${each}`).test(uri) }))),
      button: 'Attach',
      async run(variables) {
        const content = await call<Content[]>('mcp/resource', { host, server, uri, variables });
        attach(content.map((each) => ({ filename: name, ...toPart(each) })));
      },
    };
  });
}
