// The linter refuses circles of import statements, but does not follow `import('…')`, as a type or as a call.
import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { importsIn } from './specifiers.ts';

const SOURCES = '{packages,apps,checks}/**/*.{ts,tsx,js}';
const GENERATED = ['**/node_modules', '**/dist'];

/** Each source file under `root`, with the files that it imports by a relative path. */
function importGraph(root: string): Map<string, Set<string>> {
  const graph = new Map<string, Set<string>>();
  for (const file of globSync(SOURCES, { cwd: root, exclude: GENERATED }).sort()) {
    const paths = importsIn(readFileSync(join(root, file), 'utf8'))
      .filter(({ specifier }) => specifier.startsWith('.'))
      .map(({ specifier }) => join(dirname(file), specifier));
    graph.set(file, new Set(paths));
  }
  return graph;
}

/** Each circle lists its files in the order of their imports, and ends with its first file again. */
export function circlesIn(root: string): string[][] {
  const graph = importGraph(root);
  const circles: string[][] = [];
  const visited = new Set<string>();
  function visit(file: string, importers: string[]): void {
    const start = importers.indexOf(file);
    if (start >= 0) circles.push([...importers.slice(start), file]);
    if (visited.has(file)) return;
    visited.add(file);
    for (const imported of graph.get(file) ?? []) visit(imported, [...importers, file]);
  }
  for (const file of graph.keys()) visit(file, []);
  return circles;
}
