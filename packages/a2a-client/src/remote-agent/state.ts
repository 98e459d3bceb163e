import type { Part } from '@ferrule/a2a-protocol';
import type { Answer, Json, Pause, Question } from '@ferrule/core';
import type { OpenCall } from './adk.ts';

export const FORMAT: { format: string; version: number } = { format: 'remote-agent', version: 1 };

export type State = typeof FORMAT & {
  /** The id of the first message. */
  requestId: string;
  /** Chosen by us, so that the task can be found when its id never reached us. */
  contextId?: string;
  taskId?: string;
  /** Digests of the files that earlier messages took along. */
  sentFiles?: string[];
  /** Saved before a message leaves, and until it is known to have arrived. The first one's parts come from the input. */
  sending?: {
    messageId: string;
    parts?: Pick<Part, keyof Part>[];
    /** The answers behind `parts`, when a value was left out of both. */
    redacted?: Record<string, Answer>;
    /** Digests of the attachments that go with it, so that saves do not copy them. */
    files?: string[];
    /** The state of the tool that sends it, which records whether it may have arrived. */
    delivery?: Json;
    /** The open question about whether it arrived. */
    doubtId?: string;
  };
  /** The remote task's open questions. `plain` marks one from an agent that asks in text only. */
  questions?: Question[];
  plain?: boolean;
  /** For an agent that asks by function calls. It takes their responses together, so early answers are held. */
  openCalls?: OpenCall[];
  heldAnswers?: Record<string, Answer>;
  /** Names the status that those questions came with, which some servers still report just after the answer. */
  askedIn?: string;
  /** How often the task has been found waiting in a row. Beside questions, it says that they may close by themselves. */
  polls?: number;
  /** What the person was asked when the agent could not be reached. */
  unreachable?: Question;
  /** Beside that question, it says that the request surely never left. */
  isUnsent?: boolean;
};

export function pause(state: State, questions: Question[], retryAfterMs?: number): Pause {
  return { type: 'pause', questions, state: state as Json, ...(retryAfterMs !== undefined && { retryAfterMs }) };
}
