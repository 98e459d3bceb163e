import { printTable } from './harness.ts';

/** A figure, and the most that it may be. One with no target is there for comparison. */
export type Figure = [name: string, value: number, atMost?: number];

function verdictOn([, value, atMost]: Figure): string {
  if (atMost === undefined) return '';
  if (Number.isNaN(value)) return 'not measured';
  return value <= atMost ? 'holds' : 'MISSED';
}

/** A missed target also sets the exit code. */
export function printFigures(title: string, figures: Figure[]): void {
  const rows = figures.map((figure) => [figure[0], figure[1], figure[2] ?? '', verdictOn(figure)]);
  printTable(title, ['Figure', 'Measured', 'At most', 'Target'], rows);
  if (figures.some((figure) => verdictOn(figure) === 'MISSED')) process.exitCode = 1;
}
