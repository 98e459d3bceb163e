// Planning pg-boss's statements takes longer than running them, so each connection keeps their plans for a while.
import type { ClientBase, DatabaseError, QueryResult } from 'pg';

/** Runs statements within one transaction. */
export interface Session {
  query(text: string, values?: unknown[]): Promise<QueryResult>;
}

/** pg-boss writes some numbers into its statements, and each form takes memory on each connection. */
const MAX_PREPARED = 64;
/**
 * A plan that was made for an empty queue is many times too slow for a full one, and a burst fills it long before the
 * database looks at its size again. So plans are dropped once this replica's transactions and their
 * writes add up to this many.
 */
const PLAN_LIFE = 100;

/** A migration has changed the type of a statement's result, or the connection has lost the statement. */
export const STALE_STATEMENT_CODES: readonly string[] = ['0A000', '26000'];

export class PreparedStatements {
  readonly #names = new Map<string, string>();
  readonly #plannedAt = new WeakMap<ClientBase, number>();
  #namesGiven = 0;
  #workDone = 0;

  /** For a transaction that is about to make this many writes. */
  async sessionOn(client: ClientBase, writes: number): Promise<Session> {
    this.#workDone += 1 + writes;
    if (this.#workDone - (this.#plannedAt.get(client) ?? -Infinity) > PLAN_LIFE) {
      await client.query('DISCARD PLANS');
      this.#plannedAt.set(client, this.#workDone);
    }
    return { query: (text, values) => this.#run(client, text, values) };
  }

  async #run(client: ClientBase, text: string, values: unknown[] | undefined): Promise<QueryResult> {
    try {
      return await client.query({ name: this.#nameOf(text), text, values });
    } catch (error) {
      // Under new names, each connection prepares them all again when the transaction is retried.
      if (STALE_STATEMENT_CODES.includes((error as DatabaseError).code ?? '')) this.#names.clear();
      throw error;
    }
  }

  #nameOf(text: string): string | undefined {
    if (!this.#names.has(text) && this.#names.size < MAX_PREPARED)
      this.#names.set(text, `ferrule_${this.#namesGiven++}`);
    return this.#names.get(text);
  }
}
