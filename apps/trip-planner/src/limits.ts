import type { AgentLimits, AgentOptions } from '@ferrule/agent';

/** A plan takes two or three steps. The time is enough for a small model on a laptop's processor. */
export const LIMITS: AgentLimits = { steps: 6, repeats: 1, timeMs: 10 * 60_000 };

export const MODEL_OPTIONS: AgentOptions['modelOptions'] = { maxOutputTokens: 4000, parallelToolCalls: false };
