// One durable stack, in a process of its own. It calls the methods that its parent names.
import { randomBytes, randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { spentSoFar } from '../spent.ts';
import type { OpenStack, Script, Stack, StackConfig } from './stack.ts';

export type Methods = Required<Stack> & {
  spent(): Promise<ReturnType<typeof spentSoFar> & { actions: number }>;
};
export type Request = { id: number; method: keyof Methods; args: unknown[] };
export type Reply = { id: number; value?: unknown; error?: string };

const RESULT_CHARS = 1000;
const CHARGE_MS = 100;

const [module, settings] = process.argv.slice(2);
const config = JSON.parse(settings!) as StackConfig;
let actions = 0;

/** A request is a tool's name and how often to call it, such as `fetch 500`. */
const script: Script = {
  reply(request, results) {
    const [name, count] = request.split(' ');
    if (results >= Number(count)) return `${results} results`;
    return { id: randomUUID(), name: name!, input: { number: results } };
  },
  fetch() {
    actions++;
    // Random, so that no two results could be stored as one.
    return randomBytes(RESULT_CHARS / 2).toString('hex');
  },
  async charge(order) {
    appendFileSync(config.ledger!, `${order}\n`);
    await (config.hangs ? new Promise(() => {}) : sleep(CHARGE_MS));
    return 'Charged';
  },
  emptyStep() {
    actions++;
    return 1;
  },
};

const { open } = (await import(module!)) as { open: OpenStack };
const methods = { ...(await open(config, script)), spent: async () => ({ ...spentSoFar(), actions }) };

async function answer({ id, method, args }: Request): Promise<Reply> {
  try {
    return { id, value: await (methods[method] as (...args: unknown[]) => Promise<unknown>)(...args) };
  } catch (error) {
    return { id, error: (error as Error).stack };
  }
}

process.on('message', (request: Request) => void answer(request).then((reply) => process.send!(reply)));
process.on('disconnect', () => process.exit());
process.send!({ id: 0 } satisfies Reply);
