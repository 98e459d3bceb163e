import { AsyncLocalStorage } from 'node:async_hooks';
import { FerruleError, scopeOf, type Json, type Tool } from '@ferrule/core';
import { Blame } from './blame.ts';
import type { Flow, MapOptions, StepContext } from './flow.ts';
import { toStorable } from './json.ts';
import { mapItems, reachMap } from './map.ts';
import { never, type Reached, type Replay } from './replay.ts';
import { functionStep, questionStep, sleepStep } from './step-tools.ts';

type RunItem = (item: unknown, flow: Flow, index: number) => unknown;

const noInput = (): Json => ({});

/** The replay whose step function is running. A step that awaited another would never end if that one had to wait. */
const insideStep = new AsyncLocalStorage<Replay>();

function asStep(replay: Replay, run: (context: StepContext) => unknown): typeof run {
  return typeof run === 'function' ? (context) => insideStep.run(replay, run, context) : run;
}

function checkedTool(name: string, tool: Tool): Tool {
  if (typeof tool?.call === 'function' && typeof tool.name === 'string') return tool;
  throw new FerruleError('invalid-option', `The step "${name}" needs a tool to call. Is an await missing?`);
}

/** The function's view of a replay. `prefix` puts the names of one item of a `map` apart from the others'. */
export function createFlow(replay: Replay, blame: Blame, prefix = ''): Flow {
  /** A misuse ends the run, since a `catch` that is meant for a failed step would hide it. */
  function named<Value>(given: string, begin: (name: string) => Promise<unknown>): Promise<Value> {
    try {
      if (typeof given !== 'string' || given === '')
        throw new FerruleError('invalid-option', 'A step needs a name as its first argument.');
      if (insideStep.getStore() === replay)
        throw new FerruleError(
          'invalid-option',
          `The step "${given}" stands inside another step. Move it out, into the workflow's function.`,
        );
      if (!replay.isClosed) blame.stepReached();
      return begin(prefix + given) as Promise<Value>;
    } catch (error) {
      replay.misuse.resolve({ error });
      return never();
    }
  }

  // These two handle a failure at once, as it may come before the function gets to await it.
  function reach(step: Reached): Promise<unknown> {
    const outcome = replay.reach(step);
    outcome.catch(() => blame.stepFailed(step.name));
    return outcome;
  }

  function map(name: string, items: readonly unknown[], run: RunItem, options: MapOptions): Promise<unknown> {
    if (typeof run !== 'function')
      throw new FerruleError('invalid-option', `The step "${name}" needs a function to run.`);
    const failedItems: (() => string[])[] = [];
    const outcome = mapItems(replay, reachMap(replay, name, items, options), options, async (item, index) => {
      const own = new Blame();
      try {
        return await run(item, createFlow(replay, own, `${name}[${index}].`), index);
      } catch (error) {
        failedItems.push(() => own.stepsFor(error));
        throw error;
      }
    });
    outcome.catch((error: unknown) => blame.mapFailed([name, ...failedItems.flatMap((steps) => steps())], error));
    return outcome;
  }

  const { id, attachments } = replay.context;
  return {
    ...scopeOf(replay.context),
    id,
    attachments,
    step: (given, run, options = {}) =>
      named(given, (name) =>
        reach({
          name,
          kind: 'step',
          tool: () => functionStep(name, asStep(replay, run), options),
          input: noInput,
        }),
      ),
    call: (given, tool, input) =>
      named(given, (name) =>
        reach({
          name,
          kind: 'call',
          tool: () => checkedTool(name, tool),
          input: () => toStorable(input ?? {}, `The input of the step "${name}"`),
        }),
      ),
    ask: (given, question) =>
      named(given, (name) => {
        const asked = typeof question === 'string' ? { message: question } : question;
        return reach({
          name,
          kind: 'ask',
          tool: () => questionStep(name, asked),
          input: () => ({ message: asked.message }),
        });
      }),
    sleep: (given, time) =>
      named(given, (name) => {
        const input = (): Json => (time instanceof Date ? { until: time.toISOString() } : { ms: time });
        return reach({ name, kind: 'sleep', tool: () => sleepStep(name, time), input });
      }),
    map: (given, items, run, options = {}) => named(given, (name) => map(name, items, run as RunItem, options)),
  };
}
