// Compiles every TypeScript block of the docs, runs those that can run, and follows every link between files.
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { startPostgres } from '@ferrule/check-helpers/postgres';
import { runSnippet, snippetsOf, typeCheck } from './snippets.ts';
import { ROOT, runChecks } from '@ferrule/check-helpers/workspace';

const files = globSync(['*.md', 'docs/**/*.md', '{packages,apps}/*/README.md'], { cwd: ROOT }).sort();
const scratch = join(ROOT, 'checks/repository/.cache/docs');
rmSync(scratch, { recursive: true, force: true });
const snippets = files.flatMap(snippetsOf).map((snippet) => {
  const cwd = join(scratch, snippet.place.replaceAll(/\W+/g, '-'));
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, 'example.ts'), snippet.code);
  return { ...snippet, cwd };
});

function hasHeading(file: string, anchor: string): boolean {
  const headings = readFileSync(file, 'utf8').match(/^#+ .*/gm) ?? [];
  return headings.some(
    (heading) =>
      heading
        .replace(/^#+ /, '')
        .toLowerCase()
        .replaceAll(/[^\w -]/g, '')
        .replaceAll(' ', '-') === anchor,
  );
}

async function checkLinks(): Promise<void> {
  const broken = files.flatMap((file) =>
    Array.from(readFileSync(join(ROOT, file), 'utf8').matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)).flatMap(
      ([link, path, anchor]) => {
        const target = path ? join(ROOT, dirname(file), path) : join(ROOT, file);
        return existsSync(target) && (!anchor || hasHeading(target, anchor)) ? [] : [`${file}: ${link.slice(1)}`];
      },
    ),
  );
  if (broken.length > 0) throw new Error(broken.join('\n'));
}

/** A block that declares `App` changes it for all that is compiled with it, so it is compiled alone. */
async function checkTypes(): Promise<void> {
  const apart = snippets.filter(({ code }) => code.includes('declare module')).map(({ cwd }) => cwd);
  await typeCheck(scratch, { skipLibCheck: true, exclude: apart });
  for (const cwd of apart) await typeCheck(cwd, { skipLibCheck: true });
}

const cluster = await startPostgres();
await runChecks([
  ['links', checkLinks],
  [`types of ${snippets.length} blocks`, checkTypes],
  ...snippets
    .filter(({ mode }) => mode !== 'no-run')
    .map(({ place, cwd }): [string, () => Promise<string>] => [
      place,
      () => runSnippet(process.execPath, 'example.ts', { cwd, databaseUrl: cluster.url }),
    ]),
]).finally(cluster.remove);
