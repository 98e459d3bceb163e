import { parseArgs } from 'node:util';
import { run, textOf, type Model, type Result } from '@ferrule/core';
import {
  answerUnattended,
  askPerson,
  createTree,
  LOCAL_MODEL_HELP,
  namedModel,
  paint,
  printable,
  printableJson,
  terminalLines,
} from '@ferrule/terminal';
import { standIn } from './stand-in/model.ts';
import { startTeam, type Team } from './team.ts';

const DEFAULT_BUDGET = '$3,000';
const DEFAULT_REQUEST = `Plan a 5-day trip to Hawaii in June with a budget of ${DEFAULT_BUDGET}`;

const DEFAULT_DATA = '.ferrule/trip-planner';

const help = (command: string): string => `Plans a trip with a team of agents. All prices are sample data.

Usage: ${command} [request] [options]

  --model provider:name  A real model, such as anthropic:claude-sonnet-5 or ollama:qwen3
  --model local          ${LOCAL_MODEL_HELP}
  --base-url URL         Where that model is served; a key for it goes in FERRULE_API_KEY
  --calling HOW          native, or prompted for a model whose chat template takes no tools
  --temperature NUMBER   From 0 to 2; small models do best at 0
  --web                  Work with the team in a browser
  --port NUMBER          With --web: the port (default: the last one, or a free one)
  --data FOLDER          With --web: where tasks are kept (default: ${DEFAULT_DATA})
  --no-open              With --web: only print the address
  --json                 Print the result, or with --web the address, as JSON
  --help                 This text

It exits with 1 if it ends with neither a plan nor the reason why none fits.

Example: ${command} '${DEFAULT_REQUEST}'
`;

const EXIT = { done: 0, failed: 1, usage: 2, interrupted: 130 };

function note(text: string): void {
  process.stderr.write(`${paint('dim', printable(text))}\n`);
}

/** In double quotes a shell reads `$3,000` as the variable `$3`, which is empty, and then `,000`. */
function withAmountRestored(request: string): string {
  if (/\s,(?!000)\d{3}\b/.test(request))
    throw new Error("The shell took the start of the amount for a variable. Put the request in 'single quotes'.");
  const restored = request.replace(/(?<=\s),?000\b/, () => DEFAULT_BUDGET);
  if (restored !== request)
    note(
      `The shell took the start of the amount for a variable, so the default of ${DEFAULT_BUDGET} is used. For another, put the request in 'single quotes'.`,
    );
  return restored;
}

async function plan(
  team: Team,
  message: string,
  { signal, json }: { signal: AbortSignal; json?: boolean },
): Promise<number> {
  const tree = createTree();
  const result = (await run(
    team.planner,
    { message },
    {
      signal,
      onEvent: tree.onEvent,
      onQuestion(question) {
        tree.settle();
        return process.stdin.isTTY ? askPerson(question, terminalLines(signal)) : answerUnattended(question);
      },
    },
  ).finally(tree.settle)) as Result;
  if (json) process.stdout.write(`${printableJson(result)}\n`);
  else (result.isError ? process.stderr : process.stdout).write(`\n${printable(textOf(result.content))}\n`);
  return result.isError ? EXIT.failed : EXIT.done;
}

const OPTIONS = {
  model: { type: 'string' },
  'base-url': { type: 'string' },
  calling: { type: 'string' },
  temperature: { type: 'string' },
  web: { type: 'boolean' },
  port: { type: 'string' },
  data: { type: 'string' },
  'no-open': { type: 'boolean' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'];

function checkFlags(flags: Flags): void {
  for (const name of ['base-url', 'calling', 'temperature'] as const) {
    if (flags[name] && !flags.model)
      throw new Error(`--${name} needs --model, such as --model openai-compatible:my-model.`);
  }
  if (flags.port && (!/^\d+$/.test(flags.port) || Number(flags.port) > 65_535))
    throw new Error('--port takes a number up to 65535.');
  if ((flags.port || flags.data) && !flags.web) throw new Error('--port and --data need --web.');
}

function chooseModel({ model, 'base-url': baseUrl, calling, temperature }: Flags): Model {
  if (!model) {
    note('Model: a rule-based stand-in, which is no language model. Name a real one with --model.');
    return standIn();
  }
  const named = namedModel(model, { baseUrl, calling, temperature: temperature ? Number(temperature) : undefined });
  note(`Model: ${named.name}`);
  return named;
}

async function planInBrowser(model: Model, request: string, flags: Flags, signal: AbortSignal): Promise<void> {
  const { serveWeb } = await import('./web.ts');
  await serveWeb(model, {
    folder: flags.data ?? DEFAULT_DATA,
    port: flags.port ? Number(flags.port) : undefined,
    open: !flags['no-open'],
    json: flags.json,
    suggestions: [request],
    notice: `Model: ${flags.model ?? 'a rule-based stand-in'}. Sample data: nothing is really booked.`,
    signal,
  });
  note('Stopped. Open tasks go on at the next start.');
}

/** Runs the app with these command-line arguments, and gives its exit code. */
export async function main(args: string[], command = 'npm start --'): Promise<number> {
  const stop = new AbortController();
  const cancel = (): void => stop.abort('cancel');
  process.on('SIGINT', cancel).on('SIGTERM', cancel);
  let team: Team | undefined;
  try {
    const { values: flags, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    if (flags.help) {
      process.stdout.write(help(command));
      return EXIT.done;
    }
    checkFlags(flags);
    const model = chooseModel(flags);
    note('Flights, hotels, activities and weather are sample data. Nothing is really booked.');
    const request = withAmountRestored(positionals.join(' ').trim() || DEFAULT_REQUEST);
    if (flags.web) {
      await planInBrowser(model, request, flags, stop.signal);
      return EXIT.done;
    }
    team = await startTeam(model);
    for (const { name, url } of team.specialists) note(`The ${name} agent is at ${url}`);
    note(`\n${request}\n`);
    return await plan(team, request, { signal: stop.signal, json: flags.json });
  } catch (error) {
    if (stop.signal.aborted) {
      note('\nCancelled in every agent.');
      return EXIT.interrupted;
    }
    // parseArgs goes on about arguments that start with a dash.
    const message = (error as Error).message.replace(/To specify a positional.*/s, 'Add --help for the usage.');
    process.stderr.write(`${paint('red', printable(message))}\n`);
    return team ? EXIT.failed : EXIT.usage;
  } finally {
    await team?.close();
    process.off('SIGINT', cancel).off('SIGTERM', cancel);
  }
}
