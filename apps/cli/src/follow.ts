import { setTimeout } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { A2AClientError, type A2AClient } from '@ferrule/a2a-client';
import { isTerminal, type StreamResponse, type TaskStatus } from '@ferrule/a2a-protocol';
import { asksCaller, waitsByItself } from './waiting.ts';

const POLL_MS = 500;
const RECONNECT_MS = 2000;

const isAtRest = (status: TaskStatus): boolean => isTerminal(status.state) || asksCaller(status);

/** A refusal is the agent's own word, also when the client reports it as the cause of lost touch. */
function isOutOfReach(error: unknown): boolean {
  if (!(error instanceof A2AClientError)) return false;
  const { outcome, retryable } = error.cause instanceof A2AClientError ? error.cause : error;
  return outcome !== 'refused' || retryable;
}

async function* subscription(client: A2AClient, id: string, signal: AbortSignal): AsyncGenerator<StreamResponse, void> {
  try {
    yield* client.subscribe(id, { signal });
  } catch (error) {
    if (!(error instanceof A2AClientError) || error.reason !== 'UNSUPPORTED_OPERATION') throw error;
    // Either the task has ended, or the agent streams only in reply to a message.
    for (let last; ; await setTimeout(POLL_MS, undefined, { signal })) {
      const task = await client.getTask(id, { signal });
      if (!isDeepStrictEqual(task, last)) yield { task };
      last = task;
    }
  }
}

/** A task's events from now on, until it ends or asks its caller. A wait may take days, so it outlasts the agent's restarts. */
export async function* eventsOf(
  client: A2AClient,
  id: string,
  signal: AbortSignal,
  lastSeen?: TaskStatus,
): AsyncGenerator<StreamResponse, void> {
  let status = lastSeen;
  for (; ; await setTimeout(RECONNECT_MS, undefined, { signal })) {
    try {
      for await (const event of subscription(client, id, signal)) {
        yield event;
        status = (event.task ?? event.statusUpdate)?.status ?? status;
        if (status && isAtRest(status)) return;
      }
    } catch (error) {
      if (!status || !waitsByItself(status) || !isOutOfReach(error)) throw error;
    }
  }
}

/** The events of a message's stream. Once its task waits, a subscription takes over, since that is opened again as needed. */
export async function* throughWaits(
  client: A2AClient,
  stream: AsyncIterable<StreamResponse>,
  signal: AbortSignal,
): AsyncGenerator<StreamResponse, void> {
  let wait: StreamResponse['statusUpdate'];
  for await (const event of stream) {
    yield event;
    if (!event.statusUpdate || !waitsByItself(event.statusUpdate.status)) continue;
    wait = event.statusUpdate;
    break;
  }
  if (wait) yield* eventsOf(client, wait.taskId, signal, wait.status);
}
