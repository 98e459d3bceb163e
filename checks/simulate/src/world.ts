import type { AgentCard } from '@ferrule/a2a-protocol';
import type { Random } from '@ferrule/check-helpers/random';
import { Faults } from './faults.ts';
import { watchRequest } from './guarantees/private-delegation.ts';
import { Ledger } from './ledger/ledger.ts';
import { Network } from './machine/network.ts';
import { Process } from './machine/process.ts';
import { growTree, type Parent, type TreeNode } from './system/tree.ts';

/** What the servers and the people of one seed share. */
export class World {
  readonly random: Random;
  readonly root: Parent;
  readonly ledger: Ledger;
  readonly faults: Faults;
  readonly network: Network;
  /** As each server's latest deploy published it. */
  readonly cards = new Map<TreeNode, AgentCard>();
  /** The people's own, which no fault kills. */
  readonly fetch: typeof fetch;
  /** The ids of the addressed questions that a manager has heard of. */
  readonly notified = new Set<string>();
  /** The task of each question that a manager is thinking about. */
  readonly withManagers = new Map<string, string>();
  /** People do nothing until this has resolved. */
  lunch: Promise<void> = Promise.resolve();

  constructor(random: Random, { prints }: { prints: boolean }) {
    this.random = random;
    this.root = growTree(random);
    this.ledger = new Ledger(this.root, prints);
    this.faults = new Faults(random);
    this.network = new Network({
      delayMs: () => random.pick([0, 0, 1, 5, 40]),
      cuts: () => this.faults.cutsConnection(),
      onRequest: (request) => watchRequest(this.ledger, request),
    });
    this.fetch = this.network.fetchFor('people', new Process());
  }
}
