import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { pdfOf } from '../../fixtures/helpers.ts';
import { cut } from './cut.ts';
import { readPassages } from './read-passages.ts';

const read = async (name: string, text: string) =>
  (await readPassages(name, Buffer.from(text), 1000, { maxBytes: 1e6, warn() {} })).map(({ heading, page, text }) => [
    heading ?? page,
    text,
  ]);

const MARKDOWN =
  '---\ntitle: "Guide"\n---\n# Café #\nOpen daily.\n<!-- not\n# this -->\n\nSet-up\n---\n```sh\n# a comment\n```\n## Bare\n# End\nBye\n';

test.each([
  ['clean', MARKDOWN],
  ['with a byte-order mark and CRLF', `\ufeff${MARKDOWN.replaceAll('\n', '\r\n')}`],
  ['with CR', MARKDOWN.replaceAll('\n', '\r')],
  ['with stray space', `\n\n${MARKDOWN.replaceAll('\n', ' \t\n')}`],
  ['decomposed', MARKDOWN.normalize('NFD')],
])('Markdown, %s', async (_, text) => {
  expect(await read('a.MD', text)).toEqual([
    ['Guide > Café', 'Open daily.'],
    ['Guide > Café > Set-up', '```sh\n# a comment\n```'],
    ['Guide > Café > Bare', 'Bare'],
    ['Guide > End', 'Bye'],
  ]);
});

test('HTML is read as it shows', async () => {
  const html = `<TITLE>Shop</TITLE><style>p{}</style><nav><h2>Menu</h2></nav><h1>Fish &amp; <i>chips</i></h1><script>if (a<b) x()</script>
    <p>Very\n  <b>fre</b>sh<p hidden>No<p>Hot<!-- no --><table><tr><td>Cod<td>5<tr><td>Eel<td>7</table><pre>a\n  b</pre>`;
  expect(await read('a.html', html)).toEqual([
    ['Shop > Fish & chips', 'Very fresh\n\nHot\n\nCod | 5\nEel | 7\n\na\n  b'],
  ]);
  await expect(read('a.html', '<div>'.repeat(100_000))).rejects.toThrow('nest');
});

test('a PDF is read by page', async () => {
  expect(await read('a.pdf', pdfOf(['One', 'Two']))).toEqual([
    [1, 'One'],
    [2, 'Two'],
  ]);
  await expect(read('a.pdf', pdfOf(['']))).rejects.toThrow('OCR');
});

test('cutting loses nothing, and keeps pieces short and well formed', async () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'word', ' ', '. ', '\n', '。', '😀', '😀'.repeat(30)),
    maxLength: 200,
    size: 'max',
  });
  await fc.assert(
    fc.property(text, (whole) => {
      const pieces = cut(whole, 51);
      expect(pieces.join('').replaceAll(/\s/g, '')).toBe(whole.replaceAll(/\s/g, ''));
      expect(pieces.filter((piece) => piece.length > 51 || !piece.isWellFormed())).toEqual([]);
    }),
    { seed: 1 },
  );
});
