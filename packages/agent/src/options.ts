import {
  checkOptionNames,
  FerruleError,
  type Model,
  type ModelRequest,
  type Schema,
  type Scope,
  type Tool,
  type ToolSource,
} from '@ferrule/core';

/** Reaching one ends the run with an error result that names it. */
export interface AgentLimits {
  /** Model replies in one run. Default 50. */
  steps?: number;
  /** Input and output tokens, those of sub-agents included. Default none. */
  tokens?: number;
  /** Working time; a pause does not count. Default none. */
  timeMs?: number;
  /** Levels of agents, this one included, across hops. Default 8. */
  depth?: number;
  /** Further tries when the final reply does not fit `output`. Default 2. */
  outputRetries?: number;
  /** A longer result is cut, with a notice. Default 100,000, or about a quarter of the model's window if that is less. */
  resultChars?: number;
}

export interface CompactionOptions {
  /** What goes when the history outgrows the window. Default `drop-oldest`. */
  strategy?: 'drop-oldest' | 'drop-least-relevant' | 'summarize';
  /** The size at which it is compacted. Default: four fifths of the model's window if known, else at its first overflow. */
  maxTokens?: number;
  /** Writes the summaries. Default: the agent's model. */
  model?: Model;
}

export interface AgentOptions<
  Input extends Schema | undefined = Schema | undefined,
  Output extends Schema | undefined = Schema | undefined,
> {
  name: string;
  description: string;
  instructions?: string | ((scope: Scope) => string | Promise<string>);
  model: Model;
  tools?: (Tool | ToolSource)[];
  /** Default `{ message: string }`. */
  input?: Input;
  /** With it, the result is one checked `json` part. */
  output?: Output;
  limits?: AgentLimits;
  compaction?: CompactionOptions;
  /** Sent with every model request. */
  modelOptions?: Pick<ModelRequest, 'maxOutputTokens' | 'temperature' | 'parallelToolCalls' | 'providerOptions'>;
}

export type Settings = Omit<AgentOptions, 'limits'> & { limits: Required<AgentLimits> };

export function resolveOptions(options: AgentOptions): Settings {
  checkOptionNames('createAgent', options, [
    'name',
    'description',
    'instructions',
    'model',
    'tools',
    'input',
    'output',
    'limits',
    'compaction',
    'modelOptions',
  ]);
  checkOptionNames('`limits`', options.limits, ['steps', 'tokens', 'timeMs', 'depth', 'outputRetries', 'resultChars']);
  checkOptionNames('`compaction`', options.compaction, ['strategy', 'maxTokens', 'model']);
  checkOptionNames('`modelOptions`', options.modelOptions, [
    'maxOutputTokens',
    'temperature',
    'parallelToolCalls',
    'providerOptions',
  ]);
  if (!options.name || typeof options.model?.generate !== 'function') {
    throw new FerruleError('invalid-option', 'createAgent needs a name and a model.');
  }
  const window = options.compaction?.maxTokens ?? options.model.contextWindow ?? Infinity;
  const { steps = 50, tokens = Infinity, timeMs = Infinity, depth = 8, outputRetries = 2 } = options.limits ?? {};
  const resultChars = options.limits?.resultChars ?? Math.min(100_000, window);
  const limits = { steps, tokens, timeMs, depth, outputRetries, resultChars };
  for (const [name, value] of Object.entries(limits)) {
    const least = name === 'outputRetries' ? 0 : 1;
    if (!(value >= least))
      throw new FerruleError('invalid-option', `limits.${name} must be ${least} or more, not ${value}.`);
  }
  return { ...options, limits };
}
