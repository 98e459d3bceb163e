import { readState, type Json, type Question, type Usage } from '@ferrule/core';
import type { Addressed } from '../approvers/postings.ts';
import type { PageTool } from './page-tools.ts';
import type { SetAside } from './set-aside.ts';
import type { TrailEntry } from './trail.ts';

export const FORMAT: { format: string; version: number } = { format: 'serve', version: 2 };

/** A task's private state. No caller ever sees it. */
export type PrivateState = typeof FORMAT & {
  tool: string;
  input: Json;
  depthLeft?: number;
  endUser?: string;
  /** The caller's, so that an operator's retry or cancel runs as them. */
  claims?: Json;
  /** The files stay in the task's messages, so that each save does not copy them. */
  hasFiles: boolean;
  /** The tools that the caller's page runs. */
  pageTools?: PageTool[];
  /** The task replaces one that had run tools, so nothing runs without an approval. */
  asksFirst?: boolean;
  /** The tool's state. */
  run?: Json;
  /** The caller's open questions. They stay until the turn ends, so a repeated turn reads its message the same way. */
  questions: Question[];
  /** A woken turn changed them, so a message that came meanwhile was written for other questions. */
  changedByWakeUp?: boolean;
  /** The codes of the latest closed questions, which tell a late answer from a mistyped one. */
  closedCodes: string[];
  /** The open questions for audiences. */
  addressed?: Addressed[];
  /** Questions that left the task's view unanswered, and the answers that came for them all the same. */
  setAside?: SetAside[];
  /** The audiences that the task's status names, those of agents below included. */
  awaiting?: string[];
  /** The inbox ids for which `notify` has not succeeded yet, and how often it has failed. */
  unnotified?: string[];
  notifyFailures?: number;
  /** How much of the task's mail earlier turns have dealt with. */
  mailRead?: number;
  /** The real cause of a failure, for the operator. */
  error?: string;
  /** In a retry: the failed task, the id that the run keeps, and how many retries there have been. */
  retryOf?: string;
  runId?: string;
  retries?: number;
  /** In pages. Version 1 has none. */
  trail?: TrailEntry[][];
  usage?: Usage;
};

export function readPrivateState(state: Json | undefined): PrivateState | undefined {
  const privateState = readState<PrivateState>(state, FORMAT);
  return privateState && { ...privateState, ...FORMAT };
}

/** For a task that may be another program's, or a later release's. */
export function privateStateIfKnown(state: Json | undefined): PrivateState | undefined {
  const { format, version = Infinity } = (state ?? {}) as Partial<PrivateState>;
  return format === FORMAT.format && version <= FORMAT.version ? readPrivateState(state) : undefined;
}
