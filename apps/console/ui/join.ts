// Agents stream a text or a file as many parts. These put them together again.
import type { Message, Part } from '@ferrule/a2a-protocol';

/** As many base64 characters as hold the mark that a file of some type begins with. */
const MARK_CHARS = 4;

/** A later chunk repeats its file's name and type, or leaves them out. A nameless part that begins as the file did is another file. */
function continuesFile(first: Part, part: Part): boolean {
  if (first.raw === undefined || part.raw === undefined) return false;
  if (part.mediaType && part.mediaType !== first.mediaType) return false;
  if (part.filename) return part.filename === first.filename;
  return part.raw.slice(0, MARK_CHARS) !== first.raw.slice(0, MARK_CHARS);
}

function continuesText(first: Part, part: Part): boolean {
  return first.text !== undefined && part.text !== undefined && part.filename === first.filename;
}

/** Each run of parts that make one text or, in an artifact, one file. */
export function runsOf(parts: Part[], isArtifact: boolean): Part[][] {
  const runs: Part[][] = [];
  for (const part of parts) {
    const run = runs.at(-1);
    const isWholeFile = !isArtifact && (part.raw !== undefined || part.filename !== undefined);
    if (run && !isWholeFile && (continuesText(run[0]!, part) || continuesFile(run[0]!, part))) run.push(part);
    else runs.push([part]);
  }
  return runs;
}

export function joinRun(run: Part[], gap: string): Part {
  const first = run[0]!;
  if (run.length === 1) return first;
  if (first.raw !== undefined) return { ...first, raw: btoa(run.map(({ raw }) => atob(raw!)).join('')) };
  return {
    ...first,
    text: run.map(({ text }, index) => (index === 0 || text!.startsWith(gap) ? text : gap + text)).join(''),
  };
}

/** What an agent said as it worked: pieces of one text if any has a space at its edge, and otherwise separate notes. */
export function joinUpdates(updates: Message[]): { parts: Part[]; gap: string } {
  const all = updates.flatMap(({ parts }) => parts);
  const isPieces = all.some(({ text }) => text !== undefined && text !== text.trim());
  // Some agents send the whole text so far each time.
  const isGrowing = all.every(({ text }, index) => text?.startsWith(all[index - 1]?.text ?? ''));
  return { parts: isGrowing ? all.slice(-1) : all, gap: isPieces ? '' : '\n\n' };
}
