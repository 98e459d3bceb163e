// How an outcome of the tool ends a turn.
import { QUESTIONS_EXTENSION, TOOL_EXTENSION, toPart, type Metadata, type ToolExtension } from '@ferrule/a2a-protocol';
import type { Turn } from '@ferrule/a2a-server';
import type { Json, Result } from '@ferrule/core';
import { questionParts } from '../a2a/questions.ts';
import { accountOf } from './account.ts';
import { RESULT_ARTIFACT } from './relay.ts';
import type { Slot } from './slot.ts';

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
  slot: Slot,
  reason: string,
  how: { runOnCancel?: boolean; code?: string },
): Promise<void> {
  const { parts, metadata } = accountOf(slot, how.code === undefined ? {} : { code: how.code });
  return turn.fail([{ text: reason }, ...parts], { metadata, state: slot as Json, runOnCancel: how.runOnCancel });
}

export async function complete(
  turn: Turn<Json>,
  slot: Slot,
  { content, usage = slot.usage, note, cancelPending }: Result,
): Promise<void> {
  const words = content.filter(({ type }) => type !== 'file').map(toPart);
  const files = content.filter(({ type }) => type === 'file').map(toPart);
  if (words.length > 0) await turn.artifact({ artifactId: RESULT_ARTIFACT, parts: words }, { lastChunk: true });
  for (const [index, file] of files.entries()) {
    const name = file.filename ? { name: file.filename } : {};
    await turn.artifact({ artifactId: `file-${index + 1}`, ...name, parts: [file] }, { lastChunk: true });
  }
  const status = { ...(usage && { usage }), ...(note && { note }) };
  // Later turns need the trail alone, so the tool's state is dropped unless a cancel is still owed for it.
  const state = (cancelPending ? slot : { ...slot, run: undefined, input: null }) as Json;
  const leavesNothing = turn.state === undefined && !cancelPending && (slot.trail?.[0]?.length ?? 0) <= 1;
  return turn.complete(undefined, {
    ...((usage || note) && { metadata: metadataOf(status) }),
    ...(!leavesNothing && { state }),
    runOnCancel: cancelPending,
  });
}

/** With `wakeAt`, the task may also go on unanswered, which a parent learns by polling. */
export function ask(turn: Turn<Json>, slot: Slot, wakeAt: Date | undefined): Promise<void> {
  const waiting = wakeAt && { metadata: metadataOf({ waiting: { until: wakeAt.toISOString() } }) };
  const message = { parts: questionParts(slot.questions), extensions: [QUESTIONS_EXTENSION], ...waiting };
  const end = slot.questions.every(({ kind }) => kind === 'auth') ? turn.requireAuth : turn.ask;
  return end(message, slot as Json, wakeAt && { wakeAt });
}

export function sleep(turn: Turn<Json>, slot: Slot, wakeAt: Date): Promise<void> {
  const until = wakeAt.toISOString();
  const metadata = metadataOf({ waiting: { until } });
  const content = { parts: [{ text: `Waiting. The work goes on by itself at ${until}.` }], metadata };
  return turn.sleep!(wakeAt, slot as Json, { content, metadata });
}
