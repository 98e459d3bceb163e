import type { Section } from '../outline.ts';
import { missing, type Reading } from '../reader.ts';
import { tableText } from '../table.ts';
import { xmlParts, type Parts } from './archive.ts';
import { columnNumber, commentsOn, fillMergedRows, hasUncomputedFormula, sheetsOf, withCellsOnly } from './workbook.ts';

const MAX_CELLS = 20_000_000;
const FIRST_DAY_MS = Date.UTC(1899, 11, 30);
const HOUR_MS = 3_600_000;
/** No real date is this early in Excel's calendar. */
const MAX_DURATION_HOURS = 60 * 24;

/** The library fills in every empty cell, so one stray value in a far corner would exhaust the memory. */
function checkExtent(parts: Parts): void {
  let cells = 0;
  for (const part of Object.values(parts)) {
    let [rows, columns] = [0, 1];
    for (const [, letters = '', row] of new TextDecoder().decode(part).matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
      columns = Math.max(columns, columnNumber(letters));
      rows = Math.max(rows, Number(row));
    }
    cells += rows * columns;
  }
  if (cells > MAX_CELLS)
    throw new Error(`Its sheets span ${cells} cells, and the limit is ${MAX_CELLS}. Delete unused rows and columns.`);
}

/** Whole numbers keep every digit. Fractions are stored with 17 digits, of which Excel shows 15. */
const numberText = (stored: string): string =>
  /^-?\d+$/.test(stored) ? stored : String(Number(Number(stored).toPrecision(15)));

function cellText(cell: unknown): string {
  if (!(cell instanceof Date)) return String((cell as string | boolean | null) ?? '');
  const seconds = new Date(Math.round(cell.getTime() / 1000) * 1000);
  // A time with no date, or a duration, counts from the first day of the workbook's calendar.
  const hours = Math.floor((seconds.getTime() - FIRST_DAY_MS) / HOUR_MS);
  if (hours >= 0 && hours < MAX_DURATION_HOURS) return String(hours).padStart(2, '0') + seconds.toJSON().slice(13, 19);
  return (seconds.toJSON() ?? '').replace(/^1904-01-01T|(T00:00:00)?\.000Z$/g, '').replace('T', ' ');
}

export async function excelSections(bytes: Uint8Array, { maxBytes, warn }: Reading): Promise<Section[]> {
  const [{ default: readWorkbook }, zip] = await Promise.all([import('read-excel-file/node'), import('fflate')]).catch(
    missing('Excel', 'read-excel-file', 'fflate'),
  );
  const parts = xmlParts(zip, bytes, maxBytes);
  checkExtent(parts);
  const sheets = sheetsOf(parts);
  if (sheets.length === 0) throw new Error('It holds no workbook.');
  const packed = Buffer.from(zip.zipSync(withCellsOnly(parts, sheets), { level: 0 }));
  const read = await readWorkbook(packed, { parseNumber: numberText });
  const charts = sheets.filter(({ hasCells }) => !hasCells).map(({ name }) => name);
  const uncomputed: string[] = [];
  const sections = sheets
    .filter(({ hasCells }) => hasCells)
    .map((sheet, place) => {
      const xml = new TextDecoder().decode(parts[sheet.path]);
      const rows = (read[place]?.data ?? []).map((row) => row.map(cellText));
      fillMergedRows(rows, xml);
      if (hasUncomputedFormula(xml)) uncomputed.push(sheet.name);
      return { heading: sheet.name, text: [tableText(rows), ...commentsOn(parts, sheet)].join('\n\n') };
    });
  if (charts.length > 0) warn(`Sheets with no cells, such as charts, are not read: ${charts.join(', ')}.`);
  if (uncomputed.length > 0)
    warn(`Formulas have no stored result in: ${uncomputed.join(', ')}. Save the file in Excel.`);
  return sections;
}
