import type { DatabaseSync, SQLInputValue, StatementResultingChanges, StatementSync } from 'node:sqlite';

const NUMBERED = /\?(\d+)/g;

/** Runs SQL on the open database, and prepares each statement once. */
export class Statements {
  readonly #prepared = new Map<string, { statement: StatementSync; order: number[] }>();
  #database: DatabaseSync | undefined;

  open(database: DatabaseSync): void {
    this.#database = database;
  }

  close(): void {
    this.#database = undefined;
    this.#prepared.clear();
  }

  row<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.#execute('get', sql, values) as Row | undefined;
  }

  rows<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#execute('all', sql, values) as Row[];
  }

  run(sql: string, ...values: SQLInputValue[]): StatementResultingChanges {
    return this.#execute('run', sql, values) as StatementResultingChanges;
  }

  /** Node 22.13 cannot bind numbered parameters, so each `?N` becomes a plain `?` that gets the Nth value. */
  #execute(method: 'get' | 'all' | 'run', sql: string, values: SQLInputValue[]): unknown {
    if (!this.#database) throw new Error('The task store is closed.');
    let prepared = this.#prepared.get(sql);
    if (!prepared) {
      const order = [...sql.matchAll(NUMBERED)].map(([, number]) => Number(number) - 1);
      prepared = { statement: this.#database.prepare(sql.replace(NUMBERED, '?')), order };
      this.#prepared.set(sql, prepared);
    }
    const { statement, order } = prepared;
    return statement[method](...(order.length > 0 ? order.map((index) => values[index] ?? null) : values));
  }
}
