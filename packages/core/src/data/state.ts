import { FerruleError } from '../error.ts';
import { isObject, type Json } from './json.ts';

/** Stored state names its format and version, so that later releases can open it and earlier ones refuse it. */
export type Versioned = { format: string; version: number };

/** Returns undefined for no state, and refuses one of another format or a newer version. */
export function readState<State extends Versioned>(state: Json | undefined, known: Versioned): State | undefined {
  if (state === undefined) return undefined;
  if (!isObject(state) || state.format !== known.format || typeof state.version !== 'number') {
    throw new FerruleError(
      'invalid-state',
      `The saved state is not of the format "${known.format}". Was it saved by another tool?`,
    );
  }
  if (state.version > known.version) {
    throw new FerruleError(
      'invalid-state',
      `The saved state has version ${state.version} of "${known.format}", and this release reads up to ${known.version}. Upgrade Ferrule.`,
    );
  }
  return state as unknown as State;
}
