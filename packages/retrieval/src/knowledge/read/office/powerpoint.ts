// The parts and elements are those of ECMA-376, part 1: §13.3, §19.3 and §21.1.
import type { Section } from '../outline.ts';
import { missing, someOf, type Reading } from '../reader.ts';
import { xmlParts, type Parts } from './archive.ts';
import { linkIdOf, linksOf, named, oneLine, roleOf, rootOf, textOf, type Link } from './xml.ts';

const PRESENTATION = 'ppt/presentation.xml';
const MAX_TITLE_CHARS = 200;

/** A slide's own text, then that of its diagrams and of the speaker's notes. */
function slideSection(parts: Parts, path: string, links: Link[]): Section {
  const slide = rootOf(parts, path);
  const title = named('sp', slide).find((shape) => /^(title|ctrTitle)$/.test(roleOf(shape)));
  const heading = title && oneLine(textOf(title)).slice(0, MAX_TITLE_CHARS);
  const linked = ['diagramData', 'notesSlide'].flatMap((kind) =>
    [...new Set(links.filter(({ type }) => type === kind).map((link) => link.path))].flatMap((each) =>
      rootOf(parts, each),
    ),
  );
  return { ...(heading && { heading }), text: [...slide, ...linked].map(textOf).join('\n') };
}

export async function powerPointSections(bytes: Uint8Array, { maxBytes, warn }: Reading): Promise<Section[]> {
  const parts = xmlParts(await import('fflate').catch(missing('PowerPoint', 'fflate')), bytes, maxBytes);
  if (!parts[PRESENTATION]) throw new Error('It holds no presentation.');
  const paths = new Map(linksOf(parts, PRESENTATION).map(({ id, path }) => [id, path]));
  // The parts' names keep the order in which slides were made, and only this list has the order in which they show.
  const slides = named('sldId', rootOf(parts, PRESENTATION)).map((slide) => paths.get(linkIdOf(slide)) ?? '');
  const unread: number[] = [];
  const sections = [...new Set(slides)].map((path, i) => {
    const links = linksOf(parts, path);
    const section = slideSection(parts, path, links);
    if (!section.text.trim() || links.some(({ type }) => type.startsWith('chart'))) unread.push(i + 1);
    return { ...section, page: i + 1 };
  });
  if (unread.length > 0) warn(`Charts and pictures are not read. Slides with a chart or no text: ${someOf(unread)}.`);
  return sections;
}
