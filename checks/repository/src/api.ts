// Holds each entry point's types against its committed report in api/. With --update it rewrites the reports.
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { packagesIn, ROOT, runChecks } from '@ferrule/check-helpers/workspace';

const update = process.argv.includes('--update');

/** The entry points that only Ferrule's own packages import. */
const FOR_SIBLINGS = ['core/internal', 'core/process'];

const entries = packagesIn('packages').flatMap(({ name, folder, exports }) =>
  Object.entries(exports).flatMap(([path, target]) =>
    typeof target === 'string' ? [] : [{ name: name + path.slice(1), folder, types: join(folder, target.types) }],
  ),
);

const configs = entries.map(({ name, folder, types }) => {
  mkdirSync(join(folder, 'api'), { recursive: true });
  const compilerOptions = { module: 'nodenext', target: 'es2024', strict: true, skipLibCheck: true, types: ['node'] };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: types,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [types] } },
      apiReport: {
        enabled: true,
        includeForgottenExports: true,
        reportFileName: name.replaceAll('/', '-'),
        reportFolder: join(folder, 'api'),
        reportTempFolder: join(ROOT, 'checks/repository/.cache/api'),
      },
    },
  });
});

// One compilation serves all the entry points.
const compilerState = CompilerState.create(configs[0]!, { additionalEntryPoints: entries.map(({ types }) => types) });

const results = entries.map((entry, index) => {
  const config = configs[index]!;
  const forgotten: string[] = [];
  const { apiReportChanged } = Extractor.invoke(config, {
    localBuild: update,
    compilerState,
    messageCallback(message) {
      message.handled = true;
      if (message.messageId === 'ae-forgotten-export') forgotten.push(/"(.+?)"/.exec(message.text)![1]!);
    },
  });
  const report = readFileSync(join(config.reportTempFolder, config.reportConfigs[0]!.fileName), 'utf8');
  return { ...entry, apiReportChanged, forgotten, report };
});

/** A second entry point need not repeat the types that another of its package exports. */
function isExportedIn(folder: string, type: string): boolean {
  const declaration = new RegExp(`^export (type|interface|class) ${type}\\b`, 'm');
  return results.some(
    (other) => other.folder === folder && !FOR_SIBLINGS.includes(other.name) && declaration.test(other.report),
  );
}

await runChecks(
  results.map(({ name, folder, apiReportChanged, forgotten, report }) => [
    name,
    async () => {
      const missing = forgotten.filter((type) => !isExportedIn(folder, type));
      if (missing.length > 0) throw new Error(`Its signatures use types that are not exported: ${missing.join(', ')}.`);
      if (FOR_SIBLINGS.includes(name) && /^\/\/ @public.*\nexport /m.test(report))
        throw new Error('Each of its exports needs the tag @internal.');
      if (apiReportChanged && !update)
        throw new Error('Its API has changed. If that is meant, run `npm run api -- --update`, and add a changeset.');
    },
  ]),
);
