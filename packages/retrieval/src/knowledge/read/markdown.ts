import { Outline, type Section } from './outline.ts';

const FRONT_MATTER = /^\s*---[ \t]*\n(?=[\w"'-]+[ \t]*:)([^]*?)\n---[ \t]*(?:\n|$)/;
const FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})/;
const HEADING = /^ {0,3}(#{1,6})[ \t](.*)/;
const UNDERLINE = /^ {0,3}(=+|-{2,})$/;

/** The text after the front matter. Its title heads everything. */
function takeFrontMatter(text: string, outline: Outline): string {
  const header = FRONT_MATTER.exec(text);
  const title = /^title[ \t]*:(.*)/im.exec(header?.[1] ?? '')?.[1];
  if (title) outline.heading(0, title.trim().replace(/^(["'])(.*)\1$/, '$2'));
  return text.slice(header?.[0].length);
}

/** Gives the line on which a comment ends, and leaves in it only what follows the comment. */
function skipComment(lines: string[], start: number): number {
  let end = start;
  while (!lines[end]!.includes('-->')) end++;
  lines[end] = lines[end]!.slice(lines[end]!.indexOf('-->') + 3).trimStart();
  return end;
}

/** The line of the closing fence, or the last line if there is none. */
function endOfCode(lines: string[], start: number, fence: string): number {
  for (let at = start + 1; at < lines.length; at++) {
    const marks = FENCE.exec(lines[at]!)?.[1];
    if (marks?.startsWith(fence) && marks === lines[at]!.trim()) return at;
  }
  return lines.length - 1;
}

/**
 * Only headings, code fences and comments matter here. The rest stays Markdown, which models read well.
 * A full parser would cost more than it saves: marked overflows the stack on nested quotes, and markdown-it adds 3 MB.
 */
export function markdownSections(text: string): Section[] {
  const outline = new Outline();
  const lines = takeFrontMatter(text, outline)
    .split('\n')
    .map((line) => line.trimEnd());
  const lastCommentEnd = lines.findLastIndex((line) => line.includes('-->'));
  let paragraphLine: number | undefined;
  for (let at = 0; at < lines.length; at++) {
    if (at <= lastCommentEnd && lines[at]!.trimStart().startsWith('<!--')) at = skipComment(lines, at);
    const line = lines[at]!;
    const fence = FENCE.exec(line)?.[1];
    const heading = HEADING.exec(line);
    const startsBlock = paragraphLine !== at - 1 && /^ {0,3}[^\s>*|-]/.test(line);
    if (fence) {
      const end = endOfCode(lines, at, fence);
      outline.text(`${lines.slice(at, end + 1).join('\n')}\n`);
      at = end;
    } else if (heading) {
      outline.heading(heading[1]!.length, heading[2]!.replace(/ #+$/, ''));
    } else if (startsBlock && UNDERLINE.test(lines[at + 1] ?? '')) {
      outline.heading(lines[++at]!.endsWith('=') ? 1 : 2, line);
    } else {
      outline.text(`${line}\n`);
      if (line !== '') paragraphLine = at;
    }
  }
  return outline.end();
}
