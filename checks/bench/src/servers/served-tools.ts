// The tools of the long-work benchmarks. The models are scripts, which read their job from the last user message.
import { hash, randomBytes } from 'node:crypto';
import { remoteAgent } from '@ferrule/a2a-client';
import { createAgent } from '@ferrule/agent';
import {
  askUser,
  defineTool,
  textOf,
  type AssistantContent,
  type Json,
  type Message,
  type Model,
  type Tool,
} from '@ferrule/core';
import { defineWorkflow } from '@ferrule/workflow';
import { z } from 'zod';

export type Job =
  | { job: 'steps' | 'rounds'; count: number }
  | { job: 'approvals'; count: number; bytes: number }
  | { job: 'file' | 'thanks' };

type Reply = string | { name: string; input: Json }[];

const LIMITS = { steps: 2000 };

/** Random, so that no two results could be stored as one. */
const textOfSize = (bytes: number): string => randomBytes(bytes / 2).toString('hex');

/** `since` is the request and all that has followed it. */
function scripted(decide: (request: string, since: Message[], all: Message[]) => Reply): Model {
  return {
    async generate({ messages }) {
      const since = messages.slice(messages.findLastIndex(({ role }) => role === 'user'));
      const [request] = since[0]!.content.filter((part) => part.type === 'text');
      const reply = decide(request!.text, since, messages);
      const content: AssistantContent[] =
        typeof reply === 'string'
          ? [{ type: 'text', text: reply }]
          : reply.map((call) => ({ type: 'tool-call', id: crypto.randomUUID(), ...call }));
      return { message: { role: 'assistant', content } };
    },
  };
}

function resultsIn(messages: Message[]): string[] {
  const results = messages.flatMap((message) => (message.role === 'tool' ? message.content : []));
  return results.filter(({ isError }) => !isError).map(({ content }) => textOf(content));
}

function work(request: string, since: Message[], all: Message[]): Reply {
  const job = JSON.parse(request) as Job;
  const step = (since.length - 1) / 2;
  if (job.job === 'steps' && step < job.count) return [{ name: 'fetch', input: { page: step } }];
  if (job.job === 'rounds' && step < job.count) return [{ name: 'ask_user', input: { question: `Round ${step}?` } }];
  if (job.job === 'approvals' && step === 0)
    return Array.from({ length: job.count }, () => ({ name: 'publish', input: { text: textOfSize(job.bytes) } }));
  if (job.job === 'thanks') return `${all.filter(({ role }) => role === 'user').length} requests`;
  if (job.job !== 'file') return `${resultsIn(since).length} results`;
  const [file] = since[0]!.content.filter((part) => part.type === 'file');
  return hash('sha256', file?.base64 ?? '');
}

const worker = createAgent({
  name: 'worker',
  description: 'Does the job',
  model: scripted(work),
  limits: LIMITS,
  tools: [
    askUser(),
    defineTool({
      name: 'fetch',
      description: 'Gives 1 KB',
      input: z.object({ page: z.int() }),
      run: () => textOfSize(1000),
    }),
    defineTool({
      name: 'publish',
      description: 'Asks first',
      input: z.object({ text: z.string() }),
      approval: true,
      run: () => 'Published',
    }),
  ],
});

const counted = z.object({ count: z.int() });

const fanOut = defineWorkflow({
  name: 'fan_out',
  description: 'Runs a step for each item',
  input: counted,
  async run({ count }, flow) {
    const items = Array.from({ length: count }, (_, index) => index);
    const doubles = await flow.map('items', items, (item, { step }) => step('double', () => item * 2), {
      concurrency: 100,
    });
    return `${doubles.filter((double, index) => double === index * 2).length} results`;
  },
});

const sleeper = defineWorkflow({
  name: 'sleeper',
  description: 'Sleeps, and gives how late it woke',
  input: z.object({ untilMs: z.number() }),
  async run({ untilMs }, flow) {
    await flow.sleep('sleep', new Date(untilMs));
    return String(await flow.step('lateness', () => Date.now() - untilMs));
  },
});

const asker = defineWorkflow({
  name: 'asker',
  description: 'Puts questions to a manager',
  input: counted,
  async run({ count }, flow) {
    const names = Array.from({ length: count }, (_, index) => `Refund ${index}?`);
    await Promise.all(names.map((message) => flow.ask(message, { message, audience: 'manager' })));
  },
});

/** With `next`, an agent that only passes each request on. */
export async function servedTools(next: string | undefined): Promise<Tool[]> {
  if (next === undefined) return [worker, fanOut, sleeper, asker];
  const model = scripted((message, since) =>
    since.length === 1 ? [{ name: 'next', input: { message } }] : resultsIn(since).join(),
  );
  return [
    createAgent({ name: 'relay', description: 'Delegates', model, tools: [await remoteAgent(next, { name: 'next' })] }),
  ];
}
