// The text of Office XML, in which Word and PowerPoint name paragraphs, runs and tables alike.
import { posix } from 'node:path';
import { DomUtils, parseDocument, Parser } from 'htmlparser2';
import { checkDepth } from '../reader.ts';
import { decode } from '../text.ts';
import type { Parts } from './archive.ts';

type Element = ReturnType<typeof DomUtils.findAll>[number];

export function rootOf(parts: Parts, path: string): Element[] {
  const xml = parts[path] ? decode(parts[path]) : '';
  let depth = 0;
  new Parser({ onopentag: () => checkDepth(++depth), onclosetag: () => depth-- }, { xmlMode: true }).end(xml);
  return DomUtils.getElementsByTagName(() => true, parseDocument(xml, { xmlMode: true }).children, false);
}

/** A file may choose its own prefixes. */
const localName = ({ name }: Element): string => name.slice(name.indexOf(':') + 1);
const childrenOf = ({ children }: Element): Element[] => DomUtils.getElementsByTagName(() => true, children, false);
export const named = (name: string, within: Element[]): Element[] =>
  DomUtils.findAll((element) => localName(element) === name, within);

export type Link = { id: string; type: string; path: string };

export function linksOf(parts: Parts, path: string): Link[] {
  const { dir, base } = posix.parse(path);
  return named('Relationship', rootOf(parts, `${dir}/_rels/${base}.rels`)).map(({ attribs }) => ({
    id: attribs.Id ?? '',
    type: posix.basename(attribs.Type ?? ''),
    path: posix.resolve('/', dir, attribs.Target ?? '').slice(1),
  }));
}

export function linkIdOf({ attribs }: Element): string {
  return Object.entries(attribs).find(([name]) => name.endsWith(':id'))?.[1] ?? '';
}

/** What a shape stands for in its layout, such as `title`. */
export function roleOf(shape: Element): string {
  const properties = childrenOf(shape).filter((child) => localName(child) === 'nvSpPr');
  return named('ph', properties)[0]?.attribs.type ?? '';
}

export const oneLine = (text: string): string => text.replaceAll(/\s+/g, ' ').trim();

export function textOf(element: Element): string {
  const inner = (): string[] => childrenOf(element).map(textOf);
  switch (localName(element)) {
    case 't':
      return DomUtils.textContent(element);
    case 'tab':
      return ' ';
    case 'br':
    case 'p':
      return `${inner().join('')}\n`;
    case 'tr':
      return `${childrenOf(element)
        .filter((cell) => localName(cell) === 'tc')
        .map((cell) => oneLine(textOf(cell)))
        .join(' | ')}\n`;
    case 'sp':
      return roleOf(element) === 'sldNum' ? '' : `${inner().join('')}\n`;
    case 'tbl':
      return `${inner().join('')}\n`;
    // It repeats its sibling for older programs.
    case 'Fallback':
      return '';
    default:
      return inner().join('');
  }
}
