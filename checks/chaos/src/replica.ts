import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import type { AgentConfig, Role } from './agent.ts';
import type { Ledger } from './ledger.ts';
import type { Proxy } from './proxy.ts';

/** One agent process, which can be killed and started again behind its proxy. */
export class Replica {
  readonly role: Role;
  readonly #config: AgentConfig;
  readonly #proxy: Proxy;
  readonly #ledger: Ledger;
  #child?: ChildProcess;

  constructor(config: AgentConfig, proxy: Proxy, ledger: Ledger) {
    this.role = config.role;
    this.#config = config;
    this.#proxy = proxy;
    this.#ledger = ledger;
  }

  /** Resolves once it listens, or has ended. */
  start(): Promise<void> {
    const child = (this.#child = fork(join(import.meta.dirname, 'agent.ts'), [JSON.stringify(this.#config)]));
    return new Promise((resolve) => {
      let port = 0;
      child.once('message', (given) => {
        this.#proxy.targets.add((port = given as number));
        resolve();
      });
      child.once('exit', (code) => {
        this.#proxy.targets.delete(port);
        if (!child.killed) this.#ledger.violate('died', `The ${this.role} ended by itself, with code ${code}.`);
        resolve();
      });
    });
  }

  async kill(): Promise<void> {
    if (this.#child?.kill('SIGKILL')) await once(this.#child, 'exit');
  }
}
