import type { AgentLimits } from '@ferrule/agent';
import type { JsonSchema } from '@ferrule/core';
import { z } from 'zod';
import { listOf, text } from './fields.ts';
import {
  approvalRule,
  person,
  scheduleEntry,
  type ApprovalRule,
  type Person,
  type ScheduleEntry,
} from './staff-schema.ts';

export interface ApprovalPolicy {
  allow?: string[];
  ask?: (string | ApprovalRule)[];
  deny?: string[];
  interrupted?: string;
}

export interface AgentFile {
  version?: 1;
  name: string;
  description: string;
  model: string;
  baseUrl?: string;
  calling?: 'native' | 'prompted';
  temperature?: number;
  instructions?: string;
  mcp?: string[];
  skills?: string[];
  knowledge?: string[];
  tools?: string[];
  agents?: { url: string; name?: string; tokenEnv?: string; apiKeyEnv?: string }[];
  approval?: ApprovalPolicy;
  people?: Person[];
  operatorRole?: string;
  schedules?: ScheduleEntry[];
  input?: JsonSchema;
  output?: JsonSchema;
  limits?: AgentLimits;
}

const url = z.url({ protocol: /^https?$/, error: 'expected a URL that starts with http:// or https://' });
const count = z.int().min(1).optional();

const remote = z.union([
  url.transform((address) => ({ url: address })),
  z.strictObject({
    url,
    name: text.optional().describe('The name of its tool. Default: from its card.'),
    tokenEnv: text.optional().describe('The environment variable that holds a bearer token.'),
    apiKeyEnv: text.optional().describe('The environment variable that holds an API key.'),
  }),
]);

export const agentFile: z.ZodType<AgentFile> = z
  .strictObject({
    version: z
      .literal(1, 'this release reads version 1; upgrade Ferrule')
      .optional()
      .describe('The version of this format.'),
    name: text,
    description: text.describe('What the agent does, for its Agent Card and for agents that delegate to it.'),
    model: text.describe(
      'provider:name, local for a small model that needs no key, or the path of a module whose default export is a Model.',
    ),
    baseUrl: url.optional().describe('Where the model is served. A key for it goes in FERRULE_API_KEY.'),
    calling: z
      .string()
      .trim()
      .toLowerCase()
      .pipe(z.enum(['native', 'prompted']))
      .meta({ enum: ['native', 'prompted'] })
      .optional()
      .describe('Use prompted for a model whose chat template takes no tools.'),
    temperature: z
      .number()
      .min(0)
      .max(2)
      .optional()
      .describe("Default: the provider's own. Small models do best at 0."),
    instructions: z.string().optional().describe('The system prompt.'),
    mcp: listOf(text, 'MCP config files, in the format of any common editor or assistant.'),
    skills: listOf(text, 'Folders and archives of Agent Skills.'),
    knowledge: listOf(text, 'Folders and files of Markdown, text, HTML and PDF.'),
    tools: listOf(
      text,
      'Modules whose default export is a tool, the options of defineTool, a tool source, or a list of these.',
    ),
    agents: listOf(remote, 'A2A agents to delegate to.'),
    approval: z
      .strictObject({
        allow: listOf(text, 'Tools that run without asking.'),
        ask: listOf(
          z.union([text, approvalRule]),
          'Tools that need approval, by name or as a rule that says whose. Wins over allow.',
        ),
        deny: listOf(text, 'Tools that are not offered. Wins over both.'),
        interrupted: text
          .optional()
          .describe('The role that is asked whether an action took effect, after a crash. Default: the caller.'),
      })
      .optional()
      .describe('By tool name, where * stands for any text. An MCP tool is named server__tool.'),
    people: listOf(person, 'Who may call the served agent, each with a token of their own and any roles.'),
    operatorRole: text.optional().describe("The role that may list, show, retry and cancel all callers' tasks."),
    schedules: listOf(scheduleEntry, 'Requests that the served agent gets by the clock.'),
    input: z
      .record(z.string(), z.unknown())
      .optional()
      .describe('A JSON Schema that makes the agent a typed function.'),
    output: z.record(z.string(), z.unknown()).optional().describe('A JSON Schema for its result.'),
    limits: z
      .strictObject({
        steps: count,
        tokens: count,
        timeMs: count,
        depth: count,
        outputRetries: z.int().min(0).optional(),
        resultChars: count,
        repeats: z.int().min(0).optional(),
      })
      .optional(),
  })
  .meta({ title: 'agent.yaml' });

/** What editors complete and check agent.yaml with. */
export function agentJsonSchema(): JsonSchema {
  return z.toJSONSchema(agentFile, { io: 'input' });
}
