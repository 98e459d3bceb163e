// Holds each entry point's types against its committed report in api/. With --update it rewrites the reports.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { packagesIn, ROOT, runChecks } from '@ferrule/check-helpers/workspace';

const update = process.argv.includes('--update');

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

await runChecks(
  entries.map(({ name }, index) => [
    name,
    async () => {
      const { apiReportChanged } = Extractor.invoke(configs[index]!, {
        localBuild: update,
        compilerState,
        messageCallback: (message) => (message.handled = true),
      });
      if (apiReportChanged && !update)
        throw new Error('Its API has changed. If that is meant, run `npm run api -- --update`, and add a changeset.');
    },
  ]),
);
