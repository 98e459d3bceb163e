import sniffEncoding from 'html-encoding-sniffer';
import { Parser } from 'htmlparser2';
import { Outline, type Section } from './outline.ts';
import { checkDepth } from './reader.ts';
import { decode } from './text.ts';

const UNREAD = new Set('script style template noscript svg nav iframe'.split(' '));
const PARAGRAPHS = new Set(
  'p div section article main header footer aside blockquote pre table ul ol dl figure form hr details'.split(' '),
);
const LINES = new Set('br li tr dt dd caption figcaption summary option address'.split(' '));
const GAPS = ['', ' ', '\n', '\n\n'];
const MAX_COLUMN_SPAN = 50;

/** What a reader of the page would see, without its menus. */
export function htmlSections(html: string): Section[] {
  const outline = new Outline();
  let depth = 0;
  let unreadFrom = Infinity;
  let preformatted = 0;
  let heading: { level: number; title: string } | undefined;
  /** What parts the next text from the last; the strongest wins. */
  let gap = '';
  /** For each open table, the bars that are owed before its row's next cell, and whether a cell is open. */
  const tables: { bars: number; isInCell: boolean }[] = [];
  const part = (next: string): void => void (gap = GAPS.indexOf(next) > GAPS.indexOf(gap) ? next : gap);
  const levelOf = (tag: string): number | undefined =>
    tag === 'title' ? 0 : /^h[1-6]$/.test(tag) ? Number(tag[1]) : undefined;

  function partAt(tag: string): void {
    if (!PARAGRAPHS.has(tag) && !LINES.has(tag)) return;
    // A row stays on one line.
    if (tables.at(-1)?.isInCell) part(' ');
    else part(PARAGRAPHS.has(tag) ? '\n\n' : '\n');
  }

  /** Empty and joined cells get their bars too, or the values after them would stand under the wrong names. */
  function openInTable(tag: string, columnSpan: number): void {
    if (tag === 'table') tables.push({ bars: 0, isInCell: false });
    const table = tables.at(-1);
    if (table && tag === 'tr') table.bars = 0;
    if (!/^t[dh]$/.test(tag)) return;
    if (!table) return part(' ');
    if (table.bars > 0) {
      outline.text((gap || ' ') + '| '.repeat(table.bars).trimEnd());
      gap = ' ';
    }
    table.bars = Math.min(Math.max(columnSpan, 1), MAX_COLUMN_SPAN);
    table.isInCell = true;
  }

  function closeInTable(tag: string): void {
    const table = tables.at(-1);
    if (table && /^t[dh]$/.test(tag)) table.isInCell = false;
    if (tag === 'table') tables.pop();
  }

  function endHeading(): void {
    if (heading) outline.heading(heading.level, heading.title);
    heading = undefined;
  }

  const parser = new Parser({
    onopentag(tag, attributes) {
      checkDepth(++depth);
      if (UNREAD.has(tag) || 'hidden' in attributes) unreadFrom = Math.min(unreadFrom, depth);
      if (depth >= unreadFrom) return;
      if (tag === 'pre') preformatted++;
      partAt(tag);
      openInTable(tag, Number(attributes.colspan) || 1);
      const level = levelOf(tag);
      if (level === undefined) return;
      endHeading();
      heading = { level, title: '' };
    },
    ontext(text) {
      if (depth >= unreadFrom) return;
      const words = preformatted > 0 ? text : text.replaceAll(/\s+/g, ' ').trim();
      if (words !== text && /^\s/.test(text)) part(' ');
      if (!words) return;
      if (heading) heading.title += gap + words;
      else outline.text(gap + words);
      gap = preformatted === 0 && /\s/.test(text.at(-1)!) ? ' ' : '';
    },
    onclosetag(tag) {
      if (depth < unreadFrom) {
        if (tag === 'pre') preformatted--;
        if (levelOf(tag) !== undefined) endHeading();
        closeInTable(tag);
        partAt(tag);
      }
      if (depth-- === unreadFrom) unreadFrom = Infinity;
    },
  });
  parser.end(html);
  return outline.end();
}

export function pageSections(bytes: Uint8Array): Section[] {
  return htmlSections(decode(bytes, sniffEncoding(bytes, { defaultEncoding: 'UTF-8' })));
}
