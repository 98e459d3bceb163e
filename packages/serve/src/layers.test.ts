import { globSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';

/** Each speaks one protocol to the outside. Every other folder is neutral. */
const FACES = ['a2a', 'chat', 'http', 'mcp', 'staff'];
/** The files that put the faces together. */
const ASSEMBLY = ['index.ts', 'serve.ts', 'tool-server.ts'];

const partOf = (file) => file.split(sep)[0];

test('no neutral file imports a face, and no face imports another', () => {
  const files = globSync('**/*.ts', { cwd: import.meta.dirname, exclude: ['**/*.test.ts', 'fixtures/**'] });
  expect(files.map(partOf)).toEqual(expect.arrayContaining([...FACES, ...ASSEMBLY]));
  const crossings = files
    .filter((file) => !ASSEMBLY.includes(file))
    .flatMap((file) =>
      [...readFileSync(join(import.meta.dirname, file), 'utf8').matchAll(/(?:from |import\(?\s*)'(\.[^']+)'/g)]
        .map(([, specifier]) => join(dirname(file), specifier))
        .filter((target) => partOf(target) !== partOf(file) && [...FACES, ...ASSEMBLY].includes(partOf(target)))
        .map((target) => `${file} imports ${target}`),
    );
  expect(crossings).toEqual([]);
});
