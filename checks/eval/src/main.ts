import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { Model } from '@ferrule/core';
import { modelFromName, promptedTools } from '@ferrule/function-calling';
import type { LocalModel } from '@ferrule/function-calling/local';
import { createAgents } from './agents.ts';
import { attempt } from './attempt.ts';
import { KINDS, TASKS, type Task } from './tasks.ts';
import { transcribed } from './transcript.ts';
import { evaluateTrips } from './trip/evaluate.ts';
import { TRIPS } from './trip/requests.ts';

const USAGE = `npm run eval -- --model PROVIDER:NAME [options]

  --model       local:FOLDER, local:HUB_NAME, openai-compatible:NAME, ollama:NAME and so on
  --base-url    the server's address, such as http://127.0.0.1:8080/v1
  --calling     native or prompted; default both, and native for trips
  --only        a pattern of task ids, such as skill or call-[12]; trip runs the trip planner's team
  --threads     for a local model
  --max-tokens  of one reply; default 128
  --out         the folder for transcripts; default .cache/eval

docs/reference/evaluation.md says how to get a model.`;

const text = { type: 'string' } as const;
const OPTIONS = {
  model: text,
  'base-url': text,
  calling: text,
  only: text,
  threads: text,
  'max-tokens': text,
  out: text,
  help: { type: 'boolean' },
} as const;

/** Gives a row of the table. */
async function evaluate(model: Model, tasks: Task[], maxTokens: number, file: string): Promise<string> {
  const lines: string[] = [];
  const agents = await createAgents(transcribed(model, lines), maxTokens);
  const passed: Task[] = [];
  writeFileSync(file, '');
  try {
    for (const task of tasks) {
      const fault = await attempt(agents.byKind[task.kind], task);
      if (!fault) passed.push(task);
      const verdict = `${task.id}: ${fault ? `failed, ${fault}` : 'passed'}`;
      console.error(verdict);
      appendFileSync(file, `=== ${verdict}\n${lines.splice(0).join('\n')}\n\n`);
    }
  } finally {
    await agents.close();
  }
  const cells = KINDS.map((kind) =>
    [passed, tasks].map((list) => list.filter((task) => task.kind === kind).length).join('/'),
  );
  return [...cells, `${passed.length}/${tasks.length} (${Math.round((100 * passed.length) / tasks.length)}%)`].join(
    ' | ',
  );
}

function showDownloads(): (progress: { file: string; loadedBytes: number; totalBytes: number }) => void {
  const shown = new Set<string>();
  return ({ file, loadedBytes, totalBytes }) => {
    const line = `${file}: ${Math.floor((10 * loadedBytes) / totalBytes) * 10}%`;
    if (!shown.has(line)) console.error(line);
    shown.add(line);
  };
}

type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];
type Calling = 'native' | 'prompted';

/** A table with a row for each way of calling. */
async function table(
  flags: Flags,
  callings: Calling[],
  columns: string[],
  row: (model: Model, calling: Calling) => Promise<string>,
): Promise<string> {
  const rows = [`| calling | ${columns.join(' | ')} |`, `|${' --- |'.repeat(columns.length + 1)}`];
  for (const calling of callings) {
    console.error(`${flags.model}, ${calling} calling`);
    const model: Model & Partial<LocalModel> = modelFromName(flags.model!, {
      baseUrl: flags['base-url'],
      threads: Number(flags.threads) || undefined,
      calling,
      onProgress: showDownloads(),
    });
    // A local model does its own prompting.
    const asked = calling === 'prompted' && !model.load ? promptedTools(model) : model;
    try {
      rows.push(`| ${calling} | ${await row(asked, calling)} |`);
    } finally {
      await model.close?.();
    }
  }
  return `${rows.join('\n')}\n`;
}

async function main(): Promise<void> {
  const { values: flags } = parseArgs({ options: OPTIONS });
  if (flags.help) return console.log(USAGE);
  const callings = (['native', 'prompted'] as const).filter((calling) => calling === (flags.calling ?? calling));
  if (!flags.model || callings.length === 0) throw new Error(USAGE);
  const isChosen = ({ id }: { id: string }): boolean => new RegExp(flags.only ?? '').test(id);
  const tasks = TASKS.filter(isChosen);
  const trips = flags.only ? TRIPS.filter(isChosen) : [];
  if (tasks.length + trips.length === 0) throw new Error(`No task id matches ${flags.only}.`);
  const out = flags.out ?? '.cache/eval';
  mkdirSync(out, { recursive: true });
  if (tasks.length > 0) {
    const maxTokens = Number(flags['max-tokens'] ?? 128);
    const row = (model: Model, calling: Calling): Promise<string> =>
      evaluate(model, tasks, maxTokens, join(out, `${calling}.txt`));
    console.log(await table(flags, callings, [...KINDS, 'all'], row));
  }
  if (trips.length > 0) {
    const row = (model: Model, calling: Calling): Promise<string> =>
      evaluateTrips(model, trips, join(out, `trip-${calling}.txt`));
    console.log(await table(flags, callings.slice(0, 1), ['right plan', 'no plan', 'false success'], row));
  }
  console.log(`Transcripts are in ${out}.`);
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
