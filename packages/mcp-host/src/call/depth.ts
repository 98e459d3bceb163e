// How a cycle of agents that are joined by MCP ends. `@ferrule/serve` is the other side; other servers ignore the keys.
import { FerruleError, textOf, type CallContext, type Result } from '@ferrule/core';
import { isObject, type Fields } from '../util.ts';

export function depthMeta({ depthLeft }: CallContext): Fields {
  return depthLeft === undefined ? {} : { 'ferrule/depthLeft': depthLeft };
}

/** Inside an agent it is thrown, so that no model on the way up tries again. */
export function throwIfTooDeep({ _meta }: Fields, { isError, content }: Result, { depthLeft }: CallContext): void {
  if (isError && depthLeft !== undefined && isObject(_meta) && _meta['ferrule/code'] === 'too-deep')
    throw new FerruleError('too-deep', textOf(content));
}
