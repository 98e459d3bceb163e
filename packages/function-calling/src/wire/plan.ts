import { FerruleError, type JsonSchema, type ModelRequest } from '@ferrule/core';
import { mergePatch, wellFormed, type JsonObject } from '../json.ts';
import type { ConversionOptions } from '../options.ts';
import { fitSchema } from '../tools/fit-schema.ts';
import { fitTools, type WireTool } from '../tools/fit-tools.ts';
import type { Names } from '../tools/names.ts';
import type { ToolRules } from '../tools/rules.ts';
import { toWireMessages, type HistoryRules, type WireMessage } from './history.ts';

/** What a model can be told through its API. The rest is asked for in the system prompt. */
export interface Abilities extends HistoryRules {
  tools: ToolRules;
  forcesCalls: boolean;
  limitsCalls: boolean;
  /** `strict` takes only schemas that strict mode can express. `either` takes others too, unenforced. */
  output: 'strict' | 'either' | 'loose' | 'none';
}

/** A request with everything fitted to the provider, ready to be put in its format. */
export interface Plan {
  provider: string;
  request: ModelRequest;
  options: ConversionOptions;
  system?: string;
  history: WireMessage[];
  tools: WireTool[];
  names: Names;
  toolChoice: ModelRequest['toolChoice'];
  output?: { schema: JsonSchema; strict: boolean };
}

/** The adapter's provider options, with the request's on top. */
export function extraFields(provider: string, request: ModelRequest, options: ConversionOptions): JsonObject {
  return mergePatch(options.providerOptions, request.providerOptions?.[provider] ?? {}) as JsonObject;
}

// The reply's text reaches the caller as it streams, so only a fit that needs no undoing will do.
function fitOutput(schema: JsonSchema, { output, tools }: Abilities): Plan['output'] {
  if (output === 'none') return undefined;
  if (output === 'loose') {
    const fit = fitSchema(schema, tools.schema);
    return { schema: fit.wrapped || fit.lost.length > 0 ? schema : fit.schema, strict: false };
  }
  for (const rules of output === 'strict' ? [tools.strictSchema!] : [tools.strictSchema!, tools.schema]) {
    const fit = fitSchema(schema, rules);
    const needsUndoing = fit.wrapped || fit.renamed || (rules.strict === 'all-required' && fit.counts.optional > 0);
    if (needsUndoing || (rules.strict && fit.notStrict)) continue;
    const description = [fit.schema.description as string, ...fit.notes].filter(Boolean).join(' ');
    return { schema: { ...fit.schema, ...(description && { description }) }, strict: rules.strict !== undefined };
  }
  return undefined;
}

function askForOutput({ outputSchema, system }: ModelRequest): string[] {
  const schema = JSON.stringify(outputSchema);
  // An agent has given the schema already, and a small model that reads it twice is apt to copy it.
  if (!outputSchema || system?.includes(schema)) return [];
  return [`Give your final answer as JSON alone, with no code fence, fitting this JSON Schema: ${schema}`];
}

/** The rules go by the model's name, and so go stale. The user's word counts above them. */
function overridden(abilities: Abilities, { supports = {} }: ConversionOptions): Abilities {
  const forcesCalls = supports.forcedCalls ?? abilities.forcesCalls;
  if (supports.outputSchema === false) return { ...abilities, forcesCalls, output: 'none' };
  if (!supports.outputSchema || abilities.output !== 'none') return { ...abilities, forcesCalls };
  return { ...abilities, forcesCalls, output: abilities.tools.strictSchema ? 'strict' : 'loose' };
}

export function planRequest(given: ModelRequest, options: ConversionOptions, ruled: Abilities): Plan {
  const abilities = overridden(ruled, options);
  // Half an emoji, as a text that was cut may end in, has providers refuse the whole request.
  const request = { ...given, ...wellFormed({ system: given.system, messages: given.messages, tools: given.tools }) };
  if (!Array.isArray(request.messages) || !request.messages.every((message) => Array.isArray(message?.content))) {
    throw new FerruleError('invalid-request', '`messages` must be a list, and the `content` of each a list of parts.');
  }
  const { tools, names, refusals } = fitTools(request.tools ?? [], abilities.tools, options);
  if (refusals[0]) throw refusals[0].error;

  const asks: string[] = [];
  let toolChoice = request.toolChoice;
  if (typeof toolChoice === 'object') {
    const { name } = toolChoice;
    if (!tools.some((tool) => tool.original.name === name)) {
      throw new FerruleError(
        'invalid-request',
        `\`toolChoice\` names ${JSON.stringify(name)}, which is not among the tools.`,
      );
    }
    toolChoice = { name: names.toWire(name) };
  }
  if (tools.length === 0) toolChoice = undefined;
  if (!abilities.forcesCalls && (toolChoice === 'required' || typeof toolChoice === 'object')) {
    asks.push(`You must now call ${toolChoice === 'required' ? 'one of the tools' : `the tool ${toolChoice.name}`}.`);
    toolChoice = 'auto';
  }
  if (tools.length > 0 && request.parallelToolCalls === false && !abilities.limitsCalls) {
    asks.push('Call at most one tool at a time.');
  }
  const output = request.outputSchema && fitOutput(request.outputSchema, abilities);
  if (!output) asks.push(...askForOutput(request));
  const system = [request.system, ...asks].filter((text) => text?.trim()).join('\n\n') || undefined;
  const history = toWireMessages(request.messages, abilities, names);
  return { provider: abilities.provider, request, options, system, history, tools, names, toolChoice, output };
}
