// DBOS with the AI SDK, as ../src/durable/stack.ts describes. Each model call and each tool call is a step.
import { DBOS } from '@dbos-inc/dbos-sdk';
import { durableCalls } from '@dbos-inc/vercel-ai';
import { generateText, stepCountIs, tool, wrapLanguageModel } from 'ai';
import { z } from 'zod';

const APPROVAL_SECONDS = 3600;

function scriptedModel({ reply }) {
  return {
    specificationVersion: 'v4',
    provider: 'bench',
    modelId: 'scripted',
    supportedUrls: {},
    async doGenerate({ prompt }) {
      const said = reply(prompt[0].content[0].text, (prompt.length - 1) / 2);
      const isLast = typeof said === 'string';
      const part = isLast
        ? { type: 'text', text: said }
        : { type: 'tool-call', toolCallId: said.id, toolName: said.name, input: JSON.stringify(said.input) };
      return {
        content: [part],
        finishReason: { unified: isLast ? 'stop' : 'tool-calls' },
        usage: { inputTokens: { total: 1 }, outputTokens: { total: 1 } },
        warnings: [],
      };
    },
  };
}

export async function open({ postgres }, script) {
  const model = wrapLanguageModel({ model: scriptedModel(script), middleware: durableCalls() });
  const inputSchema = z.object({ number: z.int() });
  const tools = {
    fetch: tool({
      description: 'Gives 1 KB',
      inputSchema,
      execute: () => DBOS.runStep(async () => script.fetch(), { name: 'fetch' }),
    }),
    charge: tool({
      description: 'Charges an order',
      inputSchema,
      // An event tells what it waits for, and the approval is a message on that topic.
      async execute({ number }, { toolCallId }) {
        await DBOS.setEvent('approval', toolCallId);
        if (!(await DBOS.recv(toolCallId, APPROVAL_SECONDS))) return 'Not approved';
        return DBOS.runStep(() => script.charge(number), { name: 'charge' });
      },
    }),
  };
  const agent = DBOS.registerWorkflow(
    async (prompt) => (await generateText({ model, tools, prompt, maxRetries: 0, stopWhen: stepCountIs(2000) })).text,
    { name: 'agent' },
  );
  const workflow = DBOS.registerWorkflow(
    async (steps) => {
      let sum = 0;
      for (let index = 0; index < steps; index++)
        sum += await DBOS.runStep(async () => script.emptyStep(), { name: 'step' });
      return sum;
    },
    { name: 'workflow' },
  );
  DBOS.setConfig({ name: 'bench', systemDatabaseUrl: postgres, enableOTLP: false, runAdminServer: false });
  await DBOS.launch();

  return {
    runAgent: (request) => agent(request),
    runWorkflow: (steps) => workflow(steps),
    begin: async (request) => (await DBOS.startWorkflow(agent)(request)).workflowID,
    standing: async (run) => ({ approval: (await DBOS.getEvent(run, 'approval', 0)) ?? undefined }),
    approve: (run, approval) => DBOS.send(run, true, approval),
  };
}
