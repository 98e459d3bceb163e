import { format, printRows } from './report.ts';

/** A figure, and the most or the least that it may be. One with no target is there for comparison. */
export type Figure = [name: string, value: number, target?: number | { atLeast: number }];

function targetOf([, , target]: Figure): string {
  if (target === undefined) return '';
  return typeof target === 'number' ? `at most ${format(target)}` : `at least ${format(target.atLeast)}`;
}

function verdictOn([, value, target]: Figure): string {
  if (target === undefined) return '';
  if (Number.isNaN(value)) return 'not measured';
  return (typeof target === 'number' ? value <= target : value >= target.atLeast) ? 'holds' : 'missed';
}

/** A missed target also sets the exit code. */
export function printFigures(title: string, figures: Figure[]): void {
  const rows = figures.map((figure) => [figure[0], figure[1], targetOf(figure), verdictOn(figure)]);
  printRows(title, ['Figure', 'Measured', 'Target', 'Verdict'], rows);
  if (figures.some((figure) => verdictOn(figure) === 'missed')) process.exitCode = 1;
}

export const printTargets = (...figures: Figure[]): void => printFigures('Targets', figures);
