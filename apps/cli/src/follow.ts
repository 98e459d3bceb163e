import { setTimeout } from 'node:timers/promises';
import { A2AClientError, type A2AClient } from '@ferrule/a2a-client';
import { isTerminal, type StreamResponse, type TaskStatus } from '@ferrule/a2a-protocol';
import { asksCaller, waitsByItself } from './waiting.ts';

const RECONNECT_MS = 2000;

const isAtRest = (status: TaskStatus): boolean => isTerminal(status.state) || asksCaller(status);

/** A refusal is the agent's own word, also when the client reports it as the cause of lost touch. */
function isOutOfReach(error: unknown): boolean {
  if (!(error instanceof A2AClientError)) return false;
  const { outcome, retryable } = error.cause instanceof A2AClientError ? error.cause : error;
  return outcome !== 'refused' || retryable;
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
      for await (const event of client.subscribe(id, { signal })) {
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
