import {
  isSettled,
  isTerminal,
  TaskFold,
  TOOL_EXTENSION,
  type Part,
  type StreamResponse,
  type Task,
  type TaskArtifactUpdateEvent,
  type ToolExtension,
} from '@ferrule/a2a-protocol';
import type { CallContext, RunEvent } from '@ferrule/core';
import { A2AClientError } from '../error.ts';
import { Follower } from '../follow.ts';
import { sleep } from '../sleep.ts';
import { isThought } from './adk.ts';
import type { Arrival } from './deliver.ts';
import { whileInReach } from './reach.ts';
import type { Remote } from './remote.ts';
import { wakingTimeOf } from './waiting.ts';

/** How long an answered question may still show as the status before it counts as asked again. */
const STALE_STATUS_MS = 10_000;
const STALE_POLL_MS = 250;

export function statusKey({ status }: Task): string | undefined {
  return status.message?.messageId ?? status.timestamp;
}

function relayText(parts: Part[] | undefined, context: CallContext, toEvent: (text: string) => RunEvent): void {
  for (const part of parts ?? []) {
    if (part.text) context.emit(isThought(part) ? { type: 'reasoning-delta', text: part.text } : toEvent(part.text));
  }
}

/** An agent takes back what it has streamed by replacing it with nothing, as when another model answers in its place. */
function isEmptied({ append, lastChunk, artifact }: TaskArtifactUpdateEvent): boolean {
  return !append && !lastChunk && artifact.parts.length === 1 && artifact.parts[0]!.text === '';
}

/** Passes on what the agent shares. Its paths begin with its own name, which the caller adds again. */
function relay({ statusUpdate, artifactUpdate }: StreamResponse, context: CallContext): void {
  const event = (statusUpdate?.metadata?.[TOOL_EXTENSION] as ToolExtension['status'] | undefined)?.event;
  if (event && Array.isArray(event.path)) {
    const { path, callId, ...rest } = event;
    // Usage is counted once, from the total that comes with the result.
    if (event.type !== 'usage')
      context.emit((path.length > 1 ? { ...rest, callId, path: path.slice(1).map(String) } : rest) as RunEvent);
  } else if (statusUpdate?.status.state === 'TASK_STATE_WORKING') {
    relayText(statusUpdate.status.message?.parts, context, (message) => ({ type: 'progress', message }));
  } else if (artifactUpdate && isEmptied(artifactUpdate)) {
    context.emit({ type: 'reset', text: '' });
  } else if (artifactUpdate && (artifactUpdate.append || !artifactUpdate.lastChunk)) {
    relayText(artifactUpdate.artifact.parts, context, (text) => ({ type: 'text-delta', text }));
  }
}

export interface Target {
  taskId: string;
  arrival?: Arrival;
  /** The key of the status whose questions have just been answered. */
  answered?: string;
  signal: AbortSignal;
}

/** Waits until the task ends, asks or sleeps. Throws once the agent has been out of reach for too long. */
export function awaitTask(remote: Remote, target: Target, context: CallContext): Promise<Task> {
  const { taskId, arrival, answered, signal } = target;
  const fold = new TaskFold();
  const began = Date.now();

  function isAtRest(task: Task): boolean {
    if (isTerminal(task.status.state)) return true;
    const isStale = answered !== undefined && statusKey(task) === answered && Date.now() - began < STALE_STATUS_MS;
    return !isStale && (isSettled(task.status.state) || wakingTimeOf(task) !== undefined);
  }

  async function* events(): AsyncGenerator<StreamResponse> {
    if (arrival) yield arrival.first;
    if (arrival?.rest) yield* arrival.rest;
    // A follower stops at any pause, also at one that has been answered and still shows.
    for (; ; await sleep(STALE_POLL_MS, signal)) yield* new Follower(remote.session, {}, { signal }).catchUp(taskId);
  }

  async function work(heard: () => void): Promise<Task> {
    try {
      for await (const event of events()) {
        heard();
        fold.apply(event);
        relay(event, context);
        if (fold.task && isAtRest(fold.task)) break;
      }
      return fold.task!;
    } catch (error) {
      // A follower reports any failure as lost touch. What the agent said is the cause.
      throw error instanceof A2AClientError && error.cause instanceof A2AClientError ? error.cause : error;
    }
  }

  async function probe(deadline: AbortSignal): Promise<Task | undefined> {
    const task = await remote.client.getTask({ id: taskId, historyLength: 0 }, { signal: deadline });
    return isAtRest(task) ? task : undefined;
  }

  return whileInReach(remote, { work, probe });
}
