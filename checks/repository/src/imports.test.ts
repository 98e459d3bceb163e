import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { circlesIn } from './circles.ts';

/** A repository in which a.ts imports b.ts, and b.ts imports c.tsx. */
function repository(lastFile) {
  const root = mkdtempSync(join(tmpdir(), 'imports-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    'a.ts': "import { b } from './b.ts';",
    'b.ts': "export * from './ui/c.tsx';",
    'ui/c.tsx': lastFile,
    'd.ts': "import './b.ts';\nimport './ui/c.tsx';",
  };
  for (const [name, source] of Object.entries(files)) {
    const path = join(root, 'apps/app', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, source);
  }
  return root;
}

const CIRCLE = ['apps/app/a.ts', 'apps/app/b.ts', 'apps/app/ui/c.tsx', 'apps/app/a.ts'];

test.each([
  ['a type', "export type C = import('../a.ts').A;"],
  ['a dynamic import', "export const load = () => import('../a.ts');"],
  ['a dynamic import on several lines', "await import(\n  '../a.ts'\n);"],
  ['a statement', "import type {\n  A,\n} from '../a.ts';"],
])('a circle that %s closes is found', (_, source) => {
  expect(circlesIn(repository(source))).toEqual([CIRCLE]);
});

test('two ways to one file are no circle, nor is an import in a comment', () => {
  expect(circlesIn(repository("// import('../a.ts')\n/**\n * import('../a.ts')\n */"))).toEqual([]);
});

test('the check fails on a circle, and names its files', () => {
  const cwd = repository("await import('../a.ts');");
  const check = spawnSync(process.execPath, [join(import.meta.dirname, 'imports.ts')], { cwd, encoding: 'utf8' });
  expect(check).toMatchObject({ status: 1, stdout: expect.stringContaining(CIRCLE.join(' → ')) });
});
