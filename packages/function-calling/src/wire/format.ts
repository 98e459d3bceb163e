import type { ModelDelta, ModelRequest } from '@ferrule/core';
import { asArray, asObject, mergePatch, withoutUndefined, type JsonObject } from '../json.ts';
import type { ConversionOptions } from '../options.ts';
import type { Abilities, Plan } from './plan.ts';
import type { RawReply } from './reply.ts';

export type Emit = (delta: ModelDelta) => void;

/** Builds one reply, from a stream's events or from a whole body. Any method may throw a `FerruleError`. */
export interface Reader {
  event(event: unknown): void;
  whole(body: unknown): void;
  end(): RawReply;
  /** Takes an error body that is really a reply, and says whether it was one. */
  salvage?(body: unknown): boolean;
}

/** A provider's wire format. It does no I/O. */
export interface Format {
  abilities(request: ModelRequest, options: ConversionOptions): Abilities;
  body(plan: Plan): object;
  /** What is added to the body to ask for a stream. */
  streamFields?(plan: Plan): object;
  /** The body as the vendor's SDK takes it, where that differs. */
  forSdk?(body: Record<string, unknown>, plan: Plan): object;
  reader(emit: Emit, plan: Plan): Reader;
}

/** Server tools, such as web search, join the caller's tools. */
function withToolsJoined(holder: unknown, patch: unknown): unknown {
  const { tools } = asObject(patch);
  return Array.isArray(tools) ? { ...asObject(patch), tools: [...asArray(asObject(holder).tools), ...tools] } : patch;
}

function patched(body: Record<string, unknown>, patch: JsonObject = {}): Record<string, unknown> {
  // Bedrock keeps its tools under `toolConfig`.
  const toolConfig = withToolsJoined(body.toolConfig, patch.toolConfig);
  return mergePatch(body, withToolsJoined(body, { ...patch, toolConfig })) as Record<string, unknown>;
}

export function bodyOf(format: Format, plan: Plan, stream: boolean): Record<string, unknown> {
  const body = withoutUndefined({ ...format.body(plan), ...(stream && format.streamFields?.(plan)) });
  return patched(patched(body, plan.options.providerOptions), plan.request.providerOptions?.[plan.provider]);
}
