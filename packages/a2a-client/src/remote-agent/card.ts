import {
  DEDUPLICATION_EXTENSION,
  TOOL_EXTENSION,
  VOLATILE_DEDUPLICATION_EXTENSION,
  type AgentCard,
  type ToolExtension,
} from '@ferrule/a2a-protocol';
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
  /** What the served tool was called before. */
  formerNames: string[];
  /** Whether a resent message finds the first copy's task. With `volatile` it does so only until the agent restarts. */
  deduplication: 'none' | 'volatile' | 'durable';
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

type ServedTool = ToolExtension['card']['tools'][number];

function extensionOf(card: AgentCard, uri: string): { params?: Record<string, unknown> } | undefined {
  return card.capabilities.extensions?.find((each) => each.uri === uri);
}

function formerNamesOf({ formerNames }: Partial<ServedTool> = {}): string[] {
  return Array.isArray(formerNames) ? formerNames.filter((name) => typeof name === 'string') : [];
}

function servedToolOf(card: AgentCard, skillId: string | undefined): ServedTool | undefined {
  const { tools } = (extensionOf(card, TOOL_EXTENSION)?.params ?? {}) as Partial<ToolExtension['card']>;
  if (!Array.isArray(tools)) return undefined;
  if (skillId === undefined) return tools[0];
  return tools.find(({ name }) => name === skillId) ?? tools.find((tool) => formerNamesOf(tool).includes(skillId));
}

function deduplicationOf(card: AgentCard): Traits['deduplication'] {
  const extension = extensionOf(card, DEDUPLICATION_EXTENSION);
  if (!extension) return extensionOf(card, VOLATILE_DEDUPLICATION_EXTENSION) ? 'volatile' : 'none';
  return extension.params?.durable === false ? 'volatile' : 'durable';
}

export function traitsOf(card: AgentCard, skillId: string | undefined): Traits {
  const served = servedToolOf(card, skillId);
  if (skillId !== undefined && !served)
    throw new FerruleError('not-found', `${card.name} has no skill "${skillId}" that can be called by name.`);
  const skill = card.skills.find(({ id }) => id === served?.name);
  return {
    name: toolName(skillId ?? card.name),
    description: (skill?.description ?? describe(card)).slice(0, MAX_DESCRIPTION_CHARS),
    inputSchema: served?.inputSchema ?? MESSAGE_INPUT,
    outputSchema: served?.outputSchema,
    servedTool: served?.name,
    formerNames: formerNamesOf(served).map(toolName),
    deduplication: deduplicationOf(card),
  };
}

export function acceptsMediaType({ defaultInputModes }: AgentCard, mediaType: string): boolean {
  return defaultInputModes.some(
    (mode) => mode === '*/*' || mode === mediaType || mode === `${mediaType.split('/')[0]}/*`,
  );
}
