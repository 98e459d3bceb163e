import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { A2AClientError, type A2AClient } from '@ferrule/a2a-client';
import {
  isSettled,
  isTerminal,
  TOOL_EXTENSION,
  type Message,
  type StreamResponse,
  type Task,
} from '@ferrule/a2a-protocol';
import { FerruleError } from '@ferrule/core';
import type { Exchange } from './exchange.ts';
import type { Journal } from './journal.ts';

const SYNC_MS = 5000;
const PRUNE_EVERY_MS = 10 * 60_000;
const FIRST_EVENT_ID = '1';
const UNANSWERED = 'It is not known whether the agent got this message. It was not sent again.';

/** With `exchangeId` it goes to that task. Otherwise it starts an exchange, whose id is the message's. */
export type OutgoingMessage = Pick<Message, 'parts' | 'contextId' | 'metadata'> & {
  exchangeId?: string;
  messageId?: string;
};

/** Sends messages and follows their tasks into the journal, whether or not a page is open. */
export class Tasks {
  readonly #client: A2AClient;
  readonly #journal: Journal;
  /** A served tool's steps are only in its log, which it replays. Of other agents, a snapshot tells all. */
  readonly #replays: boolean;
  readonly #stop = new AbortController();
  readonly #following = new Map<string, AbortController>();
  #prunedAt = 0;

  constructor(client: A2AClient, journal: Journal) {
    this.#client = client;
    this.#journal = journal;
    this.#replays = client.card.capabilities.extensions?.some(({ uri }) => uri === TOOL_EXTENSION) ?? false;
    for (const { id, task } of journal.underWay.values())
      if (!task) journal.add(id, { type: 'problem', text: UNANSWERED });
    void this.#keepInStep();
  }

