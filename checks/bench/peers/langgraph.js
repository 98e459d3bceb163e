// LangGraph on SQLite, as ../src/durable/stack.ts describes. Each checkpoint is stored before the next step starts.
import { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { AIMessage } from '@langchain/core/messages';
import {
  Command,
  END,
  entrypoint,
  MessagesDeltaValue,
  START,
  StateGraph,
  StateSchema,
  task,
} from '@langchain/langgraph';
import { SqliteSaver } from '@langchain/langgraph-checkpoint-sqlite';
import { createAgent, humanInTheLoopMiddleware, tool } from 'langchain';
import { z } from 'zod';

class ScriptedModel extends BaseChatModel {
  constructor(reply) {
    super({});
    this.reply = reply;
  }

  _llmType() {
    return 'scripted';
  }

  bindTools() {
    return this;
  }

  async _generate(messages) {
    const said = this.reply(messages[0].content, (messages.length - 1) / 2);
    const message = new AIMessage(
      typeof said === 'string'
        ? said
        : { content: '', tool_calls: [{ id: said.id, name: said.name, args: said.input }] },
    );
    return { generations: [{ text: message.text, message }] };
  }
}

const inThread = (id = crypto.randomUUID()) => ({
  configurable: { thread_id: id },
  durability: 'sync',
  recursionLimit: 100_000,
});

function graphWorkflow(checkpointer, { emptyStep }) {
  const graph = new StateGraph(new StateSchema({ steps: z.number(), sum: z.number() }))
    .addNode('step', ({ sum }) => ({ sum: sum + emptyStep() }))
    .addEdge(START, 'step')
    .addConditionalEdges('step', ({ steps, sum }) => (sum < steps ? 'step' : END))
    .compile({ checkpointer });
  return async (steps) => (await graph.invoke({ steps, sum: 0 }, inThread())).sum;
}

function functionalWorkflow(checkpointer, { emptyStep }) {
  const step = task('step', emptyStep);
  const workflow = entrypoint({ name: 'workflow', checkpointer }, async (steps) => {
    let sum = 0;
    for (let index = 0; index < steps; index++) sum += await step();
    return sum;
  });
  return (steps) => workflow.invoke(steps, inThread());
}

export async function open({ sqlite, tuned }, script) {
  const checkpointer = SqliteSaver.fromConnString(sqlite);
  // Its default waits for the disk on each commit, and Ferrule's does not.
  checkpointer.db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL');
  const schema = z.object({ number: z.int() });
  const shared = {
    model: new ScriptedModel(script.reply),
    tools: [
      tool(script.fetch, { name: 'fetch', description: 'Gives 1 KB', schema }),
      tool(({ number }) => script.charge(number), { name: 'charge', description: 'Charges an order', schema }),
    ],
    checkpointer,
    ...(tuned && { stateSchema: new StateSchema({ messages: MessagesDeltaValue }) }),
  };
  // The middleware adds a checkpoint to every step, so the agent that is timed goes without it.
  const agent = createAgent(shared);
  const asking = createAgent({ ...shared, middleware: [humanInTheLoopMiddleware({ interruptOn: { charge: true } })] });
  const inputOf = (content) => ({ messages: [{ role: 'user', content }] });

  return {
    runAgent: async (request) => (await agent.invoke(inputOf(request), inThread())).messages.at(-1).content,
    runWorkflow: (tuned ? functionalWorkflow : graphWorkflow)(checkpointer, script),
    async begin(request) {
      const run = crypto.randomUUID();
      await asking.invoke(inputOf(request), inThread(run));
      return run;
    },
    async standing(run) {
      const { tasks } = await asking.graph.getState(inThread(run));
      return { approval: tasks.flatMap(({ interrupts }) => interrupts)[0]?.id };
    },
    async approve(run, approval) {
      await asking.invoke(new Command({ resume: { [approval]: { decisions: [{ type: 'approve' }] } } }), inThread(run));
    },
    async resume(run) {
      await asking.invoke(null, inThread(run));
    },
  };
}
