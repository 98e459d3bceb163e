import type { ModelDelta, ModelRequest } from '@ferrule/core';
import { mergePatch } from '../json.ts';
import type { ConversionOptions } from '../options.ts';
import type { Abilities, Plan } from './plan.ts';
import type { Draft } from './reply.ts';

export type Emit = (delta: ModelDelta) => void;

/** Builds one reply, from a stream's events or from a whole body. Any method may throw a `FerruleError`. */
export interface Reader {
  event(event: unknown): void;
  whole(body: unknown): void;
  end(): Draft;
  /** Takes an error body that is really a reply, and says whether it was one. */
  salvage?(body: unknown): boolean;
}

/** A provider's wire format. It does no I/O. */
export interface Format {
  abilities(request: ModelRequest, options: ConversionOptions): Abilities;
  body(plan: Plan): object;
  /** What is added to the body to ask for a stream. */
  streamFields?(plan: Plan): object;
  reader(emit: Emit, plan: Plan): Reader;
}

export function bodyOf(format: Format, plan: Plan, stream: boolean): Record<string, unknown> {
  const body = { ...format.body(plan), ...(stream && format.streamFields?.(plan)) };
  const patches = [plan.options.providerOptions, plan.request.providerOptions?.[plan.provider]];
  return patches.reduce<unknown>((all, patch) => mergePatch(all, patch ?? {}), body) as Record<string, unknown>;
}
