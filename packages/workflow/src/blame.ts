// Which failed steps an operator's retry runs again: those that ended the run, and none that the function got past.
import { StepError } from './step-error.ts';

/** The steps behind an error that a map threw, which stands for all of its failed items. */
const behindMapError = new WeakMap<object, string[]>();

function stepsBehind(error: unknown, seen = new Set<unknown>()): string[] {
  if (typeof error !== 'object' || error === null || seen.has(error)) return [];
  seen.add(error);
  const inner = [(error as Error).cause, ...(error instanceof AggregateError ? (error.errors as unknown[]) : [])];
  // The cause of a step's error is the tool's own, and may name a step of another workflow.
  const own = error instanceof StepError ? [error.step] : inner.flatMap((each) => stepsBehind(each, seen));
  return [...own, ...(behindMapError.get(error) ?? [])];
}

/** Follows one flow: the workflow's own, or an item's. */
export class Blame {
  /** The failures that it was given since it last reached a step. */
  #latest: string[][] = [];

  stepReached(): void {
    this.#latest = [];
  }

  stepFailed(name: string): void {
    this.#latest.push([name]);
  }

  mapFailed(steps: string[], error: unknown): void {
    this.#latest.push(steps);
    if (typeof error === 'object' && error !== null) behindMapError.set(error, steps);
  }

  /** For a flow that ended in failure: the steps that its error names, and those after which it only gave up. */
  stepsFor(error: unknown): string[] {
    return [...new Set([...stepsBehind(error), ...this.#latest.flat()])];
  }
}
