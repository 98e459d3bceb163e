import { parseArgs } from 'node:util';
import { BREAKS } from './breaks.ts';
import { installClock } from './machine/clock.ts';
import { applyPatches, type Patch } from './machine/patch.ts';
import { Tally } from './tally.ts';

/** A shorter run is for looking at a seed or two, which need not have everything. */
const CRASHES_THAT_COVER = 800;
const EXTRA_CRASHES = 4000;

const { values: options } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    crashes: { type: 'string' },
    break: { type: 'string' },
    trace: { type: 'boolean', default: false },
  },
});
const firstSeed = Number(options.seed);
const crashes = Number(options.crashes ?? 1);
if (!Number.isInteger(firstSeed) || !(crashes > 0)) throw new Error('--seed and --crashes take whole numbers.');
const broken = options.break === undefined ? undefined : BREAKS[options.break];
if (options.break !== undefined && !broken) throw new Error(`--break takes: ${Object.keys(BREAKS).join(', ')}.`);

/** The server draws the bytes of its ids in bulk, and what one seed left over would go to the next. */
const NO_POOL_OF_IDS: Patch = {
  file: 'a2a-server/src/service/ids.ts',
  replace: 'new Uint8Array(POOL_BYTES)',
  with: 'new Uint8Array(ID_BYTES)',
};
applyPatches([NO_POOL_OF_IDS, ...(broken ? [broken] : [])]);
const { simulate } = await import('./simulate.ts');
await import('./preload.ts');
installClock();

const tally = new Tally();
let violations = 0;
let isCaught = false;
let seed = firstSeed;
const mustCover = !broken && crashes >= CRASHES_THAT_COVER;
// A change to a package alters what each seed goes through, so a run that lacks something takes a few more.
const crashesDue = (): number => (mustCover && tally.missing().length > 0 ? crashes + EXTRA_CRASHES : crashes);
for (; tally.get('crashed') < crashesDue() && !isCaught; seed++) {
  const ledger = await simulate(seed, { prints: options.trace });
  tally.add(ledger);
  violations += ledger.violations.length;
  isCaught = ledger.violations.some(({ guarantee }) => guarantee === broken?.violates);
  for (const { guarantee, detail } of ledger.violations.slice(0, 3))
    console.log(`Seed ${seed} violates "${guarantee}": ${detail}`);
  if (options.trace || seed === firstSeed || seed % 10 === 0)
    console.log(`Seed ${seed} has the fingerprint ${ledger.fingerprint()}. ${tally.get('crashed')} crashes so far.`);
}

if (broken) console.log(`Putting back ${options.break} was ${isCaught ? 'caught' : 'NOT caught'}.`);
else tally.print();
const missing = mustCover ? tally.missing() : [];
if (missing.length > 0) console.log(`The run has shown too little. It never had: ${missing.join('; ')}.`);
const { user, system } = process.cpuUsage();
console.log(
  `Seeds ${firstSeed} to ${seed - 1}: ${tally.get('crashed')} crashes and ${violations} violations, ` +
    `in ${Math.round(process.uptime())} s, with ${Math.round((user + system) / 1e6)} s of CPU.`,
);
if (violations > 0 && !broken) console.log('To see one seed step by step: npm run simulate -- --seed N --trace');
process.exitCode = (broken ? isCaught : violations === 0 && missing.length === 0) ? 0 : 1;
