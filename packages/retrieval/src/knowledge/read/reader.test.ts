import { expect, test, vi } from 'vitest';
import { pdfOf } from '../../fixtures/helpers.ts';
import { readPassages } from './read-passages.ts';

const absent = vi.hoisted(() => () => {
  throw new Error('Cannot find package');
});
vi.mock('papaparse', absent);
vi.mock('fflate', absent);
vi.mock('node:module', () => ({ createRequire: () => ({ resolve: absent }) }));

test.each([
  ['a.csv', 'papaparse'],
  ['a.docx', 'mammoth fflate'],
  ['a.xlsx', 'read-excel-file fflate'],
  ['a.pptx', 'fflate'],
  ['a.pdf', 'pdfjs-dist'],
])('without its reader, %s says what to install', async (name, packages) => {
  const bytes = Buffer.from(pdfOf(['有給休暇'], { isJapanese: true }));
  await expect(readPassages(name, bytes, 1000, { maxBytes: 1e6, warn() {} })).rejects.toThrow(
    `npm install ${packages}`,
  );
});
