import type { JsonSchema, ToolSpec } from '@ferrule/core';
import type { ConversionOptions, Provider } from './options.ts';
import { fitTools } from './tools/fit-tools.ts';
import { TOOL_RULES } from './tools/rules.ts';
import { providerNamed } from './wire/formats.ts';

export interface ToolReport {
  name: string;
  /** The tool as the provider would get it. */
  sent: { name: string; description: string; inputSchema: JsonSchema; strict: boolean };
  /** Rewrites that keep the meaning. */
  changed: string[];
  /** Rules that the provider will not get as schema. Calls are checked against them locally. */
  lost: string[];
  /** Why a request with this tool would not be sent. */
  refused?: string;
}

/**
 * Tells offline what an adapter would do to each tool, in the order given.
 *
 * @example
 * for (const { name, lost } of checkTools(tools, 'ollama')) console.log(name, lost);
 */
export function checkTools(
  tools: ToolSpec[],
  provider: Provider | 'openai-compatible',
  options: Pick<ConversionOptions, 'strict' | 'limits'> = {},
): ToolReport[] {
  const fitted = fitTools(tools, TOOL_RULES[providerNamed(provider)], options);
  const refusals = new Map(fitted.refusals.map(({ index, error }) => [index, error.message]));
  return fitted.tools.map(({ original, name, description, schema, strict, fit, notStrict }, index) => ({
    name: original.name,
    sent: { name, description, inputSchema: structuredClone(schema), strict },
    changed: [
      ...(name === original.name ? [] : [`The name is sent as "${name}".`]),
      ...(notStrict ? [`Not strict: ${notStrict}`] : []),
      ...new Set(fit.changed),
    ],
    lost: [...new Set(fit.lost)],
    ...(refusals.has(index) && { refused: refusals.get(index) }),
  }));
}
