import { Outline, type Section } from './outline.ts';

const FRONT_MATTER = /^\s*---[ \t]*\n(?=[\w"'-]+[ \t]*:)([^]*?)\n---[ \t]*(?:\n|$)/;
const FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})/;
const HEADING = /^ {0,3}(#{1,6})[ \t](.*)/;
const UNDERLINE = /^ {0,3}(=+|-{2,})$/;

/** Only headings, code fences and comments matter here. The rest stays Markdown, which models read well. */
export function markdownSections(text: string): Section[] {
  const outline = new Outline();
  const header = FRONT_MATTER.exec(text);
  const title = /^title[ \t]*:(.*)/im.exec(header?.[1] ?? '')?.[1];
  if (title) outline.heading(0, title.trim().replace(/^(["'])(.*)\1$/, '$2'));
  const lines = text
    .slice(header?.[0].length)
    .split('\n')
    .map((line) => line.trimEnd());
  const lastCommentEnd = lines.findLastIndex((line) => line.includes('-->'));
  let fence: string | undefined;
  let inParagraph = false;
  for (let i = 0; i < lines.length; i++) {
    if (!fence && i <= lastCommentEnd && lines[i]!.trimStart().startsWith('<!--')) {
      while (!lines[i]!.includes('-->')) i++;
      lines[i] = lines[i]!.slice(lines[i]!.indexOf('-->') + 3).trimStart();
    }
    const line = lines[i]!;
    const marks = FENCE.exec(line)?.[1];
    const isCode = fence !== undefined || marks !== undefined;
    if (!fence) fence = marks;
    else if (marks?.startsWith(fence) && marks === line.trim()) fence = undefined;
    const heading = isCode ? null : HEADING.exec(line);
    const underlined: boolean =
      !isCode && !inParagraph && /^ {0,3}[^\s>*|-]/.test(line) && UNDERLINE.test(lines[i + 1] ?? '');
    if (heading) outline.heading(heading[1]!.length, heading[2]!.replace(/ #+$/, ''));
    else if (underlined) outline.heading(lines[++i]!.endsWith('=') ? 1 : 2, line);
    else outline.text(`${line}\n`);
    inParagraph = line !== '' && !heading && !underlined && !isCode;
  }
  return outline.end();
}
