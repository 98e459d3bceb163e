import type { Tool } from './tool.ts';

/** By the function and not the tool, since a wrapper that copies a tool's fields may act before it calls that. */
const savingFirst = new WeakSet<object>();

/** Promises that a new call of this tool acts only after a save of its own has been stored. */
export function markSavesFirst(tool: Tool): void {
  // oxlint-disable-next-line typescript/unbound-method
  savingFirst.add(tool.call);
}

export function savesFirst(tool: Tool): boolean {
  // oxlint-disable-next-line typescript/unbound-method
  return savingFirst.has(tool.call);
}
