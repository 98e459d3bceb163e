import { FerruleError, scopeOf, type Json, type Tool } from '@ferrule/core';
import type { Flow, StepContext } from './flow.ts';
import { toStorable } from './json.ts';
import { mapItems, reachMap } from './map.ts';
import { never, type Replay } from './replay.ts';
import { functionStep, questionStep, sleepStep } from './step-tools.ts';

const noInput = (): Json => ({});

/** The replays whose step functions are running at this instant, up to their first `await`. */
const insideStep = new WeakSet<Replay>();

function asStep(replay: Replay, run: (context: StepContext) => unknown): typeof run {
  if (typeof run !== 'function') return run;
  return (context) => {
    insideStep.add(replay);
    try {
      return run(context);
    } finally {
      insideStep.delete(replay);
    }
  };
}

function checkedTool(name: string, tool: Tool): Tool {
  if (typeof tool?.call === 'function' && typeof tool.name === 'string') return tool;
  throw new FerruleError('invalid-option', `The step "${name}" needs a tool to call. Is an await missing?`);
}

/** The function's view of a replay. `prefix` puts the names of one item of a `map` apart from the others'. */
export function createFlow(replay: Replay, prefix = ''): Flow {
  /** A misuse ends the run, since a `catch` that is meant for a failed step would hide it. */
  function named<Value>(given: string, reach: (name: string) => Promise<unknown>): Promise<Value> {
    try {
      if (typeof given !== 'string' || given === '')
        throw new FerruleError('invalid-option', 'A step needs a name as its first argument.');
      if (insideStep.has(replay))
        throw new FerruleError(
          'invalid-option',
          `The step "${given}" stands inside another step. Move it out, into the workflow's function.`,
        );
      const outcome = reach(prefix + given);
      // A step may fail before the function gets to await it.
      outcome.catch(() => {});
      return outcome as Promise<Value>;
    } catch (error) {
      replay.misuse.resolve({ error });
      return never();
    }
  }

  const { id, attachments } = replay.context;
  return {
    ...scopeOf(replay.context),
    id,
    attachments,
    step: (given, run, options = {}) =>
      named(given, (name) =>
        replay.reach({
          name,
          kind: 'step',
          tool: () => functionStep(name, asStep(replay, run), options),
          input: noInput,
        }),
      ),
    call: (given, tool, input) =>
      named(given, (name) =>
        replay.reach({
          name,
          kind: 'call',
          tool: () => checkedTool(name, tool),
          input: () => toStorable(input ?? {}, `The input of the step "${name}"`),
        }),
      ),
    ask: (given, question) =>
      named(given, (name) => {
        const asked = typeof question === 'string' ? { message: question } : question;
        return replay.reach({
          name,
          kind: 'ask',
          tool: () => questionStep(name, asked),
          input: () => ({ message: asked.message }),
        });
      }),
    sleep: (given, time) =>
      named(given, (name) => {
        const input = (): Json => (time instanceof Date ? { until: time.toISOString() } : { ms: time });
        return replay.reach({ name, kind: 'sleep', tool: () => sleepStep(name, time), input });
      }),
    map: (given, items, run, options = {}) =>
      named(given, (name) =>
        mapItems(replay, reachMap(replay, name, items, options), options, (item, index) =>
          run(item as never, createFlow(replay, `${name}[${index}].`), index),
        ),
      ),
  };
}
