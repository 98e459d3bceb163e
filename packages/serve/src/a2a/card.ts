import { QUESTIONS_EXTENSION, TOOL_EXTENSION, type AgentCard, type ToolExtension } from '@ferrule/a2a-protocol';
import type { A2AServer, CardOptions } from '@ferrule/a2a-server';
import type { Tool } from '@ferrule/core';
import { takesMessage } from '../message/request.ts';

/** A skill for each tool, with its schemas in the tool extension. */
export function cardFor(tools: [Tool, ...Tool[]], given: Partial<CardOptions> = {}): CardOptions {
  const params: ToolExtension['card'] = {
    tools: tools.map(({ name, formerNames, inputSchema, outputSchema }) => ({
      name,
      ...(formerNames && { formerNames: [...formerNames] }),
      inputSchema,
      outputSchema,
    })),
  };
  const skills = tools.map((tool) => ({
    id: tool.name,
    name: tool.name,
    description: tool.description || tool.name,
    inputModes: takesMessage(tool) ? ['text/plain', '*/*'] : ['application/json', '*/*'],
    outputModes: tool.outputSchema ? ['application/json', '*/*'] : ['text/plain', '*/*'],
  }));
  return {
    name: tools[0].name,
    description: skills[0]!.description,
    skills,
    ...given,
    extensions: [
      { uri: QUESTIONS_EXTENSION, description: 'Questions and answers as data parts, each with an id.' },
      { uri: TOOL_EXTENSION, description: 'The JSON Schemas of the skills.', params: { ...params } },
      ...(given.extensions ?? []),
    ],
  };
}

/** The card as a client at this URL gets it, signatures included. */
export async function publishedCard(server: A2AServer, baseUrl: string): Promise<AgentCard> {
  const request = new Request(`${baseUrl}/.well-known/agent-card.json`, { headers: { 'a2a-version': '1.0' } });
  return (await server.fetch(request, { basePath: new URL(baseUrl).pathname })).json() as Promise<AgentCard>;
}
