import type { Section } from './outline.ts';
import { missing } from './reader.ts';
import { tableText } from './table.ts';
import { decode } from './text.ts';

/** Excel's way to name the delimiter. */
const SEPARATOR_LINE = /^"?sep=(.)"?\n/i;

const SAMPLE_CHARS = 1_000_000;

/** The one that most lines share equally often. Papa Parse's own guess fails on a narrow table under a title. */
function delimiterOf(text: string): string {
  // What stands between quotation marks is one value, whatever it holds.
  const lines = text
    .slice(0, SAMPLE_CHARS)
    .replaceAll(/(?<=^|[\t;,|"])"[^"]*"/gm, '')
    .split('\n', 100);
  function sharedBy(delimiter: string): number {
    const widths = lines.map((line) => line.split(delimiter).length).filter((width) => width > 1);
    return Math.max(0, ...Array.from(Map.groupBy(widths, Number).values(), (same) => same.length));
  }
  return ['\t', ';', ',', '|'].reduce((best, next) => (sharedBy(next) > sharedBy(best) ? next : best));
}

export async function csvSections(bytes: Uint8Array): Promise<Section[]> {
  const { default: papa } = await import('papaparse').catch(missing('CSV', 'papaparse'));
  const text = decode(bytes);
  const declared = SEPARATOR_LINE.exec(text);
  const { data, errors } = papa.parse<string[]>(text.slice(declared?.[0].length), {
    delimiter: declared?.[1] ?? delimiterOf(text),
    newline: '\n',
    skipEmptyLines: 'greedy',
  });
  const [broken] = errors;
  if (broken) throw new Error(`Row ${(broken.row ?? 0) + 1} has a quotation mark that is not closed or not doubled.`);
  return [{ text: tableText(data) }];
}
