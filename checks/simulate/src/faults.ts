// What goes wrong, and how often. Each seed has its own weather, so that some are all crashes and others all deploys.
import type { Random } from '@ferrule/check-helpers/random';
import { MINUTE, SECOND, sleep } from './machine/clock.ts';
import type { CrashPoint } from './machine/disk.ts';

interface Server {
  isServing: boolean;
  crash(how: string): void;
  stop(how: { redeploys: boolean }): Promise<void>;
}

/** What may happen to a server at any moment, whatever it is doing. */
const MISHAPS: ((server: Server) => unknown)[] = [
  (server) => server.crash('between commits'),
  (server) => server.crash('between commits'),
  (server) => server.crash('between commits'),
  (server) => server.stop({ redeploys: false }),
  (server) => server.stop({ redeploys: true }),
];

export class Faults {
  /** Faults happen only while this is set. */
  isStormy = false;
  readonly #random: Random;
  readonly #odds: Record<'crash' | 'absence' | 'cut' | 'model', number>;
  readonly #mishapEveryMs: number;

  constructor(random: Random) {
    this.#random = random;
    this.#odds = {
      crash: random.pick([0.05, 0.15, 0.3, 0.4]),
      absence: random.pick([0, 0.01, 0.04]),
      cut: random.pick([0, 0.01, 0.05]),
      model: random.pick([0, 0.05, 0.2]),
    };
    this.#mishapEveryMs = random.pick([5 * SECOND, 30 * SECOND, 2 * MINUTE]);
  }

  #happens(odds: number): boolean {
    return this.isStormy && this.#random.chance(odds);
  }

  crashPoint(): CrashPoint | undefined {
    return this.#happens(this.#odds.crash) ? this.#random.pick(['before a commit', 'after a commit']) : undefined;
  }

  /** An absence may outlast the patience of both protocols. */
  downtimeMs(): number {
    if (this.#happens(this.#odds.absence)) return this.#random.pick([20 * SECOND, 90 * SECOND, 6 * MINUTE]);
    return this.#random.pick([0, 0, 10, 100, 1200]);
  }

  /** A turn that is slow to begin gives answers and expiries time to overtake each other. */
  turnDelayMs(): number {
    return this.#happens(0.1) ? this.#random.pick([50, 1500]) : 0;
  }

  cutsConnection(): boolean {
    return this.#happens(this.#odds.cut);
  }

  failsModel(): boolean {
    return this.#happens(this.#odds.model);
  }

  async causeMishaps(servers: Server[]): Promise<void> {
    const random = this.#random;
    for (;;) {
      await sleep(random.below(2 * this.#mishapEveryMs));
      if (!this.isStormy) return;
      const server = random.pick(servers);
      if (server.isServing) void random.pick(MISHAPS)(server);
    }
  }
}
