import { htmlSections } from '../html.ts';
import type { Section } from '../outline.ts';
import { missing, type Reading } from '../reader.ts';
import { xmlParts, type Parts } from './archive.ts';
import { rootOf, textOf } from './xml.ts';

/** Headers, footers and comments, which mammoth leaves out. A bare page number is not worth a passage. */
function marginSections(parts: Parts): Section[] {
  const paths = Object.keys(parts).filter((path) => /^word\/(header\d*|footer\d*|comments)\.xml$/.test(path));
  const texts = new Set(paths.map((path) => rootOf(parts, path).map(textOf).join('').trim()));
  return [...texts].filter((text) => /\p{L}/u.test(text)).map((text) => ({ text }));
}

export async function wordSections(bytes: Uint8Array, { maxBytes, warn }: Reading): Promise<Section[]> {
  const [{ default: mammoth }, zip] = await Promise.all([import('mammoth'), import('fflate')]).catch(
    missing('Word', 'mammoth', 'fflate'),
  );
  const parts = xmlParts(zip, bytes, maxBytes);
  const { value, messages } = await mammoth.convertToHtml(
    { buffer: Buffer.from(zip.zipSync(parts, { level: 0 })) },
    {
      styleMap: ["p[style-name='Title'] => title:fresh"],
      includeEmbeddedStyleMap: false,
      convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
    },
  );
  if (messages.some(({ message }) => message.includes('oMath'))) warn('Its equations were not read.');
  if (messages.some(({ message }) => message.includes('altChunk'))) warn('A document embedded in it was not read.');
  const sections = [...htmlSections(value), ...marginSections(parts)];
  if (sections.length === 0) throw new Error('It holds no text. Pictures are not read.');
  return sections;
}
