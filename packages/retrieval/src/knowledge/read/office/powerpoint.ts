// The parts and elements are those of ECMA-376, part 1: §13.3, §19.3 and §21.1.
import { posix } from 'node:path';
import type { Section } from '../outline.ts';
import { missing, someOf, type Reading } from '../reader.ts';
import { xmlParts, type Parts } from './archive.ts';
import { named, oneLine, roleOf, rootOf, textOf } from './xml.ts';

type Link = { id: string; type: string; path: string };

const PRESENTATION = 'ppt/presentation.xml';
const MAX_TITLE_CHARS = 200;

function linksOf(parts: Parts, path: string): Link[] {
  const { dir, base } = posix.parse(path);
  return named('Relationship', rootOf(parts, `${dir}/_rels/${base}.rels`)).map(({ attribs }) => ({
    id: attribs.Id ?? '',
    type: posix.basename(attribs.Type ?? ''),
    path: posix.resolve('/', dir, attribs.Target ?? '').slice(1),
  }));
}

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
  const slides = named('sldId', rootOf(parts, PRESENTATION)).map(({ attribs }) => {
    const id = Object.entries(attribs).find(([name]) => name.endsWith(':id'))?.[1];
    return paths.get(id ?? '') ?? '';
  });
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
