import * as fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { pdfOf } from '../../fixtures/helpers.ts';
import { docxOf, pptxOf, xlsxOf, xlsxWithExtras } from '../../fixtures/office.ts';
import { readPassages } from './read-passages.ts';

async function read(name, content, maxChars = 1000) {
  const warnings = [];
  const reading = { maxBytes: 100_000, warn: (message) => warnings.push(message) };
  const passages = await readPassages(name, Buffer.from(content), maxChars, reading);
  return [...passages.map(({ heading, page, text }) => [page, heading, text].filter(Boolean).join(' / ')), ...warnings];
}

const CSV = 'name,price\nCafé,5\n"Tea, green",7\n';
const ROWS = 'name | price\n\nname: Café | price: 5\n\nname: Tea, green | price: 7';

test.each([
  ['clean', CSV],
  ['with a mark and CRLF', `\ufeff${CSV.replaceAll('\n', '\r\n')}`],
  ['in UTF-16 with tabs', Buffer.from('\ufeffname\tprice\nCafé\t5\nTea, green\t7', 'utf16le')],
  ['with semicolons', 'name;price\nCafé;5\nTea, green;7'],
  ['with a sep line', 'sep=;\nname;price\nCafé;5\nTea, green;7'],
  ['with empty rows and columns', ',,\n,name,price\n\n,Café,5\n,,\n,"Tea, green",7\n'],
])('CSV, %s', async (_, content) => expect(await read('a.CSV', content)).toEqual([ROWS]));

test('a title above the header is kept, and an open quotation mark is refused', async () => {
  expect(await read('a.csv', `Prices\n\n${CSV}`)).toEqual([`Prices\n\n${ROWS}`]);
  expect(await read('a.csv', 'Prices, 2024\nname;price;n\nA;1,5;2\nB;2,5;3')).toEqual([
    'Prices, 2024\n\nname | price | n\n\nname: A | price: 1,5 | n: 2\n\nname: B | price: 2,5 | n: 3',
  ]);
  expect(await read('a.tsv', 'Prices\nname\tprice\nCafé\t5\nTea, green\t7')).toEqual([`Prices\n\n${ROWS}`]);
  expect(await read('a.csv', 'Who,,Cost\nname,town,price\nAnn,Oslo,5')).toEqual([
    'Who | Cost\n\nname | town | price\n\nname: Ann | town: Oslo | price: 5',
  ]);
  await expect(read('a.csv', 'a,b\n"x,1\ny,2')).rejects.toThrow('Row 2');
});

test.each([
  [
    'a.json',
    '{"id":1790000000000000123,"a":"Caf\\u00e9\\nC:\\\\new"}',
    '{"id":1790000000000000123,"a":"Café\nC:\\new"}',
  ],
  ['a.log', '\x1b[31mERROR\x1b[0m disk', 'ERROR disk'],
  [
    'a.xml',
    Buffer.from('<?xml version="1.0" encoding="ISO-8859-1"?>\xe9', 'latin1'),
    '<?xml version="1.0" encoding="ISO-8859-1"?>é',
  ],
  ['a.yml', 'a: b', 'a: b'],
  ['a.py', 'def a():\r\n  pass', 'def a():\n  pass'],
  ['app.log.1', 'Started', 'Started'],
  ['docs/README', 'Hello', 'Hello'],
  ['a.txt', Buffer.from('\ufeffCafé', 'utf16le').swap16(), 'Café'],
  ['a.html', Buffer.from('<meta charset=windows-1252>Caf\xe9 \x80', 'latin1'), 'Café €'],
  ['a.html', Buffer.from('<meta charset=shift_jis>\x93\xfa\x96\x7b', 'latin1'), '日本'],
])('%s is read as text', async (name, content, text) => expect(await read(name, content)).toEqual([text]));

test('Word gives sections, tables with their empty cells, and its header', async () => {
  const rows = [
    ['Grade', 'Note', 'Days'],
    ['A', '', '25'],
  ];
  expect(await read('a.docx', docxOf({ heading: 'Leave', text: 'Ask first.', rows, header: 'Internal' }))).toEqual([
    'Leave / Ask first.\n\nGrade | Note | Days\nA | | 25',
    'Internal',
  ]);
});

