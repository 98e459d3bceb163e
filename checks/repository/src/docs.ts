// Compiles every TypeScript block of the docs, runs those that can run, and follows every link between files.
import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { startPostgres } from '@ferrule/check-helpers/postgres';
import { runServerBlock } from './docs-server.ts';
import { runSnippet, snippetsOf, typeCheck, type Snippet } from './snippets.ts';
import { ROOT, runChecks } from '@ferrule/check-helpers/workspace';

type Block = Snippet & { file: string; cwd: string };

const files = globSync(['*.md', 'docs/**/*.md', '{packages,apps}/*/README.md'], { cwd: ROOT }).sort();
const scratch = join(ROOT, 'checks/repository/.cache/docs');
rmSync(scratch, { recursive: true, force: true });
const snippets = files.flatMap((file) => snippetsOf(file).map((snippet) => writeBlock(file, snippet)));

function writeBlock(file: string, snippet: Snippet): Block {
  const cwd = join(scratch, snippet.place.replaceAll(/\W+/g, '-'));
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, snippet.mode === 'tsx' ? 'example.tsx' : 'example.ts'), snippet.code);
  return { ...snippet, file, cwd };
}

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

async function checkIndex(): Promise<void> {
  const index = readFileSync(join(ROOT, 'docs/README.md'), 'utf8');
  const pages = globSync('**/*.md', { cwd: join(ROOT, 'docs') }).filter((page) => page !== 'README.md');
  const unlisted = pages.filter((page) => !index.includes(`](${page})`));
  if (unlisted.length > 0) throw new Error(`docs/README.md does not list ${unlisted.join(', ')}.`);
}

/** A block that declares `App` changes it for all that is compiled with it, so it is compiled alone. */
async function checkTypes(): Promise<void> {
  const apart = snippets.filter(({ code }) => code.includes('declare module')).map(({ cwd }) => cwd);
  await typeCheck(scratch, { skipLibCheck: true, exclude: apart, jsx: 'react-jsx' });
  for (const cwd of apart) await typeCheck(cwd, { skipLibCheck: true });
}

type Check = [name: string, check: () => Promise<unknown>];

/** The `ts client` blocks that follow a server's block, up to the next server or the end of its page. */
function clientsOf(server: Block): Block[] {
  const later = snippets.slice(snippets.indexOf(server) + 1).filter(({ file }) => file === server.file);
  const nextServer = later.findIndex(({ mode }) => mode === 'server');
  return later.slice(0, nextServer === -1 ? undefined : nextServer).filter(({ mode }) => mode === 'client');
}

function checksOf(block: Block): Check[] {
  const { place, mode, cwd } = block;
  if (mode === 'no-run' || mode === 'tsx') return [];
  if (mode === 'server') return [[place, () => runServerBlock(block, clientsOf(block))]];
  if (mode === '' || mode === 'postgres')
    return [[place, () => runSnippet(process.execPath, 'example.ts', { cwd, databaseUrl: cluster?.url ?? '' })]];
  const runsWithServer = snippets.some((each) => each.mode === 'server' && clientsOf(each).includes(block));
  const problem = `Nothing runs this "ts ${mode}" block. CONTRIBUTING.md lists the fences.`;
  return runsWithServer ? [] : [[place, () => Promise.reject(new Error(problem))]];
}

const chosen = snippets.filter(({ file }) => file.includes(process.argv[2] ?? ''));
const cluster = chosen.some(({ mode }) => mode === 'postgres') ? await startPostgres() : undefined;
await runChecks([
  ['links', checkLinks],
  ['the index', checkIndex],
  [`types of ${snippets.length} blocks`, checkTypes],
  ...chosen.flatMap(checksOf),
]).finally(cluster?.remove);
