import {
  checkOptionNames,
  checkValue,
  errorResult,
  FerruleError,
  resumeApprovals,
  toJsonSchema,
  type CallContext,
  type Checked,
  type Infer,
  type Json,
  type JsonSchema,
  type Pause,
  type Result,
  type RunOptions,
  type Schema,
  type Scope,
  type Tool,
} from '@ferrule/core';
import {
  afterCancelling,
  checkFormerNames,
  copyOf,
  effectiveInput,
  hasCode,
  invalidArguments,
  invokeTool,
  sameJson,
  toOutcome,
} from '@ferrule/core/internal';
import { cancelOpenCalls, cancelWorkflow, Entry, type Body, type Ending } from './entry.ts';
import type { Flow } from './flow.ts';
import { Journal } from './journal.ts';
import { StepError } from './step-error.ts';

export interface WorkflowOptions<Input extends Schema, Output> {
  /** The workflow's name as a tool. */
  name: string;
  /** Tells callers and models what the workflow does. */
  description: string;
  /** Earlier names, so that a rename strands no paused run. */
  formerNames?: readonly string[];
  /** The schema of its input: JSON Schema, or a Standard Schema such as zod's. By default any object fits. */
  input?: Input;
  /** A schema for what `run` returns. By default nothing is checked. */
  output?: Schema;
  /** Runs when an operator deletes a caller. Only `run` knows the tools that it calls, so pass this on to them here. */
  forget?: (scope: Scope) => void | Promise<void>;
  /**
   * Runs from its top again after each answer, wait and crash. So outside its steps it must do the same each
   * time, act on nothing, and await only `flow`. `Promise.all` works; `Promise.race` and `Promise.any` do not.
   */
  run(this: void, input: Infer<Input>, flow: Flow): Output | Promise<Output>;
}

export interface Workflow<Input = Json, Output = Json> extends Tool {
  /** The workflow as a plain function. It throws on a failure, and `unanswered` on a question with no `onQuestion`. */
  invoke(input: Input, options?: RunOptions): Promise<Output>;
}

export type WorkflowInput<S extends Schema> = S extends { '~standard': { types?: { input: infer Input } | undefined } }
  ? Input
  : Infer<S>;

const ANY_OBJECT: JsonSchema = { type: 'object', properties: {} };
/** A workflow counts as a level of delegation, so that a cycle through it ends. The first one has as many as an agent. */
const DEFAULT_DEPTH = 8;

function checkOptions(options: WorkflowOptions<Schema, unknown>): void {
  checkOptionNames('defineWorkflow', options, [
    'name',
    'description',
    'formerNames',
    'input',
    'output',
    'forget',
    'run',
  ]);
  if (!options.name || typeof options.description !== 'string' || typeof options.run !== 'function')
    throw new FerruleError('invalid-option', 'defineWorkflow needs a name, a description and a run function.');
  checkFormerNames(options.formerNames);
}

function hasFailed(ending: Ending): boolean {
  return 'error' in ending || (ending.value as Partial<Result> | undefined)?.isError === true;
}

/** Files that its calls made follow the result, as they do an agent's. */
function withYieldOfCalls(result: Result, journal: Journal): Result {
  const done = journal.records().filter((record) => record.phase === 'done');
  const files = result.isError ? [] : done.flatMap((record) => record.files ?? []);
  const note = done.flatMap((record) => (record.note ? `${record.name}: ${record.note}` : [])).join('\n');
  return {
    ...result,
    content: [...result.content, ...files],
    ...(note && { note }),
    ...(journal.usage && { usage: journal.usage }),
  };
}

/**
 * A plain async function with named steps, as a tool. Each step's outcome is stored, so the function can wait for days
 * and go on in any process.
 *
 * @example
 * const returns = defineWorkflow({
 *   name: 'returns',
 *   description: 'Handles a return',
 *   input: z.object({ order: z.string() }),
 *   async run({ order }, flow) {
 *     await flow.step('label', ({ id }) => shipping.label(order, id));
 *     await flow.sleep('in transit', 3 * 86_400_000);
 *     return flow.call('refund', refund, { order });
 *   },
 * });
 */
