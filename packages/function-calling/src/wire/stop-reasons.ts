// What each vendor's stop reasons mean. The vendors' types keep the tables complete.
import type { BetaStopReason } from '@anthropic-ai/sdk/resources/beta/messages';
import type { StopReason } from '@anthropic-ai/sdk/resources/messages';
import type { StopReason as BedrockStopReason } from '@aws-sdk/client-bedrock-runtime';
import type { FinishReason } from '@google/genai';
import { lookUp, type Ending } from './ending.ts';

export const ANTHROPIC_ENDINGS: Record<StopReason | BetaStopReason, Ending> = {
  end_turn: 'stop',
  stop_sequence: 'stop',
  tool_use: 'stop',
  max_tokens: 'length',
  model_context_window_exceeded: 'length',
  pause_turn: 'paused',
  compaction: 'paused',
  refusal: 'blocked',
  schema_enforcement_failed: 'malformed',
  server_timeout: 'unfinished',
};

export const GEMINI_ENDINGS: Record<`${FinishReason}`, Ending> = {
  STOP: 'stop',
  MAX_TOKENS: 'length',
  CONTINUATION: 'paused',
  SAFETY: 'blocked',
  RECITATION: 'blocked',
  LANGUAGE: 'blocked',
  BLOCKLIST: 'blocked',
  PROHIBITED_CONTENT: 'blocked',
  SPII: 'blocked',
  IMAGE_SAFETY: 'blocked',
  IMAGE_PROHIBITED_CONTENT: 'blocked',
  IMAGE_RECITATION: 'blocked',
  ESCALATION: 'blocked',
  PUP_LIMITED_DISABLED: 'blocked',
  MODEL_ARMOR: 'blocked',
  MALFORMED_FUNCTION_CALL: 'malformed',
  MALFORMED_RESPONSE: 'malformed',
  UNEXPECTED_TOOL_CALL: 'malformed',
  TOO_MANY_TOOL_CALLS: 'malformed',
  OTHER: 'unfinished',
  IMAGE_OTHER: 'unfinished',
  NO_IMAGE: 'unfinished',
  MISSING_THOUGHT_SIGNATURE: 'unfinished',
  FINISH_REASON_UNSPECIFIED: 'unfinished',
};

// Claude's own reasons pass through too.
export const BEDROCK_ENDINGS: Record<BedrockStopReason | 'refusal' | 'pause_turn', Ending> = {
  end_turn: 'stop',
  tool_use: 'stop',
  stop_sequence: 'stop',
  max_tokens: 'length',
  model_context_window_exceeded: 'length',
  pause_turn: 'paused',
  guardrail_intervened: 'blocked',
  content_filtered: 'blocked',
  refusal: 'blocked',
  malformed_model_output: 'malformed',
  malformed_tool_use: 'malformed',
};

/**
 * The meaning of a vendor's own reason that a gateway passes on, in any letter case. Only the vendor's own adapter can
 * resume a paused reply, and "other" says nothing about who stopped or why.
 */
export function relayedEnding(reason: unknown): Ending | undefined {
  if (typeof reason !== 'string' || /^other$/i.test(reason)) return undefined;
  const ending =
    lookUp(ANTHROPIC_ENDINGS, reason.toLowerCase()) ??
    lookUp(BEDROCK_ENDINGS, reason.toLowerCase()) ??
    lookUp(GEMINI_ENDINGS, reason.toUpperCase());
  return ending === 'paused' ? 'unfinished' : ending;
}
