const filledIn = (row: string[]): number => row.filter(Boolean).length;

/** A title or a date may stand above the header, which is the first row to fill most of the columns. */
function headerIndex(rows: string[][]): number {
  const widest = rows.reduce((most, row) => Math.max(most, filledIn(row)), 0);
  const first = rows.findIndex((row) => filledIn(row) > widest / 2);
  const [row = [], next = []] = rows.slice(first, first + 2);
  // A row that names groups of columns has gaps, and the row of names below it has neither gaps nor numbers.
  const namesGroups =
    row.slice(next.findIndex(Boolean) + 1, next.length).includes('') &&
    filledIn(next) === widest &&
    !/\d/.test(next.join());
  return namesGroups ? first + 1 : first;
}

/** Every row repeats it, so a longer one would swell the table. */
const MAX_NAME_CHARS = 200;

/** A paragraph for each row, in which each value follows its column's name. So any passage can be read alone. */
export function tableText(given: string[][]): string {
  const rows = given
    .map((row) => row.map((cell) => cell.replaceAll(/\s+/g, ' ').trim()))
    .filter((row) => row.some(Boolean));
  const header = headerIndex(rows);
  const names = rows[header]?.map((name) => name.slice(0, MAX_NAME_CHARS)) ?? [];
  const named = (value: string, column: number): string =>
    value && names[column] ? `${names[column]}: ${value}` : value;
  return rows.map((row, i) => (i > header ? row.map(named) : row).filter(Boolean).join(' | ')).join('\n\n');
}
