import { FerruleError, type ToolSpec } from '@ferrule/core';
import type { ConversionOptions } from '../options.ts';
import { fitSchema, type FittedSchema } from './fit-schema.ts';
import { mapNames, type Names } from './names.ts';
import type { ToolRules } from './rules.ts';

/** A tool as the provider sees it. */
export interface WireTool {
  name: string;
  description: string;
  schema: FittedSchema['schema'];
  strict: boolean;
  original: ToolSpec;
  fit: FittedSchema;
  /** Why strict mode, though asked for, is off for this tool. */
  notStrict?: string;
}

export interface ToolSet {
  tools: WireTool[];
  names: Names;
  /** What stops the request from being sent. */
  refusals: { tool: ToolSpec; index: number; error: FerruleError }[];
}

export function fitTools(
  specs: ToolSpec[],
  rules: ToolRules,
  options: Pick<ConversionOptions, 'strict' | 'limits'>,
): ToolSet {
  const names = mapNames(specs.map((spec) => spec.name));
  const left = { tools: Infinity, optional: Infinity, unions: Infinity, ...rules.strictBudget };

  function spendStrict({ notStrict, counts }: FittedSchema): string | undefined {
    if (notStrict) return notStrict;
    if (left.tools < 1 || left.optional < counts.optional || left.unions < counts.unions) {
      return "the request's budget for strict tools is spent.";
    }
    left.tools--;
    left.optional -= counts.optional;
    left.unions -= counts.unions;
    return undefined;
  }

  const tools = specs.map((original): WireTool => {
    const tight =
      options.strict && rules.strictSchema ? fitSchema(original.inputSchema, rules.strictSchema) : undefined;
    const notStrict = tight && spendStrict(tight);
    const fit = tight && !notStrict ? tight : fitSchema(original.inputSchema, rules.schema);
    // Some providers refuse a blank description.
    const description = [original.description?.trim() ? original.description : original.name, ...fit.notes].join('\n');
    return {
      name: names.toWire(original.name),
      description,
      schema: fit.schema,
      strict: fit === tight,
      original,
      fit,
      notStrict,
    };
  });
  return { tools, names, refusals: refusalsOf(specs, options.limits?.tools ?? rules.maxTools ?? Infinity) };
}

function refusalsOf(specs: ToolSpec[], maxTools: number): ToolSet['refusals'] {
  const seen = new Set<string>();
  let tooMany: FerruleError | undefined;
  return specs.flatMap((tool, index) => {
    if (seen.has(tool.name)) {
      return [
        {
          tool,
          index,
          error: new FerruleError('invalid-request', `Two tools are named ${JSON.stringify(tool.name)}.`),
        },
      ];
    }
    if (seen.add(tool.name).size <= maxTools) return [];
    tooMany ??= new FerruleError(
      'limit',
      `${specs.length} tools were offered, and the provider takes ${maxTools}. Select fewer, offer them through tool search (@ferrule/retrieval), or raise limits.tools if this server takes more.`,
    );
    return [{ tool, index, error: tooMany }];
  });
}
