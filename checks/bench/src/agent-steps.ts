import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import { createAgent, type Agent } from '@ferrule/agent';
import { defineTool, run, type Model } from '@ferrule/core';
import { createToolServer } from '@ferrule/serve';
import { generateText, stepCountIs, tool, type LanguageModel } from 'ai';
import { z } from 'zod';
import { interleaved, scratchPath } from './harness.ts';
import { printTable } from './report.ts';

const NAMES = Array.from({ length: 20 }, (_, index) => `tool_${index}`);
const schemaOf = (): z.ZodType<{ city: string; day: number }> =>
  z.object({ city: z.string().describe('A city'), day: z.int() });
let calls = 0;

function work({ city, day }: { city: string; day: number }): object {
  calls++;
  return { city, day, celsius: 21 };
}

/** Both models make one call a step, for `steps` steps, and keep nothing. */
function callAt(step: number): { id: string; name: string; input: { city: string; day: number } } {
  return { id: `call_${step}`, name: NAMES[step % NAMES.length]!, input: { city: 'Oslo', day: step } };
}

function ferruleAgent(steps: number): Agent {
  const model: Model = {
    async generate({ messages }) {
      const step = (messages.length - 1) / 2;
      // The AI SDK's loop parses the arguments itself, which here is the model's job.
      const call = callAt(step);
      call.input = JSON.parse(JSON.stringify(call.input)) as typeof call.input;
      return {
        message: {
          role: 'assistant',
          content: [step < steps ? { type: 'tool-call', ...call } : { type: 'text', text: 'done' }],
        },
        usage: { inputTokens: 1, outputTokens: 1 },
      };
    },
  };
  const tools = NAMES.map((name) => defineTool({ name, description: name, input: schemaOf(), run: work }));
  return createAgent({ name: 'bench', description: 'bench', model, tools, limits: { steps: steps + 1 } });
}

function aiSdkLoop(steps: number): () => Promise<void> {
  const model = {
    specificationVersion: 'v4',
    provider: 'bench',
    modelId: 'bench',
    supportedUrls: {},
    async doGenerate({ prompt }: { prompt: unknown[] }) {
      const step = (prompt.length - 1) / 2;
      const { id, name, input } = callAt(step);
      const content = [
        step < steps
          ? { type: 'tool-call', toolCallId: id, toolName: name, input: JSON.stringify(input) }
          : { type: 'text', text: 'done' },
      ];
      return {
        content,
        finishReason: { unified: step < steps ? 'tool-calls' : 'stop' },
        usage: { inputTokens: { total: 1 }, outputTokens: { total: 1 } },
        warnings: [],
      };
    },
  } as unknown as LanguageModel;
  const tools = Object.fromEntries(
    NAMES.map((name) => [name, tool({ description: name, inputSchema: schemaOf(), execute: work })]),
  );
  return async () =>
    assert.equal((await generateText({ model, tools, prompt: 'go', stopWhen: stepCountIs(steps + 1) })).text, 'done');
}

async function cpuPerStep(steps: number, runs: number, once: () => Promise<unknown>): Promise<{ us: number }> {
  const [before, callsBefore] = [process.cpuUsage(), calls];
  for (let count = 0; count < runs; count++) await once();
  const { user, system } = process.cpuUsage(before);
  assert.equal(calls - callsBefore, steps * runs);
  return { us: (user + system) / steps / runs };
}

async function measure(steps: number): Promise<(string | number)[]> {
  const agent = ferruleAgent(steps);
  const file = scratchPath();
  const server = await createToolServer(agent, { store: sqliteStore(file) });
  const [runs, go, peer] = [500 / steps, { message: 'go' }, aiSdkLoop(steps)];
  async function plainly(): Promise<void> {
    const outcome = await run(agent, go);
    assert.deepEqual(outcome.type === 'result' && outcome.content, [{ type: 'text', text: 'done' }]);
  }
  async function served(): Promise<void> {
    const { task } = await server.service.sendMessage({
      message: { messageId: crypto.randomUUID(), role: 'ROLE_USER', parts: [{ text: 'go' }] },
    });
    assert.deepEqual([task?.status.state, task?.artifacts?.at(-1)?.parts[0]?.text], ['TASK_STATE_COMPLETED', 'done']);
  }
  const contenders = {
    peer: () => cpuPerStep(steps, runs, peer),
    plain: () => cpuPerStep(steps, runs, plainly),
    stored: () => cpuPerStep(steps, runs, served),
  };
  await interleaved(2, contenders);
  const { peer: theirs, plain, stored } = await interleaved(5, contenders);
  await server.close();
  const sizes: number[] = [];
  await run(agent, go, { save: (state) => void sizes.push(JSON.stringify(state).length) });
  return [
    steps,
    theirs.us,
    plain.us,
    plain.us / theirs.us,
    stored.us,
    sizes.at(-1)! / 1024,
    sizes.reduce((sum, size) => sum + size) / 1024,
    statSync(file).size / 1024 / (7 * runs),
  ];
}

export async function agentSteps(): Promise<void> {
  const heads = [
    'Steps',
    'AI SDK µs',
    'Ferrule µs',
    'Share',
    'Ferrule served on SQLite µs',
    'Last state KiB',
    'All saves KiB',
    'On disk for a run KiB',
  ];
  printTable('CPU for an agent step with 20 tools', heads, [await measure(50), await measure(500)]);
}
