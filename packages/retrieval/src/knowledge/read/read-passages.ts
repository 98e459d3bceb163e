import type { Passage } from '../knowledge-index.ts';
import { cut } from './cut.ts';
import { formatOf } from './formats.ts';
import type { Reading } from './reader.ts';

/** What it throws says why the file cannot be read. */
export async function readPassages(
  source: string,
  bytes: Uint8Array,
  maxChars: number,
  reading: Reading,
): Promise<Passage[]> {
  const { read, hasTables } = formatOf(source);
  const passages = (await read(bytes, reading)).flatMap(({ heading, page, text }) => {
    const place = { source, ...(heading && { heading: heading.normalize() }), ...(page && { page }) };
    return cut(text.normalize(), maxChars, { hasTables }).map((piece) => ({ ...place, text: piece }));
  });
  // A page that is drawn by scripts, say. A blank file has lost nothing.
  if (passages.length === 0 && new TextDecoder().decode(bytes).trim()) reading.warn('No text was found in it.');
  return passages;
}
