import type { CallContext, Scope } from './tool.ts';

/**
 * The context for a call made on behalf of another. The state is never inherited.
 * With an `id` of its own the call is a child, which has no history; without one it is the same call, wrapped.
 */
export function childContext(parent: CallContext, changes: Partial<CallContext> = {}): CallContext {
  const isChild = changes.id !== undefined && changes.id !== parent.id;
  if (!isChild) return { ...parent, state: undefined, ...changes };
  return { ...parent, state: undefined, history: [], steering: undefined, toolChanges: undefined, ...changes };
}

/** The scope alone, without the rest of a context or of a run's options. */
export function scopeOf({ caller, conversationId, tenant, endUser, app }: Scope): Scope {
  return {
    caller,
    conversationId,
    ...(tenant !== undefined && { tenant }),
    ...(endUser !== undefined && { endUser }),
    ...(app !== undefined && { app }),
  };
}
