// One seed, from its first request to its audit.
import { connect } from '@ferrule/a2a-client';
import { seeded } from '@ferrule/check-helpers/random';
import { checkGuarantees } from './guarantees/index.ts';
import { watchHiddenQuestions } from './guarantees/parents-hold-their-children.ts';
import { watchHeldTurns } from './guarantees/waiting-is-free.ts';
import type { Ledger } from './ledger/ledger.ts';
import { isOpen } from './ledger/tasks.ts';
import { MINUTE, onVirtualTime, SECOND, sleep } from './machine/clock.ts';
import { seedEntropy } from './machine/entropy.ts';
import { Job } from './people/customer.ts';
import { headersOf } from './people/requests.ts';
import { Server } from './system/server.ts';
import { describeTree, nodesOf } from './system/tree.ts';
import { urlOf } from './system/deploy.ts';
import { PRIVATE } from './system/marks.ts';
import { World } from './world.ts';

const CRASHES_IN_A_STORM = 200;
const LONGEST_STORM_MS = 30 * MINUTE;
/** Longer than the longest backoff. */
const LUNCH_MS = 6 * MINUTE;
/** Longer than all the sleeps of any job. */
const LONGEST_CALM_MS = 360 * MINUTE;

async function waitUntil(
  isSo: () => boolean,
  { everyMs, atMostMs }: { everyMs: number; atMostMs: number },
): Promise<void> {
  for (const deadline = Date.now() + atMostMs; !isSo() && Date.now() < deadline;) await sleep(everyMs);
}

async function shop(world: World, customer: string): Promise<void> {
  const { root, fetch, faults } = world;
  const client = await connect(urlOf(root), { fetch, headers: headersOf(customer), card: world.cards.get(root) });
  while (faults.isStormy) await new Job(world, client, customer).play();
}

/** With the faults over and the people away, all that is left is waiting. */
async function takeLunch(world: World, servers: Server[]): Promise<void> {
  const lunch = Promise.withResolvers<void>();
  world.lunch = lunch.promise;
  const isUp = (): boolean => servers.every(({ isServing }) => isServing);
  await waitUntil(isUp, { everyMs: 5 * SECOND, atMostMs: 30 * MINUTE });
  await sleep(LUNCH_MS);
  watchHiddenQuestions(world.ledger, [...world.withManagers.values()]);
  await watchHeldTurns(world.ledger, servers);
  lunch.resolve();
}

async function live(world: World): Promise<void> {
  const { root, faults, ledger } = world;
  // Each starts before its parent.
  const served = nodesOf(root).filter(({ hosting }) => hosting);
  const servers = served.reverse().map((node) => new Server(node, world));
  for (const server of servers) await server.start();

  faults.isStormy = true;
  void faults.causeMishaps(servers);
  let isShopping = true;
  void Promise.all(['ann', 'bob'].map((name) => shop(world, `${PRIVATE}-${name}`))).then(() => (isShopping = false));
  const hasRaged = (): boolean => ledger.all('crashed').length >= CRASHES_IN_A_STORM;
  await waitUntil(hasRaged, { everyMs: 2 * SECOND, atMostMs: LONGEST_STORM_MS });
  faults.isStormy = false;

  await takeLunch(world, servers);
  await waitUntil(() => !isShopping, { everyMs: 10 * SECOND, atMostMs: LONGEST_CALM_MS });
  const isAtRest = (): boolean =>
    !ledger.tasks.all().some(isOpen) && servers.every(({ disk }) => disk.busyTasks().length === 0);
  await waitUntil(isAtRest, { everyMs: 10 * SECOND, atMostMs: LUNCH_MS });
  checkGuarantees(ledger);
  for (const server of servers) await server.close();
}

export async function simulate(seed: number, { prints }: { prints: boolean }): Promise<Ledger> {
  const random = seeded(seed);
  seedEntropy(random.fork());
  const world = new World(random, { prints });
  if (prints) console.log(describeTree(world.root));
  const onEscape = (error: unknown): void =>
    world.ledger.violate('No process dies by itself', (error as Error)?.stack ?? String(error));
  process.on('uncaughtException', onEscape);
  try {
    await onVirtualTime(() => live(world));
  } finally {
    process.off('uncaughtException', onEscape);
  }
  return world.ledger;
}
