import { decisions, nameOf, resends, restartsOf } from '../ledger/excuses.ts';
import type { Entry } from '../ledger/facts.ts';
import type { Ledger } from '../ledger/ledger.ts';

/** The runs that nobody had allowed by the time that they happened. */
export function silentRepeats(ledger: Ledger): Entry<'acted'>[] {
  const runs = ledger.all('acted').filter(({ node }) => node.kind !== 'repeatable');
  return [...Map.groupBy(runs, (run) => `${nameOf(run)} ${run.round}`).values()].flatMap((same) =>
    same.filter((run, repeats) => {
      const permits = new Set([...decisions(ledger, run.job, [run.node], 'run-again'), ...resends(ledger, run)]);
      return repeats > [...permits].filter(({ place }) => place < run.place).length;
    }),
  );
}

export const followsRestart = (ledger: Ledger, { job, place }: Entry<'acted'>): boolean =>
  restartsOf(ledger, job).some((restart) => restart.place < place);

export function* noSilentRepeat(ledger: Ledger): Iterable<string> {
  for (const run of silentRepeats(ledger))
    if (!followsRestart(ledger, run)) yield `${nameOf(run)} ran round ${run.round} again, and nobody had said so.`;
}
