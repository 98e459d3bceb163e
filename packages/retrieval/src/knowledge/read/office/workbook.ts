// What a workbook holds beside its cells' values, which is all that the library reads. ECMA-376, part 1, §18.
import type { Parts } from './archive.ts';
import { linkIdOf, linksOf, named, oneLine, rootOf, textOf } from './xml.ts';

const WORKBOOK = 'xl/workbook.xml';
/** Each row of a merged cell repeats it, so a longer one would swell the table. */
const MAX_MERGED_CHARS = 200;

export interface Sheet {
  name: string;
  path: string;
  /** False for a sheet that is one chart, a dialog or a macro. */
  hasCells: boolean;
}

/** `A` is 1. */
export function columnNumber(letters: string): number {
  return Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
}

export function sheetsOf(parts: Parts): Sheet[] {
  const links = new Map(linksOf(parts, WORKBOOK).map((link) => [link.id, link]));
  return named('sheet', rootOf(parts, WORKBOOK)).map((sheet) => {
    const link = links.get(linkIdOf(sheet));
    return { name: sheet.attribs.name ?? '', path: link?.path ?? '', hasCells: link?.type === 'worksheet' };
  });
}

/** The library fails on a sheet with no cells, so the workbook's list loses those. */
export function withCellsOnly(parts: Parts, sheets: Sheet[]): Parts {
  if (sheets.every(({ hasCells }) => hasCells)) return parts;
  let place = 0;
  const listed = new TextDecoder()
    .decode(parts[WORKBOOK])
    .replaceAll(/<(\w+:)?sheet\s[^<]*\/>/g, (tag) => (sheets[place++]?.hasCells ? tag : ''));
  return { ...parts, [WORKBOOK]: new TextEncoder().encode(listed) };
}

/** A cell that is merged down several rows belongs to each of them, but only the first holds its value. */
export function fillMergedRows(rows: string[][], sheetXml: string): void {
  for (const [, letters, first, last] of sheetXml.matchAll(/mergeCell ref=["']([A-Z]+)(\d+):[A-Z]+(\d+)/g)) {
    const column = columnNumber(letters!) - 1;
    const value = rows[Number(first) - 1]?.[column];
    if (!value || value.length > MAX_MERGED_CHARS) continue;
    for (let at = Number(first); at < Number(last) && rows[at]?.[column] === ''; at++) rows[at]![column] = value;
  }
}

/** A program that writes a workbook often leaves its formulas for Excel to work out. */
export function hasUncomputedFormula(sheetXml: string): boolean {
  return /<c (?![^<>]*t=["']str["'])[^<>]*><f[\s>][^<]*<\/f>(<v\s*\/>|<v><\/v>)?<\/c>/.test(sheetXml);
}

export function commentsOn(parts: Parts, { path }: Sheet): string[] {
  return linksOf(parts, path)
    .filter(({ type }) => type === 'comments')
    .flatMap((link) => named('comment', rootOf(parts, link.path)))
    .map((comment) => `Comment on ${comment.attribs.ref}: ${oneLine(textOf(comment))}`);
}
