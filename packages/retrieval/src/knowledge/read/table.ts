const filledIn = (row: string[]): number => row.filter(Boolean).length;

const isNumber = (cell = ''): boolean => /^[-+]?\d[\d.,]*$/.test(cell);

/** A row of data has numbers where the next has them. Of numbers, only years are usual as the names of columns. */
function isData(row: string[], next: string[]): boolean {
  const numbers = row.flatMap((cell, column) => (isNumber(cell) && isNumber(next[column]) ? [cell] : []));
  return (
    numbers.some((cell) => !/^(19|20)\d\d$/.test(cell)) &&
    row.every((cell, column) => !isNumber(next[column]) || isNumber(cell))
  );
}

/** A title or a date may stand above the header, which is the first row to fill most of the columns. Gives -1 for none. */
function headerIndex(rows: string[][]): number {
  const widest = rows.reduce((most, row) => Math.max(most, filledIn(row)), 0);
  const first = rows.findIndex((row) => filledIn(row) > widest / 2);
  const [row = [], next = []] = rows.slice(first, first + 2);
  // If that row is data, it is wider than the header, or there is none.
  if (isData(row, next))
    return rows.slice(0, first).findLastIndex((each) => filledIn(each) > 1 && !each.some(isNumber));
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
