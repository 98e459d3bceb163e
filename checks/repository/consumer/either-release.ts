// Runs on the last release and on this one. With no argument it serves an agent. With a URL, its own agent calls that one.
import assert from 'node:assert/strict';
import { connect, remoteAgent } from '@ferrule/a2a-client';
import { createAgent, type Agent } from '@ferrule/agent';
import { cancel, defineTool, run, textOf, type ModelRequest, type Tool } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { createMcpHost } from '@ferrule/mcp-host';
import { serve } from '@ferrule/serve';

const REQUEST = { message: 'Book a room' };

/** An agent that calls its one tool, and answers with the result. */
function relay(name: string, tool: Tool): Agent {
  function report({ messages }: ModelRequest): string {
    const results = messages.flatMap((message) => (message.role === 'tool' ? message.content : []));
    return textOf(results.at(-1)!.content);
  }
  const model = scriptedModel([{ name: tool.name, input: REQUEST }, report]);
  return createAgent({ name, description: 'Books rooms', model, tools: [tool] });
}

async function serveHotel(): Promise<void> {
  let bookings = 0;
  const book = defineTool({
    name: 'book',
    description: 'Books a room',
    input: { type: 'object' },
    approval: true,
    run(_input, { answer, ask }) {
      if (answer?.action !== 'accept') return ask('Which day?');
      return `Booking ${++bookings} is for ${JSON.stringify(answer.value)}.`;
    },
  });
  console.log((await serve(relay('hotel', book))).url);
}

async function book(hotel: Tool, expected: RegExp): Promise<void> {
  let asked = 0;
  const outcome = await run(relay('planner', hotel), REQUEST, {
    onQuestion({ schema }) {
      if (++asked === 1) return { action: 'accept', ...(schema && { value: {} }) };
      const [field] = Object.keys(schema?.properties ?? {});
      return { action: 'accept', value: field ? { [field]: 'Friday' } : 'Friday' };
    },
  });
  assert.ok(outcome.type === 'result');
  assert.match(textOf(outcome.content), expected);
  assert.equal(asked, 2);
}

async function callHotel(url: string): Promise<void> {
  const hotel = await remoteAgent(url);
  await book(hotel, /^Booking 1 is for .*Friday/);

  const host = await createMcpHost({ servers: { hotel: { url: `${url}/mcp` } }, policy: 'allow' });
  await book((await host.tools())[0]!, /^Booking 2 is for .*Friday/);
  await host.close();

  const planner = relay('planner', hotel);
  const pause = await run(planner, REQUEST);
  assert.ok(pause.type === 'pause');
  await cancel(planner, REQUEST, { id: pause.id, state: pause.state });
  const { tasks } = await (await connect(url)).listTasks();
  assert.deepEqual(tasks.map(({ status }) => status.state).sort(), [
    'TASK_STATE_CANCELED',
    'TASK_STATE_COMPLETED',
    'TASK_STATE_COMPLETED',
  ]);
}

const [url] = process.argv.slice(2);
await (url ? callHotel(url) : serveHotel());