test('Excel gives each sheet, with exact ids, rounded fractions and dates', async () => {
  const rows = [
    ['Id', 'Price', 'Since'],
    [1790000000000000123n, 0.1 + 0.2, { date: 45323 }],
  ];
  expect(await read('a.xlsx', xlsxOf({ Prices: rows, Empty: [] }))).toEqual([
    'Prices / Id | Price | Since\n\nId: 1790000000000000123 | Price: 0.3 | Since: 2024-02-01',
  ]);
  await expect(
    read(
      'a.xlsx',
      xlsxOf({ Far: [['x']] }, () => 'XFD1048576'),
    ),
  ).rejects.toThrow('cells');
});

test('PowerPoint gives slides in the order in which they show, with notes, and tells of one with no text', async () => {
  const slides = [{ title: 'Plan', text: 'R &amp; D', notes: 'Smile' }, {}, { title: 'End' }];
  expect(await read('a.pptx', pptxOf(slides))).toEqual([
    '1 / Plan / Plan\n\nR & D\n\nSmile',
    '3 / End / End',
    expect.stringContaining('no text: 2.'),
  ]);
});

test.each(['a.docx', 'a.xlsx', 'a.pptx'])('%s is refused if it unpacks past the limit', async (name) => {
  await expect(read(name, zipSync({ 'a.xml': strToU8(' '.repeat(100_001)) }))).rejects.toThrow('limits.fileBytes');
});

test('a PDF in Japanese with a standard character map', async () => {
  expect(await read('a.pdf', pdfOf(['有給休暇'], { isJapanese: true }))).toEqual(['1 / 有給休暇']);
});

test("every row of a document's table stays whole, under its column names", async () => {
  const cell = fc.string({ unit: fc.constantFrom('a', 'b. c', 'é'), minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(cell, cell), { minLength: 1, maxLength: 40, size: 'max' }), async (rows) => {
      const lines = rows.map((row) => `| ${row.join(' | ')} |`);
      const pieces = await read('a.md', `| Key | Value |\n${lines.join('\n')}\n`, 100);
      expect(pieces.filter((piece) => piece.length > 100 || !piece.startsWith('| Key | Value |\n'))).toEqual([]);
      expect(pieces.flatMap((piece) => piece.split('\n').slice(1))).toEqual(lines);
    }),
    { seed: 1 },
  );
});

test('a file that gives no text is reported, unless it is blank', async () => {
  expect(await read('a.html', '<div id="app"></div><script>draw()</script>')).toEqual(['No text was found in it.']);
  expect(await read('a.py', '\n')).toEqual([]);
});

test.each([
  ['commas inside quotes', 'id;text\n1;"a, b\nc, d\ne, f"', 'id | text\n\nid: 1 | text: a, b c, d e, f'],
  ['no header', '1,Ann,5\n2,Bob,7', '1 | Ann | 5\n\n2 | Bob | 7'],
  ['a row that is too wide', 'a,b\n1,2,3,4,5\n6,7', 'a | b\n\na: 1 | b: 2 | 3 | 4 | 5\n\na: 6 | b: 7'],
  ['years as names', 'Town,2023\nAlta,5', 'Town | 2023\n\nTown: Alta | 2023: 5'],
])('no value gets a wrong name in a CSV with %s', async (_, content, text) => {
  expect(await read('a.csv', content)).toEqual([text]);
});

test('Excel gives merged cells, comments and durations, and tells of charts and missing results', async () => {
  expect(await read('a.xlsx', xlsxWithExtras())).toEqual([
    'Towns / Region | Town\n\nRegion: North | Town: Alta\n\nRegion: North | Town: Bodø\n\nComment on C3: Shut',
    expect.stringContaining('not read: Plot.'),
    expect.stringContaining('no stored result in: Towns.'),
  ]);
  expect(await read('a.xlsx', xlsxOf({ S: [[{ date: 0.5 }, { date: 1.5 }]] }))).toEqual(['S / 12:00:00 | 36:00:00']);
});

test("a PDF gives its form's values, and tells of a page that holds only its number", async () => {
  expect(await read('a.pdf', pdfOf(['Claim', 'Page 2 of 2'], { field: 'Ann' }))).toEqual([
    '1 / Claim\nName: Ann',
    '2 / Page 2 of 2',
    expect.stringContaining('no text: 2.'),
  ]);
});
