import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { connect, type A2AClient } from '@ferrule/a2a-client';
import { startPostgres } from '@ferrule/check-helpers/postgres';
import { seeded } from '@ferrule/check-helpers/random';
import type { AgentConfig, Role, Sabotage } from './agent.ts';
import { audit } from './audit.ts';
import { Ledger, type Fault } from './ledger.ts';
import { OUTAGE } from './outage.ts';
import { playJob, type Stage } from './person.ts';
import { startProxy, type Proxy } from './proxy.ts';
import { Replica } from './replica.ts';
import { startWorld } from './world.ts';

const { values: options } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    kills: { type: 'string', default: '100' },
    people: { type: 'string', default: '8' },
    postgres: { type: 'boolean' },
    break: { type: 'string' },
  },
});
const EXPECTED_FAULT: Record<string, Fault> = {
  'no-silent-repeat': 'repeated',
  'one-answer-one-question': 'unapproved',
};
// The earlier names of the two, which scripts may still give.
const FORMER_NAMES: Record<string, string> = { 'rule-2': 'no-silent-repeat', 'rule-3': 'one-answer-one-question' };
options.break &&= FORMER_NAMES[options.break] ?? options.break;
const expected = options.break === undefined ? undefined : EXPECTED_FAULT[options.break];
if (options.break !== undefined && !expected)
  throw new Error('--break takes no-silent-repeat or one-answer-one-question.');

const ROLES: Role[] = ['clerk', 'second', 'specialist', 'planner'];
const KILLS_BETWEEN_ABSENCES = 10;
const ABSENCE_MS = 1500;
/** What a run must have gone through, unless it is so short that chance may leave one out. */
const ESSENTIALS = ['charges behind the MCP hop', 'absences of the MCP server', 'follow-ups after a failure'];
const KILLS_THAT_COVER = 40;
const began = Date.now();
const random = seeded(Number(options.seed));
const ledger = new Ledger();
const folder = mkdtempSync(join(tmpdir(), 'ferrule-chaos-'));
process.env.NODE_COMPILE_CACHE = join(folder, 'compiled');

const cluster = options.postgres ? await startPostgres() : undefined;
if (cluster) process.on('exit', cluster.remove).on('SIGINT', () => process.exit(130));

const proxies = {} as Record<Role | 'world', Proxy>;
for (const name of [...ROLES, 'world'] as const) proxies[name] = await startProxy(random.fork());
const worldPort = await startWorld(ledger, proxies.world.url);
proxies.world.targets.add(worldPort);
const urls = {
  planner: proxies.planner.url,
  specialist: proxies.specialist.url,
  second: proxies.second.url,
  clerk: proxies.clerk.url,
  world: proxies.world.url,
  ledger: `http://127.0.0.1:${worldPort}`,
};

const replicas: Replica[] = [];
for (const role of ROLES) {
  const store: AgentConfig['store'] = cluster
    ? { postgres: cluster.url, schema: role }
    : { sqlite: join(folder, `${role}.db`) };
  const config = { role, store, urls, sabotage: options.break as Sabotage | undefined };
  const copies = Array.from({ length: options.postgres ? 3 : 1 }, () => new Replica(config, proxies[role], ledger));
  await Promise.all(copies.map((replica) => replica.start()));
  replicas.push(...copies);
}
const agents: Record<string, A2AClient> = { official: await connect(`${urls.world}/official`) };
for (const role of ROLES) agents[role] = await connect(urls[role]);

const stage: Stage = { client: agents.planner!, ledger, jobs: [], calm: false };
const people = Array.from({ length: Number(options.people) }, async (_, person) => {
  const own = random.fork();
  // Even a short run then has a follow-up.
  if (person === 0) await playJob(stage, `job-first${OUTAGE}`, own.fork(), true);
  for (let job = 0; !stage.calm; job++)
    await playJob(stage, `job-${person}-${job}${own.chance(0.3) ? OUTAGE : ''}`, own.fork());
});
const network = random.fork();
const dropper = setInterval(
  () => network.pick(Object.values(proxies)).drop() && ledger.count('connections dropped'),
  150,
);

const replicasOf = (wanted: Role): Replica[] => replicas.filter(({ role }) => role === wanted);
let absence: Promise<void> | undefined;

/** The clerk is killed with its caller and returns later, so the caller starts without ever having seen its tools. */
async function beginAbsence(caller: Replica): Promise<void> {
  await Promise.all([caller, ...replicasOf('clerk')].map((replica) => replica.kill()));
  ledger.count('absences of the MCP server');
  await caller.start();
  absence = sleep(ABSENCE_MS)
    .then(() => Promise.all(replicasOf('clerk').map((replica) => replica.start())))
    .then(() => (absence = undefined));
}

const isCaught = (): boolean => ledger.violations.some(({ fault }) => fault === (expected ?? 'died'));
for (let kill = 1; kill <= Number(options.kills) && !isCaught(); kill++) {
  const isAimed = random.chance(0.15);
  // Some hit a charge in flight. The others mostly come soon after a restart, when the most is going on.
  if (isAimed) await Promise.race([ledger.nextCharge(), sleep(3000)]);
  else await sleep(random.below(random.chance(0.3) ? 1500 : 400));
  ledger.count('kills');
  if (kill % KILLS_BETWEEN_ABSENCES === KILLS_BETWEEN_ABSENCES / 2 && !absence) {
    await beginAbsence(random.pick(replicasOf('second')));
  } else {
    const present = replicas.filter(({ role }) => role !== 'clerk' || !absence);
    const replica = random.pick(isAimed ? replicasOf('second') : present);
    await replica.kill();
    await replica.start();
  }
  if (kill % 50 === 0) console.log(`${kill} kills, ${stage.jobs.length} jobs, ${ledger.violations.length} violations`);
}
await absence;
clearInterval(dropper);
stage.calm = true;
if (!isCaught()) {
  await Promise.all(people);
  if (!expected) await audit(stage, agents);
}
await Promise.all(replicas.map((replica) => replica.kill()));

console.log(
  `Seed ${options.seed}, ${options.postgres ? 'PostgreSQL, three replicas of each agent' : 'SQLite'}, ${Math.round((Date.now() - began) / 1000)} s`,
);
console.table({
  jobs: stage.jobs.length,
  ...Object.fromEntries(Object.entries(ledger.counts).sort(([a], [b]) => a.localeCompare(b))),
  violations: ledger.violations.length,
});
for (const { fault, detail } of ledger.violations.slice(0, 20)) console.log(`${fault}: ${detail}`);
const essentials = Number(options.kills) < KILLS_THAT_COVER ? ['charges'] : ESSENTIALS;
const missing = expected ? [] : essentials.filter((what) => ledger.counts[what] === undefined);
if (missing.length > 0) console.log(`The run has shown too little. It never had: ${missing.join('; ')}.`);
const passed = expected ? isCaught() : ledger.violations.length === 0 && missing.length === 0;
if (expected) console.log(`Breaking ${options.break} on purpose was ${passed ? 'caught' : 'NOT caught'}.`);
if (passed) rmSync(folder, { recursive: true });
else console.log(`Failed. The stores are kept in ${folder}`);
process.exit(passed ? 0 : 1);
