import { parseArgs } from 'node:util';
import { LOCAL_MODEL_HELP, namedModel, oneLine } from '@ferrule/terminal';
import { start } from './start.ts';

const HELP = `A shop's support desk, with views for a customer, a manager and an operator. All data is sample data.

Usage: npm run desk -- [options]

  --model provider:name  A real model, such as ollama:qwen3 (default: a rule-based stand-in)
  --model local          ${LOCAL_MODEL_HELP}
  --base-url URL         Where that model is served; a key for it goes in FERRULE_API_KEY
  --calling HOW          native, or prompted for a model whose chat template takes no tools
  --port NUMBER          Default: 4200. With 0, a free one
  --data FOLDER          Where everything is kept (default: .ferrule/support-desk)
  --payment-ms NUMBER    How long a payment takes (default: 500). Raise it to kill the desk in mid-payment
  --transit-ms NUMBER    How long a returned parcel is on its way (default: 10000)
  --help                 This text`;

const OPTIONS = {
  model: { type: 'string' },
  'base-url': { type: 'string' },
  calling: { type: 'string' },
  port: { type: 'string', default: '4200' },
  data: { type: 'string', default: '.ferrule/support-desk' },
  'payment-ms': { type: 'string', default: '500' },
  'transit-ms': { type: 'string', default: '10000' },
  help: { type: 'boolean' },
} as const;

function wholeNumber(flag: string, text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new Error(`--${flag} takes a whole number.`);
  return Number(text);
}

function report({ err }: { err?: unknown }, message: string): void {
  console.error(oneLine(err instanceof Error ? `${message}: ${err.message}` : message, 500));
}

async function main(): Promise<void> {
  const { values } = parseArgs({ options: OPTIONS });
  if (values.help) return console.log(HELP);
  const { model: name, 'base-url': baseUrl, calling } = values;
  if (name === undefined && (baseUrl ?? calling) !== undefined)
    throw new Error('--base-url and --calling need --model.');
  const desk = await start({
    model: name === undefined ? undefined : namedModel(name, { baseUrl, calling }),
    folder: values.data,
    port: wholeNumber('port', values.port),
    paymentMs: wholeNumber('payment-ms', values['payment-ms']),
    transitMs: wholeNumber('transit-ms', values['transit-ms']),
    logger: { warn: report, error: report },
  });
  console.log(`The support desk is at ${desk.url}`);
  if (name === undefined) console.log('A rule-based stand-in plays the model. For a real one, see --help.');
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void desk.close().then(() => process.exit()));
}

await main().catch((error: NodeJS.ErrnoException & { port?: number }) => {
  const isTaken = error.code === 'EADDRINUSE';
  console.error(isTaken ? `Port ${error.port} is taken. Is the desk running already? See --port.` : error.message);
  process.exit(1);
});
