import { DEDUPLICATION_EXTENSION, TOOL_EXTENSION, type AgentCard, type ToolExtension } from '@ferrule/a2a-protocol';
import { FerruleError, type JsonSchema } from '@ferrule/core';

const MESSAGE_INPUT: JsonSchema = {
  type: 'object',
  properties: {
    message: {
      type: 'string',
      description: 'The request, with everything needed to carry it out: the agent sees nothing else.',
    },
  },
  required: ['message'],
};
const MAX_DESCRIPTION_CHARS = 4000;

/** What an Agent Card means for a tool. */
export interface Traits {
  name: string;
  description: string;
  inputSchema: JsonSchema;
  outputSchema?: JsonSchema;
  /** Present when the agent is a served tool, which takes its input as data. */
  servedTool?: string;
  deduplicates: boolean;
}

function toolName(name: string): string {
  if (/^[A-Za-z][\w-]{0,63}$/.test(name)) return name;
  return (
    name
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N}]+/gu, '_')
      .replaceAll(/^_|_$/g, '')
      .slice(0, 64) || 'agent'
  );
}

function describe({ description, skills }: AgentCard): string {
  const lines = skills
    .filter((skill) => skill.description !== description)
    .map((skill) => `- ${skill.name}: ${skill.description}`);
  return [description, ...lines].join('\n');
}

export function traitsOf(card: AgentCard, skillId: string | undefined): Traits {
  const extension = (uri: string): { params?: unknown } | undefined =>
    card.capabilities.extensions?.find((each) => each.uri === uri);
  const { tools } = (extension(TOOL_EXTENSION)?.params ?? {}) as Partial<ToolExtension['card']>;
  const served = Array.isArray(tools) ? tools.find(({ name }) => skillId === undefined || name === skillId) : undefined;
  if (skillId !== undefined && !served)
    throw new FerruleError('not-found', `${card.name} has no skill "${skillId}" that can be called by name.`);
  const skill = card.skills.find(({ id }) => id === served?.name);
  return {
    name: toolName(skillId ?? card.name),
    description: (skill?.description ?? describe(card)).slice(0, MAX_DESCRIPTION_CHARS),
    inputSchema: served?.inputSchema ?? MESSAGE_INPUT,
    outputSchema: served?.outputSchema,
    servedTool: served?.name,
    deduplicates: extension(DEDUPLICATION_EXTENSION) !== undefined,
  };
}

export function acceptsMediaType({ defaultInputModes }: AgentCard, mediaType: string): boolean {
  return defaultInputModes.some(
    (mode) => mode === '*/*' || mode === mediaType || mode === `${mediaType.split('/')[0]}/*`,
  );
}
