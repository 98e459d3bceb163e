import { existsSync, statSync } from 'node:fs';
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { namedModel, type ModelSettings } from '@ferrule/terminal';
import { parseDocument } from 'yaml';
import { agentJsonSchema } from '../agent-folder/schema.ts';
import { usageError } from '../arguments.ts';
import { report, type JsonFlag } from '../output.ts';

export async function init(folder: string, flags: JsonFlag & ModelSettings & { model?: string }): Promise<void> {
  if (statSync(folder, { throwIfNoEntry: false })?.isFile())
    throw usageError(`${folder} is a file. Name a new folder.`);
  if (!flags.model && (flags.baseUrl ?? flags.calling ?? flags.temperature) !== undefined)
    throw usageError(
      'Each of --calling, --temperature and --base-url needs --model, such as --model openai-compatible:my-model.',
    );
  const template = fileURLToPath(new URL('../../template', import.meta.url));
  const taken = [...(await readdir(template)), 'agent.schema.json'].filter((name) => existsSync(join(folder, name)));
  if (taken.length > 0) throw usageError(`${folder} already has ${taken.join(', ')}. Name a new folder.`);
  // Refuses a wrong name before anything is written.
  if (flags.model) namedModel(flags.model, flags);

  await cp(template, folder, { recursive: true });
  const file = join(folder, 'agent.yaml');
  const document = parseDocument(await readFile(file, 'utf8'));
  document.set(
    'name',
    basename(resolve(folder))
      .replaceAll(/[^\w-]+/g, '-')
      .replace(/^[^a-z]+/i, '') || 'assistant',
  );
  for (const field of ['baseUrl', 'calling', 'temperature'] as const) {
    if (flags[field] !== undefined) document.set(field, flags[field]);
  }
  if (flags.model) {
    document.set('model', flags.model);
    await rm(join(folder, 'stand-in.mjs'));
  }
  await writeFile(file, document.toString({ flowCollectionPadding: false }));
  await writeFile(join(folder, 'agent.schema.json'), `${JSON.stringify(agentJsonSchema(), undefined, 2)}\n`);
  report(flags, { file }, () => [`Wrote ${file}. Next:`, `  ferrule chat ${folder}`, `  ferrule serve ${folder}`]);
}
