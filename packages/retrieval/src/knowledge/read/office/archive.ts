import type * as Fflate from 'fflate';

export type Parts = Record<string, Uint8Array>;

/**
 * The XML parts of an Office file, without its pictures. No part grows past the size that it declares,
 * so a library that is given these, packed again, cannot be made to unpack more than `maxBytes`.
 */
export function xmlParts({ unzipSync }: typeof Fflate, bytes: Uint8Array, maxBytes: number): Parts {
  let total = 0;
  function filter({ name, size, originalSize }: Fflate.UnzipFileInfo): boolean {
    if (!/\.(xml|rels)$/i.test(name)) return false;
    total += Math.max(size, originalSize);
    return total <= maxBytes;
  }
  let parts: Parts;
  try {
    parts = unzipSync(bytes, { filter });
  } catch (cause) {
    throw new Error('It is damaged, needs a password, or is in an older format than its name says.', { cause });
  }
  if (total > maxBytes) throw new Error(`Unpacked, it has ${total} bytes, and limits.fileBytes is ${maxBytes}.`);
  return parts;
}
