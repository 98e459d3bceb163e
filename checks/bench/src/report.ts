// Tables are printed as Markdown. With --write, they also replace their counterparts in docs/reference/performance.md.
import { readFileSync, writeFileSync } from 'node:fs';

type Cell = number | string;

const DOCS = new URL('../../../docs/', import.meta.url);
const PAGE = new URL('reference/performance.md', DOCS);
const WRITES = process.argv.includes('--write');

export function format(value: Cell): string {
  if (typeof value === 'string') return value;
  const digits = Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return value.toLocaleString('en-US', digits);
}

const lineOf = (cells: Cell[]): string => `| ${cells.map(format).join(' | ')} |`;

/** On the page, a table follows a comment that holds its title. */
function changeTable(title: string, change: (lines: string[]) => string[]): void {
  const lines = readFileSync(PAGE, 'utf8').split('\n');
  const marker = lines.indexOf(`<!-- ${title} -->`);
  if (marker < 0) throw new Error(`docs/reference/performance.md has no place for the table "${title}".`);
  const start = marker + 2;
  const end = lines.findIndex((line, index) => index >= start && !line.startsWith('|'));
  writeFileSync(PAGE, lines.toSpliced(start, end - start, ...change(lines.slice(start, end))).join('\n'));
}

function print(title: string, heads: string[], rows: Cell[][]): string[] {
  const lines = [heads, heads.map(() => '---'), ...rows].map(lineOf);
  console.log([`\n### ${title}\n`, ...lines].join('\n'));
  return lines;
}

export function printTable(title: string, heads: string[], rows: Cell[][]): void {
  const lines = print(title, heads, rows);
  if (WRITES) changeTable(title, () => lines);
}

/** For a table that several sections share. A row replaces the one with the same first cell, and the others stay. */
export function printRows(title: string, heads: string[], rows: Cell[][]): void {
  const fresh = print(title, heads, rows);
  const byFirstCell = (lines: string[]): [string, string][] => lines.map((line) => [line.split(' | ')[0]!, line]);
  if (WRITES) changeTable(title, (old) => [...new Map(byFirstCell([...old, ...fresh])).values()]);
}

export function saveChart(name: string, svg: string): void {
  if (WRITES || process.argv.includes('--chart')) writeFileSync(new URL(`images/${name}.svg`, DOCS), svg);
}
