import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { A2AClientError, type A2AClient } from '@ferrule/a2a-client';
import { isSettled, isTerminal, type Message, type StreamResponse, type Task } from '@ferrule/a2a-protocol';
import { FerruleError } from '@ferrule/core';
import type { Exchange } from './exchange.ts';
import type { Journal } from './journal.ts';

const SYNC_MS = 5000;
const UNANSWERED = 'It is not known whether the agent got this message. It was not sent again.';

export type Outgoing = Pick<Message, 'parts' | 'contextId' | 'metadata'> & { exchangeId?: string };

/** Sends messages and follows their tasks into the journal, whether or not a page is open. */
export class Tasks {
  readonly #client: A2AClient;
  readonly #journal: Journal;
  readonly #stop = new AbortController();
  readonly #following = new Map<string, AbortController>();

  constructor(client: A2AClient, journal: Journal) {
    this.#client = client;
    this.#journal = journal;
    for (const { id, task, messages, problem } of journal.exchanges.values())
      if (!task && messages.length === 1 && !problem) journal.add(id, { type: 'problem', text: UNANSWERED });
    void this.#keepInStep();
  }

  /** Resolves once the agent has taken the message. */
  async send({ exchangeId, ...content }: Outgoing): Promise<string> {
    const task = exchangeId === undefined ? undefined : this.#taskOf(exchangeId);
    if (task && !isSettled(task.status.state))
      throw new FerruleError('invalid-option', 'The task is at work, and is not waiting for an answer.');
    const ids = task && { taskId: task.id, contextId: task.contextId };
    const message: Message = { ...content, ...ids, messageId: randomUUID(), role: 'ROLE_USER' };
    const id = exchangeId ?? message.messageId;
    this.#journal.add(id, { type: 'sent', message });
    await new Promise<void>((resolve, reject) => {
      this.#follow(id, (signal) => this.#client.stream(message, { signal }), resolve).then(resolve, (error: Error) => {
        const wasRefused = error instanceof A2AClientError && error.outcome !== 'unknown';
        this.#journal.add(id, {
          type: 'problem',
          text: error.message,
          ...(wasRefused && { refused: message.messageId }),
        });
        if (wasRefused) reject(error);
        else resolve();
      });
    });
    return id;
  }

  async cancel(exchangeId: string): Promise<void> {
    const taskId = this.#taskOf(exchangeId).id;
    this.#journal.add(exchangeId, { type: 'cancel', taskId });
    this.#record(exchangeId, await this.#client.cancelTask(taskId));
  }

  close(): void {
    this.#stop.abort();
  }

  #taskOf(exchangeId: string): Task {
    const task = this.#journal.exchanges.get(exchangeId)?.task;
    if (!task) throw new FerruleError('invalid-option', 'There is no such task.');
    return task;
  }

  #record(id: string, task: Task): void {
    const known = this.#journal.exchanges.get(id);
    if (this.#stop.signal.aborted || (!known?.problem && isDeepStrictEqual(known?.task?.status, task.status))) return;
    this.#journal.add(id, { type: 'received', event: { task } });
  }

  async #follow(
    id: string,
    open: (signal: AbortSignal) => AsyncIterable<StreamResponse>,
    onEvent?: () => void,
  ): Promise<void> {
    this.#following.get(id)?.abort();
    const own = new AbortController();
    this.#following.set(id, own);
    const signal = AbortSignal.any([own.signal, this.#stop.signal]);
    try {
      for await (const event of open(signal)) {
        if (signal.aborted) return;
        this.#journal.add(id, { type: 'received', event });
        onEvent?.();
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (this.#following.get(id) === own) this.#following.delete(id);
    }
  }

  async #rejoin(exchange: Exchange): Promise<void> {
    const { id, task, isGone, entries } = exchange;
    if (!task || isGone || isTerminal(task.status.state) || this.#following.has(id)) return;
    const seen = entries.length;
    try {
      const now = await this.#client.getTask(task.id, { signal: this.#stop.signal });
      // An answer went out meanwhile, so this snapshot may be stale.
      if (entries.length > seen || this.#following.has(id)) return;
      this.#record(id, now);
      if (!isSettled(now.status.state)) await this.#follow(id, (signal) => this.#client.subscribe(task.id, { signal }));
    } catch (error) {
      const { reason, message } = error as A2AClientError;
      // A task that ended before the subscription is read at the next round.
      if (this.#stop.signal.aborted || reason === 'UNSUPPORTED_OPERATION') return;
      const isFinal = reason === 'TASK_NOT_FOUND';
      const text = isFinal ? 'The agent no longer knows this task.' : message;
      if (text !== exchange.problem) this.#journal.add(id, { type: 'problem', text, isFinal });
    }
  }

  /** Takes in open tasks that began elsewhere, and tasks whose first event was lost. */
  async #adopt(): Promise<void> {
    // Older agents cannot list their tasks.
    const listed = await this.#client
      .listTasks({ pageSize: 50, includeArtifacts: true }, { signal: this.#stop.signal })
      .catch(() => undefined);
    const { exchanges } = this.#journal;
    const known = new Set([...exchanges.values()].map(({ task }) => task?.id));
    for (const task of listed?.tasks.toReversed() ?? []) {
      if (known.has(task.id)) continue;
      const own = exchanges.get(task.history?.[0]?.messageId ?? '');
      if (own && !own.task) {
        if (!this.#following.has(own.id)) this.#record(own.id, task);
      } else if (!isTerminal(task.status.state) && !this.#awaitsTask()) this.#record(`task:${task.id}`, task);
    }
  }

  #awaitsTask(): boolean {
    return [...this.#following.keys()].some((id) => !this.#journal.exchanges.get(id)?.task);
  }

  async #keepInStep(): Promise<void> {
    const { signal } = this.#stop;
    while (!signal.aborted) {
      for (const exchange of this.#journal.exchanges.values()) void this.#rejoin(exchange);
      await this.#adopt();
      await sleep(SYNC_MS, undefined, { signal }).catch(() => {});
    }
  }
}
