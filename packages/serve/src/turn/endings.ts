// How an outcome of the tool ends a turn.
import { QUESTIONS_EXTENSION, TOOL_EXTENSION, toPart, type Metadata, type ToolExtension } from '@ferrule/a2a-protocol';
import type { MailOptions, Turn } from '@ferrule/a2a-server';
import type { Json, Result } from '@ferrule/core';
import { questionParts } from '../message/questions.ts';
import { accountOf } from './account.ts';
import type { PrivateState } from './private-state.ts';
import { RESULT_ARTIFACT } from './relay.ts';

/** The latest time that a `Date` holds, which stands for a wait with no end. */
const LATEST_TIME_MS = 8.64e15;

export function timeAfter(ms: number): Date {
  return new Date(Math.min(Date.now() + Math.max(0, Math.ceil(ms)), LATEST_TIME_MS));
}

function metadataOf(status: ToolExtension['status']): Metadata {
  return { [TOOL_EXTENSION]: status };
}

export function fail(
  turn: Turn<Json>,
  privateState: PrivateState,
  reason: string,
  how: { runOnCancel?: boolean; code?: string },
): Promise<void> {
  const { parts, metadata } = accountOf(privateState, how.code === undefined ? {} : { code: how.code });
  return turn.fail([{ text: reason }, ...parts], {
    metadata,
    state: privateState as Json,
    runOnCancel: how.runOnCancel,
  });
}

export async function complete(
  turn: Turn<Json>,
  privateState: PrivateState,
  { content, usage = privateState.usage, note, cancelPending }: Result,
  { mailSeen, reply }: { mailSeen: number | undefined; reply?: number },
): Promise<void> {
  const words = content.filter(({ type }) => type !== 'file').map(toPart);
  const files = content.filter(({ type }) => type === 'file').map(toPart);
  const mark = reply !== undefined && { metadata: metadataOf({ reply }) };
  if (words.length > 0)
    await turn.artifact({ artifactId: RESULT_ARTIFACT, parts: words }, { lastChunk: true, ...mark });
  for (const [index, file] of files.entries()) {
    const name = file.filename ? { name: file.filename } : {};
    await turn.artifact({ artifactId: `file-${index + 1}`, ...name, parts: [file] }, { lastChunk: true });
  }
  const status = { ...(usage && { usage }), ...(note && { note }) };
  // Later turns need the trail alone, so the tool's state is dropped unless a cancel is still owed for it.
  const state = (
    cancelPending ? privateState : { ...privateState, run: undefined, input: null, claims: undefined }
  ) as Json;
  const leavesNothing = turn.state === undefined && !cancelPending && (privateState.trail?.[0]?.length ?? 0) <= 1;
  return turn.complete(undefined, {
    ...((usage || note) && { metadata: metadataOf(status) }),
    ...(!leavesNothing && { state }),
    runOnCancel: cancelPending,
    mailSeen,
  });
}

/** How a task that stays open goes on. */
export interface Wait {
  /** Until the task may go on unanswered, which a parent learns by polling. */
  goesOnInMs: number | undefined;
  /** Until its next turn, which may be sooner and only for the server's own ends. */
  wakesInMs: number | undefined;
  mail: MailOptions;
}

function waitingOf(
  { awaiting = [] }: PrivateState,
  { goesOnInMs }: Wait,
): NonNullable<ToolExtension['status']['waiting']> | undefined {
  if (goesOnInMs === undefined && awaiting.length === 0) return undefined;
  return {
    ...(goesOnInMs !== undefined && { until: timeAfter(goesOnInMs).toISOString() }),
    ...(awaiting.length > 0 && { audiences: awaiting }),
  };
}

/** A reply brings a wake-up forward, so a task with postings always has one. */
function wakeAtOf({ addressed = [] }: PrivateState, { wakesInMs }: Wait): Date | undefined {
  return wakesInMs === undefined && addressed.length === 0 ? undefined : timeAfter(wakesInMs ?? Infinity);
}

/** Shows the caller's own questions, and only those. */
export function ask(turn: Turn<Json>, privateState: PrivateState, wait: Wait): Promise<void> {
  const waiting = waitingOf(privateState, wait);
  const message = {
    parts: questionParts(privateState.questions),
    extensions: [QUESTIONS_EXTENSION],
    ...(waiting && { metadata: metadataOf({ waiting }) }),
  };
  const end = privateState.questions.every(({ kind }) => kind === 'auth') ? turn.requireAuth : turn.ask;
  return end(message, privateState as Json, { ...wait.mail, wakeAt: wakeAtOf(privateState, wait) });
}

/** A2A 1.0.1 §7.6: the task waits for an authorisation that comes from elsewhere, and then goes on by itself. */
export function awaitDecision(turn: Turn<Json>, privateState: PrivateState, wait: Wait): Promise<void> {
  const text = `Waiting for a decision by: ${privateState.awaiting?.join(', ')}. The work goes on by itself once it is made.`;
  const message = { parts: [{ text }], metadata: metadataOf({ waiting: waitingOf(privateState, wait) }) };
  return turn.requireAuth(message, privateState as Json, { ...wait.mail, wakeAt: wakeAtOf(privateState, wait) });
}

export function sleep(turn: Turn<Json>, privateState: PrivateState, wait: Wait): Promise<void> {
  const waiting = waitingOf(privateState, wait);
  const metadata = metadataOf({ waiting });
  const content = { parts: [{ text: `Waiting. The work goes on by itself at ${waiting?.until}.` }], metadata };
  return turn.sleep!(timeAfter(wait.wakesInMs ?? 0), privateState as Json, { ...wait.mail, content, metadata });
}

/** Leaves the task's status as it is. */
export function sleepInSilence(turn: Turn<Json>, privateState: PrivateState, wait: Wait): Promise<void> {
  return turn.sleep!(timeAfter(wait.wakesInMs ?? Infinity), privateState as Json, wait.mail);
}
