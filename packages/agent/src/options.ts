import {
  checkOptionNames,
  FerruleError,
  type Model,
  type ModelRequest,
  type Schema,
  type Scope,
  type Tool,
  type ToolSource,
  type Usage,
} from '@ferrule/core';
import { checkFormerNames } from '@ferrule/core/internal';
import { checkMiddleware, type Middleware } from './middleware/middleware.ts';

/** Reaching one ends the run with an error result that names it. */
export interface AgentLimits {
  /** Model replies in one run. Default 50. */
  steps?: number;
  /** Input and output tokens, those of sub-agents included. Default none. */
  tokens?: number;
  /** What the model calls may cost by `price`, those of sub-agents included. Default none. */
  cost?: number;
  /** Calls that have the same input and result as a recent one. Default none, so that a model may poll. */
  repeats?: number;
  /** How long a call waits for a tool whose server is away, before the person is asked. Default five minutes. */
  absentMs?: number;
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
  /** The agent's name as a tool, and on its card when it is served. */
  name: string;
  /** What the agent does. Callers and other agents' models read it. Its own model reads `instructions`. */
  description: string;
  /** Earlier names, so that a rename strands no paused run. */
  formerNames?: readonly string[];
  /** The system prompt, or a function that gives it for each caller. It is never stored. Default none. */
  instructions?: string | ((scope: Scope) => string | Promise<string>);
  /** The model that decides, such as one from `@ferrule/function-calling`. */
  model: Model;
  /** Tools, other agents, and sources such as an MCP host. Their names must differ. Default none. */
  tools?: (Tool | ToolSource)[];
  /** The schema of a request. Default `{ message: string }`. */
  input?: Input;
  /** The schema of the answer, which is then one checked `json` part. By default the answer is text. */
  output?: Output;
  /** Wraps model calls and tool calls, outermost first. Default none. */
  middleware?: Middleware[];
  /** What one model call costs, in a unit of your choice. Undefined says that the price is not known. */
  price?: (usage: Usage, modelName: string) => number | undefined;
  /** When to end a run. By default after 50 model replies. */
  limits?: AgentLimits;
  /** How to shrink a history that outgrows the model's window. By default the oldest steps go. */
  compaction?: CompactionOptions;
  /** Sent with every model request. */
  modelOptions?: Pick<ModelRequest, 'maxOutputTokens' | 'temperature' | 'parallelToolCalls' | 'providerOptions'>;
}

export type Settings = Omit<AgentOptions, 'limits'> & {
  limits: Required<Omit<AgentLimits, 'absentMs'>> & Pick<AgentLimits, 'absentMs'>;
};

function checkOptions(options: AgentOptions): void {
  checkOptionNames('createAgent', options, [
    'name',
    'description',
    'formerNames',
    'instructions',
    'model',
    'tools',
    'input',
    'output',
    'middleware',
    'price',
    'limits',
    'compaction',
    'modelOptions',
  ]);
  checkOptionNames('`limits`', options.limits, [
    'steps',
    'tokens',
    'cost',
    'repeats',
    'absentMs',
    'timeMs',
    'depth',
    'outputRetries',
    'resultChars',
  ]);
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
  if (options.price !== undefined && typeof options.price !== 'function')
    throw new FerruleError('invalid-option', '`price` must be a function of the usage and the name of the model.');
  if (options.limits?.cost !== undefined && !options.price)
    throw new FerruleError('invalid-option', '`limits.cost` needs `price`, which says what a model call costs.');
  checkFormerNames(options.formerNames);
  checkMiddleware(options.middleware);
}

const MAY_BE_ZERO = new Set(['outputRetries', 'repeats', 'cost', 'absentMs']);

export function resolveOptions(options: AgentOptions): Settings {
  checkOptions(options);
  const window = options.compaction?.maxTokens ?? options.model.contextWindow ?? Infinity;
  const given = Object.entries(options.limits ?? {}).filter(([, value]) => value !== undefined && value !== null);
  const limits = {
    steps: 50,
    tokens: Infinity,
    cost: Infinity,
    repeats: Infinity,
    timeMs: Infinity,
    depth: 8,
    outputRetries: 2,
    resultChars: Math.min(100_000, window),
    ...Object.fromEntries(given),
  };
  for (const [name, value] of Object.entries(limits)) {
    const least = MAY_BE_ZERO.has(name) ? 0 : 1;
    if (!(value >= least))
      throw new FerruleError('invalid-option', `limits.${name} must be ${least} or more, not ${value}.`);
  }
  return { ...options, limits };
}
