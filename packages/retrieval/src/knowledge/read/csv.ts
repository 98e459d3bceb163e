import type { Section } from './outline.ts';
import { missing } from './reader.ts';
import { tableText } from './table.ts';
import { decode } from './text.ts';

/** Excel's way to name the delimiter. */
const SEPARATOR_LINE = /^"?sep=(.)"?\n/i;

export async function csvSections(bytes: Uint8Array): Promise<Section[]> {
  const { default: papa } = await import('papaparse').catch(missing('CSV', 'papaparse'));
  const text = decode(bytes);
  const declared = SEPARATOR_LINE.exec(text);
  const { data, errors } = papa.parse<string[]>(text.slice(declared?.[0].length), {
    delimiter: declared?.[1],
    newline: '\n',
    skipEmptyLines: 'greedy',
  });
  // The other kind of error is a delimiter that could not be told, as in a table of one column.
  const broken = errors.find(({ type }) => type === 'Quotes');
  if (broken) throw new Error(`Row ${(broken.row ?? 0) + 1} has a quotation mark that is not closed or not doubled.`);
  return [{ text: tableText(data) }];
}
