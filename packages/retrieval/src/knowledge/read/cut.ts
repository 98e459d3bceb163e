/** Best first: a paragraph, a sentence, a line, a word. A line that ends in a hyphen may end inside a word. */
const BREAKS = [/\n\n/g, /[.!?]\s|[。！？।؟]/g, /(?<!-)\n/g, /(?<!-)\s/g];
const TABLE_BREAKS = [/\n/g, ...BREAKS];

type Table = { header: string; bodyStart: number; end: number };

function breakIn(window: string, patterns: RegExp[]): number {
  for (const pattern of patterns) {
    const last = [...window.matchAll(pattern)].at(-1);
    if (last && last.index >= window.length / 3) return last.index + last[0].length;
  }
  return /[\ud800-\udbff]/.test(window.at(-1)!) ? window.length - 1 : window.length;
}

/** Each run of lines with bars, in order. */
function tablesIn(text: string): Table[] {
  const tables: Table[] = [];
  let start = 0;
  for (const line of text.split('\n')) {
    const end = start + line.length + 1;
    if (/^\s*\|| \|( |$)/.test(line)) {
      const last = tables.at(-1);
      if (last?.end === start) last.end = end;
      else tables.push({ header: `${line}\n`, bodyStart: end, end });
    }
    start = end;
  }
  return tables;
}

/**
 * Pieces of at most `maxChars`, ending where a reader would pause. Nothing but space is lost.
 * A piece that begins inside a table repeats the table's first row, so that its columns keep their names.
 */
export function cut(whole: string, maxChars: number, options: { hasTables?: boolean } = {}): string[] {
  const text = whole
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .replaceAll(/\n{3,}/g, '\n\n');
  const tables = options.hasTables ? tablesIn(text).filter(({ header }) => header.length <= maxChars / 2) : [];
  let passed = 0;
  /** Positions must be asked for in rising order. */
  function tableAt(position: number): Table | undefined {
    while (tables[passed] && tables[passed]!.end <= position) passed++;
    const table = tables[passed];
    return table && table.bodyStart <= position ? table : undefined;
  }

  const pieces: string[] = [];
  for (let start = 0; start < text.length;) {
    const header = tableAt(start)?.header ?? '';
    const window = text.slice(start, start + maxChars - header.length);
    const isLast = start + window.length === text.length;
    const holdsRows = (tables[passed]?.bodyStart ?? Infinity) < start + window.length;
    const length = isLast ? window.length : breakIn(window, holdsRows ? TABLE_BREAKS : BREAKS);
    const piece = window.slice(0, length).trim();
    if (piece) pieces.push(header + piece);
    start += length;
  }
  return pieces;
}
