import type { Section } from '../outline.ts';
import { missing, type Reading } from '../reader.ts';
import { tableText } from '../table.ts';
import { xmlParts, type Parts } from './archive.ts';

const MAX_CELLS = 20_000_000;

/** The library fills in every empty cell, so one stray value in a far corner would exhaust the memory. */
function checkExtent(parts: Parts): void {
  let cells = 0;
  for (const part of Object.values(parts)) {
    let [rows, columns] = [0, 1];
    for (const [, letters = '', row] of new TextDecoder().decode(part).matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
      const column = Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
      columns = Math.max(columns, column);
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
  // A time with no date falls on the first day of the workbook's calendar.
  return (seconds.toJSON() ?? '').replace(/^(1899-12-3\d|1904-01-01)T|(T00:00:00)?\.000Z$/g, '').replace('T', ' ');
}

export async function excelSections(bytes: Uint8Array, { maxBytes }: Reading): Promise<Section[]> {
  const [{ default: readWorkbook }, zip] = await Promise.all([import('read-excel-file/node'), import('fflate')]).catch(
    missing('Excel', 'read-excel-file', 'fflate'),
  );
  const parts = xmlParts(zip, bytes, maxBytes);
  checkExtent(parts);
  const sheets = await readWorkbook(Buffer.from(zip.zipSync(parts, { level: 0 })), { parseNumber: numberText });
  return sheets.map(({ sheet, data }) => ({ heading: sheet, text: tableText(data.map((row) => row.map(cellText))) }));
}
