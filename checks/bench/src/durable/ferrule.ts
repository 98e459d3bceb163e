import assert from 'node:assert/strict';
import { answersPart, readQuestions, textOf, TOOL_EXTENSION, type Message, type Task } from '@ferrule/a2a-protocol';
import { createAgent } from '@ferrule/agent';
import { defineTool, textOf as textOfContent, type Json, type Model } from '@ferrule/core';
import { createToolServer } from '@ferrule/serve';
import { defineWorkflow } from '@ferrule/workflow';
import { z } from 'zod';
import { storeFor } from '../servers/store.ts';
import type { OpenStack, Script } from './stack.ts';

function modelOf({ reply }: Script): Model {
  return {
    async generate({ messages }) {
      const request = textOfContent(messages[0]!.content.filter((part) => part.type === 'text'));
      const said = reply(request, (messages.length - 1) / 2);
      const part =
        typeof said === 'string'
          ? { type: 'text' as const, text: said }
          : { type: 'tool-call' as const, ...said, input: said.input as Json };
      return { message: { role: 'assistant', content: [part] } };
    },
  };
}

function resultOf(task: Task): string {
  assert.equal(task.status.state, 'TASK_STATE_COMPLETED');
  return textOf(task.artifacts?.at(-1)?.parts);
}

/** Served with default settings, and called in the process, as the peers are. */
export const open: OpenStack = async (config, script) => {
  const input = z.object({ number: z.int() });
  const agent = createAgent({
    name: 'agent',
    description: 'Does the job',
    model: modelOf(script),
    limits: { steps: 2000 },
    tools: [
      defineTool({ name: 'fetch', description: 'Gives 1 KB', input, run: script.fetch }),
      defineTool({
        name: 'charge',
        description: 'Charges an order',
        input,
        approval: true,
        run: ({ number }) => script.charge(number),
      }),
    ],
  });
  const workflow = defineWorkflow({
    name: 'workflow',
    description: 'Runs empty steps',
    input,
    async run({ number }, flow) {
      let sum = 0;
      for (let index = 0; index < number; index++) sum += await flow.step(`step ${index}`, script.emptyStep);
      return String(sum);
    },
  });
  const { service } = await createToolServer([agent, workflow], { store: await storeFor(config) });

  async function send(fields: Partial<Message> & Pick<Message, 'parts'>): Promise<Task> {
    const message: Message = { messageId: crypto.randomUUID(), role: 'ROLE_USER', ...fields };
    return (await service.sendMessage({ message })).task!;
  }

  return {
    runAgent: async (text) => resultOf(await send({ parts: [{ text }] })),
    async runWorkflow(number) {
      const metadata = { [TOOL_EXTENSION]: { tool: 'workflow' } };
      return Number(resultOf(await send({ parts: [{ data: { number } }], metadata })));
    },
    begin: async (text) => (await send({ parts: [{ text }] })).id,
    async standing(id) {
      const { status } = await service.getTask({ id });
      const [question] = status.state === 'TASK_STATE_INPUT_REQUIRED' ? readQuestions(status.message) : [];
      return { approval: question?.id, interrupted: question?.interrupted };
    },
    // A new message id each time, so only the question's id can tell a resend.
    async approve(taskId, approval) {
      await send({ taskId, parts: [answersPart({ [approval]: { action: 'accept' } })] });
    },
  };
};