  /** Resolves once the agent has taken the message. */
  async send({ exchangeId, messageId = randomUUID(), ...content }: OutgoingMessage): Promise<string> {
    const task = exchangeId === undefined ? undefined : this.#taskOf(exchangeId);
    const ids = task && { taskId: task.id, contextId: task.contextId };
    const message: Message = { ...content, ...ids, messageId, role: 'ROLE_USER' };
    const id = exchangeId ?? messageId;
    const { isAsking } = this.#journal.add(id, { type: 'sent', message });
    await new Promise<void>((resolve, reject) => {
      // A message that steers a running task leaves its stream as it is, so that no step is missed.
      const sending =
        task && !isAsking
          ? this.#client.send({ message, configuration: { returnImmediately: true } }).then(() => this.sync())
          : this.#follow(id, (options) => this.#client.stream(message, options), resolve);
      sending.then(resolve, (error: Error) => {
        if (this.#stop.signal.aborted) return resolve();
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

  /** Reads the news of all open tasks now. */
  sync(): void {
    for (const exchange of this.#journal.underWay.values()) void this.#rejoin(exchange);
  }

  /** Takes in one task that began elsewhere, even if it has ended. */
  async adopt(taskId: string): Promise<void> {
    const task = await this.#client.getTask(taskId, { signal: this.#stop.signal });
    if (!this.#journal.hasTask(taskId)) this.#takeIn(`task:${taskId}`, task);
  }

  close(): void {
    this.#stop.abort();
  }

  #taskOf(exchangeId: string): Task {
    const task = this.#journal.exchange(exchangeId)?.task;
    if (!task) throw new FerruleError('invalid-option', 'There is no such task.');
    return task;
  }

  #record(id: string, task: Task): void {
    if (this.#stop.signal.aborted) return;
    const known = this.#journal.exchange(id);
    if (!known?.problem && isDeepStrictEqual(known?.task?.status, task.status)) return;
    this.#journal.add(id, { type: 'received', event: { task } });
  }

  async #follow(
    id: string,
    open: (options: { signal: AbortSignal; onEventId(id: string): void }) => AsyncIterable<StreamResponse>,
    onEvent?: () => void,
  ): Promise<void> {
    this.#following.get(id)?.abort();
    const own = new AbortController();
    this.#following.set(id, own);
    const signal = AbortSignal.any([own.signal, this.#stop.signal]);
    let eventId: string | undefined;
    try {
      for await (const event of open({ signal, onEventId: (next) => (eventId = next) })) {
        if (signal.aborted) return;
        this.#journal.add(id, { type: 'received', event, eventId });
        onEvent?.();
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      if (this.#following.get(id) === own) this.#following.delete(id);
    }
  }

  /** Reads the agent's log from where it was left up to the next pause, and tells whether that brought anything. */
  async #replay(exchange: Exchange, now: Task): Promise<boolean> {
    const { id, task, lastEventId } = exchange;
    if (!this.#replays || !lastEventId) return false;
    if (isSettled(now.status.state) && isDeepStrictEqual(task?.status, now.status)) return false;
    await this.#follow(id, (options) => this.#client.subscribe(now.id, { ...options, lastEventId })).catch(
      (error: A2AClientError) => error.reason === 'UNSUPPORTED_OPERATION' || Promise.reject(error),
    );
    return exchange.lastEventId !== lastEventId;
  }

  async #rejoin(exchange: Exchange): Promise<void> {
    const { id, task, isOpen, lastSeq } = exchange;
    if (this.#stop.signal.aborted || !task || !isOpen || this.#following.has(id)) return;
    try {
      const now = await this.#client.getTask(task.id, { signal: this.#stop.signal });
      // Once an answer has gone out, the snapshot may be stale.
      const isStale = (): boolean => exchange.lastSeq > lastSeq || this.#following.has(id);
      if (isStale()) return;
      if (await this.#replay(exchange, now)) return await this.#rejoin(exchange);
      if (isStale()) return;
      this.#record(id, now);
      if (!isSettled(now.status.state)) await this.#follow(id, (options) => this.#client.subscribe(task.id, options));
    } catch (error) {
      const { reason, message } = error as A2AClientError;
      // A task that ended before the subscription is read at the next round.
      if (this.#stop.signal.aborted || reason === 'UNSUPPORTED_OPERATION') return;
      const isFinal = reason === 'TASK_NOT_FOUND';
      const text = isFinal ? 'The agent no longer knows this task.' : message;
      if (this.#journal.withoutSecrets(text) !== exchange.problem)
        this.#journal.add(id, { type: 'problem', text, isFinal });
    }
  }

  /** Takes in open tasks that began elsewhere, and tasks whose first event was lost. */
  async #adoptListed(): Promise<void> {
    // Older agents cannot list their tasks.
    const listed = await this.#client
      .listTasks({ pageSize: 50, includeArtifacts: true }, { signal: this.#stop.signal })
      .catch(() => undefined);
    for (const task of listed?.tasks.toReversed() ?? []) {
      if (this.#stop.signal.aborted || this.#journal.hasTask(task.id)) continue;
      const own = this.#journal.exchange(task.history?.[0]?.messageId ?? '');
      if (own && !own.task) {
        if (!this.#following.has(own.id)) this.#takeIn(own.id, task);
      } else if (!isTerminal(task.status.state) && !this.#awaitsTask()) this.#takeIn(`task:${task.id}`, task);
    }
  }

  #takeIn(id: string, task: Task): void {
    if (!this.#replays || this.#stop.signal.aborted) return this.#record(id, task);
    // As it was at its first event, so that the rest is read from the log.
    const status = { state: 'TASK_STATE_SUBMITTED' } as const;
    const start = { id: task.id, contextId: task.contextId, status, history: task.history?.slice(0, 1) };
    void this.#rejoin(this.#journal.add(id, { type: 'received', event: { task: start }, eventId: FIRST_EVENT_ID }));
  }

  #awaitsTask(): boolean {
    return [...this.#following.keys()].some((id) => !this.#journal.exchange(id)?.task);
  }

  async #keepInStep(): Promise<void> {
    const { signal } = this.#stop;
    while (!signal.aborted) {
      this.sync();
      if (Date.now() - this.#prunedAt > PRUNE_EVERY_MS) {
        this.#journal.prune();
        this.#prunedAt = Date.now();
      }
      await this.#adoptListed();
      await sleep(SYNC_MS, undefined, { signal }).catch(() => {});
    }
  }
}
