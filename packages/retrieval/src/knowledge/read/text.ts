import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';

/** Decodes as a browser does: by the byte-order mark, or else as `encoding`. */
export function decode(bytes: Uint8Array, encoding = 'utf-8'): string {
  const text = legacyHookDecode(bytes, encoding);
  if (text.includes('\uFFFD') && !isUtf8(bytes))
    throw new Error('It is not UTF-8 text. Save it with the encoding UTF-8.');
  if (text.includes('\0'))
    throw new Error('It holds NUL bytes, so it is binary, damaged or UTF-16 with no mark. Save it as UTF-8 text.');
  return text.replaceAll(/\r\n?/g, '\n');
}

/** XML 1.0 §4.3.3. */
export function decodeXml(bytes: Uint8Array): string {
  const start = new TextDecoder().decode(bytes.subarray(0, 200));
  return decode(bytes, /^<\?xml[^>]* encoding=["'](?!utf)([\w-]+)/i.exec(start)?.[1]);
}

/** Escapes would hide words from a search. The rest stays as written, so long numbers, comments and JSON Lines survive. */
export function unescapeJson(json: string): string {
  return json
    .replaceAll(/\\(?:u[\da-fA-F]{4}|["\\/nt])/g, (escape) => JSON.parse(`"${escape}"`) as string)
    .replaceAll('\0', '')
    .toWellFormed();
}
