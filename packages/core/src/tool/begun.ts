import { isObject, type Json } from '../data/json.ts';

/** Whether a call with this saved state may have done something. One that only waited to start has not. @internal */
export function hasBegun(state: Json | undefined): boolean {
  if (!isObject(state)) return state !== undefined;
  if (state.format === 'approval') return hasBegun(state.inner);
  return !(state.format === 'rounds' && state.untouched === true);
}

/** What to tell a model of a call that cannot go on. @internal */
export function fateOf(state: Json | undefined): string {
  return hasBegun(state)
    ? 'This call had begun, and may or may not have taken effect. Tell the user; do not call it again or try another way.'
    : 'This call did not run.';
}
