import { Parser } from 'htmlparser2';
import { Outline, type Section } from './outline.ts';

const UNREAD = new Set('script style template noscript svg nav iframe'.split(' '));
const PARAGRAPHS = new Set(
  'p div section article main header footer aside blockquote pre table ul ol dl figure form hr details'.split(' '),
);
const LINES = new Set('br li tr dt dd caption figcaption summary option address'.split(' '));
/** The parser's time grows with the square of the depth. */
const MAX_DEPTH = 5000;

/** What a reader of the page would see, without its menus. */
export function htmlSections(html: string): Section[] {
  const outline = new Outline();
  let depth = 0;
  let unreadFrom = Infinity;
  let preformatted = 0;
  let heading: { level: number; title: string } | undefined;
  /** What parts the next text from the last; the strongest wins. */
  let gap = '';
  const GAPS = ['', ' ', ' | ', '\n', '\n\n'];
  const part = (next: string): void => void (gap = GAPS.indexOf(next) > GAPS.indexOf(gap) ? next : gap);
  const levelOf = (tag: string): number | undefined =>
    tag === 'title' ? 0 : /^h[1-6]$/.test(tag) ? Number(tag[1]) : undefined;
  const partAt = (tag: string): void =>
    part(PARAGRAPHS.has(tag) ? '\n\n' : LINES.has(tag) ? '\n' : /^t[dh]$/.test(tag) ? ' | ' : '');

  function endHeading(): void {
    if (heading) outline.heading(heading.level, heading.title);
    heading = undefined;
  }

  const parser = new Parser({
    onopentag(tag, attributes) {
      if (++depth > MAX_DEPTH) throw new Error(`Its elements nest more than ${MAX_DEPTH} deep.`);
      if (UNREAD.has(tag) || 'hidden' in attributes) unreadFrom = Math.min(unreadFrom, depth);
      if (depth >= unreadFrom) return;
      if (tag === 'pre') preformatted++;
      partAt(tag);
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
        partAt(tag);
      }
      if (depth-- === unreadFrom) unreadFrom = Infinity;
    },
  });
  parser.end(html);
  return outline.end();
}