export function defineWorkflow<Input extends Schema = JsonSchema, Output = unknown>(
  options: WorkflowOptions<Input, Output>,
): Workflow<WorkflowInput<Input>, Awaited<Output>> {
  checkOptions(options);
  const { name, description, formerNames, output, forget, run } = options;
  const schema: Schema = options.input ?? ANY_OBJECT;

  /** A default that changes, by a deploy or by the moment, would make the function take another way on a later entry. */
  async function holdDefaults(input: Json, journal: Journal): Promise<void> {
    const effective = await effectiveInput(schema, input);
    if (sameJson(effective, input) || !(await checkValue(schema, effective)).ok) return;
    if (sameJson(await effectiveInput(schema, effective), effective)) journal.input = effective;
  }

  async function bodyFor(input: Json, journal: Journal): Promise<Checked<Body>> {
    const checked = await checkValue(schema, journal.input ?? input);
    return checked.ok ? { ok: true, value: (flow) => run(copyOf(checked.value) as Infer<Input>, flow) } : checked;
  }

  async function resultOf(ending: Ending): Promise<Result> {
    if ('error' in ending) {
      if (ending.error instanceof StepError && ending.error.isPublic) return errorResult(ending.error.message);
      throw ending.error;
    }
    const outcome = await toOutcome(ending.value, { name, output });
    if (outcome.type === 'result') return outcome;
    throw new FerruleError(
      'invalid-output',
      `${name} returned a pause. A workflow waits with flow.ask and flow.sleep.`,
    );
  }

  /** The function has ended, so the steps that are still open are cancelled. */
  async function conclude(ending: Ending, { replay, scheduler, blame }: Entry): Promise<Result> {
    const { journal, context } = replay;
    const steps = hasFailed(ending) ? blame.stepsFor('error' in ending ? ending.error : undefined) : [];
    if (steps.length > 0) {
      journal.failedAt = { steps, retries: context.settings?.retries ?? 0 };
      await context.save(journal.snapshot());
    }
    const hasOpenCalls = replay.dueCancels().length > 0;
    // Whoever holds this state can cancel them again, should this try fail.
    if (hasOpenCalls) await scheduler.saveAsWaiting();
    const tidy = (result: Result): Promise<Result> =>
      hasOpenCalls ? afterCancelling(cancelOpenCalls(replay), result) : Promise.resolve(result);
    const result = await resultOf(ending).catch(async (error: unknown) => {
      await tidy(errorResult(''));
      throw error;
    });
    return withYieldOfCalls(await tidy(result), journal);
  }

  async function call(input: Json, context: CallContext): Promise<Result | Pause> {
    const depthLeft = context.depthLeft ?? DEFAULT_DEPTH;
    if (depthLeft < 1)
      throw new FerruleError(
        'too-deep',
        `Delegation went past its depth limit at ${name}. Do the workflows call each other in a cycle?`,
      );
    const journal = new Journal(context.state);
    if (journal.isNew) await holdDefaults(input, journal);
    const body = await bodyFor(input, journal);
    if (!body.ok)
      return { ...invalidArguments(name, body.problem, context.state), ...(!journal.isNew && { cancelPending: true }) };

    const entry = new Entry(name, journal, { ...context, depthLeft: depthLeft - 1 });
    const outcome = await entry.run(body.value).catch(async (thrown: unknown): Promise<Ending> => {
      context.signal.throwIfAborted();
      const error = entry.scheduler.halted?.error ?? thrown;
      if (hasCode(error, 'too-deep') && context.depthLeft === undefined) return { value: errorResult(error.message) };
      await entry.scheduler.saveAsWaiting();
      throw error;
    });
    return 'type' in outcome ? outcome : conclude(outcome, entry);
  }

  const workflow: Workflow<WorkflowInput<Input>, Awaited<Output>> = resumeApprovals({
    name,
    description,
    inputSchema: toJsonSchema(schema),
    ...(output && { outputSchema: toJsonSchema(output, 'output') }),
    ...(formerNames && { formerNames }),
    ...(forget && { forget: async (scope: Scope) => forget(scope) }),
    call,
    async cancel(input: Json, context: CallContext) {
      const journal = new Journal(context.state);
      const body = await bodyFor(input, journal);
      await cancelWorkflow(body.ok ? body.value : undefined, journal, context);
    },
    effectiveInput: (input: Json) => effectiveInput(schema, input),
    invoke: (input: unknown, how?: RunOptions) => invokeTool(workflow, input as Json, how) as Promise<Awaited<Output>>,
  });
  return workflow;
}
