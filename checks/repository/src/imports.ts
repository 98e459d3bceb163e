// Fails when a package's source imports a sibling that the architecture does not allow, or anything it does not declare.
// Also fails on a circle of imports anywhere in the repository.
import { globSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { circlesIn } from './circles.ts';
import { importsIn } from './specifiers.ts';

const MAY_IMPORT: Record<string, string[]> = {
  core: [],
  'function-calling': ['core'],
  'mcp-host': ['core'],
  skills: ['core'],
  retrieval: ['core'],
  agent: ['core'],
  workflow: ['core'],
  'a2a-protocol': [],
  'a2a-server': ['a2a-protocol'],
  'a2a-client': ['a2a-protocol', 'core'],
  'a2a-grpc': ['a2a-protocol', 'a2a-server', 'a2a-client'],
  'a2a-postgres': ['a2a-protocol', 'a2a-server'],
  serve: ['core', 'a2a-protocol', 'a2a-server'],
};

type Manifest = Partial<Record<'dependencies' | 'peerDependencies' | 'devDependencies', Record<string, string>>>;

function problemsOf(folder: string): string[] {
  const allowed = MAY_IMPORT[basename(folder)]?.map((name) => `@ferrule/${name}`);
  if (!allowed) return [`${folder} is not in the table of checks/repository/src/imports.ts.`];
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });
  const isForbidden = (name: string): boolean => name.startsWith('@ferrule/') && !allowed.includes(name);
  const problems = declared.filter(isForbidden).map((name) => `${folder} may not depend on ${name}.`);
  for (const file of globSync(`${folder}/src/**/*.ts`, { exclude: ['**/*.test.ts', '**/fixtures/**'] })) {
    for (const { specifier, isTypeOnly } of importsIn(readFileSync(file, 'utf8'))) {
      const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
      if (specifier.startsWith('.')) {
        if (relative(folder, resolve(dirname(file), specifier)).startsWith('..'))
          problems.push(`${file} reaches outside its package.`);
      } else if (isForbidden(name)) {
        problems.push(`${file} may not import ${name}.`);
      } else if (
        !isBuiltin(specifier) &&
        !declared.includes(name) &&
        !(isTypeOnly && manifest.devDependencies?.[name])
      ) {
        problems.push(`${file} imports ${name}, which its package.json does not declare.`);
      }
    }
  }
  return problems;
}

const problems = [
  ...globSync('packages/*/package.json').map(dirname).flatMap(problemsOf),
  ...circlesIn('.').map((files) => `These files import each other in a circle: ${files.join(' → ')}`),
];
console.log(problems.join('\n') || 'Imports follow the architecture.');
process.exitCode = problems.length > 0 ? 1 : 0;
