/** Best first: a paragraph, a sentence, a line, a word. */
const BREAKS = [/\n\n/g, /[.!?]\s|[。！？।؟]/g, /\n/g, /\s/g];

function breakIn(window: string): number {
  for (const pattern of BREAKS) {
    const last = [...window.matchAll(pattern)].at(-1);
    if (last && last.index >= window.length / 3) return last.index + last[0].length;
  }
  return /[\ud800-\udbff]/.test(window.at(-1)!) ? window.length - 1 : window.length;
}

/** Pieces of at most `maxChars`, ending where a reader would pause. Nothing but space is lost. */
export function cut(whole: string, maxChars: number): string[] {
  const text = whole
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .replaceAll(/\n{3,}/g, '\n\n');
  const pieces: string[] = [];
  for (let start = 0; start < text.length;) {
    const end = text.length - start <= maxChars ? text.length : start + breakIn(text.slice(start, start + maxChars));
    pieces.push(text.slice(start, end).trim());
    start = end;
  }
  return pieces.filter(Boolean);
}
