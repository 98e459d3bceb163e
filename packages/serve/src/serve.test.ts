import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { SendMessageRequest, TaskState } from '@a2a-js/sdk';
import { ClientFactory } from '@a2a-js/sdk/client';
import { connect } from '@ferrule/a2a-client';
import { createAgent } from '@ferrule/agent';
import { run } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { openaiCompatible } from '@ferrule/function-calling';
import { createMcpHost } from '@ferrule/mcp-host';
import { loadSkills } from '@ferrule/skills';
import express from 'express';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder, served } from './fixtures/agents.ts';
import { createToolServer } from './index.ts';

async function listening(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

test('the official A2A client drives the real filesystem server, through an agent whose model is an HTTP endpoint', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'note.txt');
  const baseUrl = await listening(async (request, response) => {
    const { messages, tools } = await json(request);
    const { name } = tools.find((tool) => tool.function.name.endsWith('write_file')).function;
    const call = {
      index: 0,
      id: 'c1',
      type: 'function',
      function: { name, arguments: JSON.stringify({ path, content: 'hello' }) },
    };
    const last = messages.at(-1);
    const choice =
      last.role === 'tool'
        ? { delta: { content: last.content }, finish_reason: 'stop' }
        : { delta: { tool_calls: [call] }, finish_reason: 'tool_calls' };
    response
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .end(`data: ${JSON.stringify({ choices: [choice] })}\n\ndata: [DONE]\n\n`);
  });
  const main = fileURLToPath(import.meta.resolve('@modelcontextprotocol/server-filesystem/dist/index.js'));
  const host = await createMcpHost({ servers: { files: { command: process.execPath, args: [main, folder] } } });
  onTestFinished(() => host.close());
  const { url } = await served(
    createAgent({
      name: 'clerk',
      description: 'Keeps notes',
      model: openaiCompatible({ model: 'm', baseUrl }),
      tools: [host],
    }),
  );

  const client = await new ClientFactory().createFromUrl(url);
  const send = (text, taskId) =>
    client.sendMessage(
      SendMessageRequest.fromJSON({
        message: { messageId: crypto.randomUUID(), role: 'ROLE_USER', taskId, parts: [{ text }] },
      }),
    );
  const paused = await send('Write a note');
  expect(() => readFileSync(path)).toThrow('ENOENT');
  const done = await send(/approve \w+(?=")/.exec(paused.status.message.parts[0].content.value)[0], paused.id);
  expect(done.status.state).toBe(TaskState.TASK_STATE_COMPLETED);
  expect(done.artifacts[0].parts[0].content.value).toContain('Successfully wrote');
  expect(readFileSync(path, 'utf8')).toBe('hello');
});

test('one typed skill gives the same result as a function, over A2A, over MCP and over HTTP, mounted in Express', async () => {
  const folder = join(scratchFolder(), 'quote');
  const schema = (field) =>
    `'${JSON.stringify({ type: 'object', properties: { [field]: { type: 'number' } }, required: [field] })}'`;
  mkdirSync(folder);
  writeFileSync(
    join(folder, 'SKILL.md'),
    `---\nname: quote\ndescription: Quotes a price\nmetadata:\n  input-schema: ${schema('units')}\n  output-schema: ${schema('total')}\n---\nA unit costs 4.`,
  );
  const model = scriptedModel(({ system, messages }) =>
    JSON.stringify({ total: JSON.parse(messages[0].content[0].text).units * Number(/costs (\d+)/.exec(system)[1]) }),
  );
  const quote = (
    await loadSkills({ paths: [folder], strict: true, createAgent: (options) => createAgent({ ...options, model }) })
  ).tool('quote');
  const server = await createToolServer(quote);
  onTestFinished(() => server.close());
  const url = `${await listening(express().use(express.json()).use('/pricing', server.express()))}/pricing`;
  const host = await createMcpHost({ servers: { pricing: { url: `${url}/mcp` } }, policy: 'allow' });
  onTestFinished(() => host.close());

  const input = { units: 3 };
  expect([
    (await run(quote, input)).content[0].value,
    (await (await connect(url)).send({ parts: [{ data: input }] })).task.artifacts[0].parts[0].data,
    (await run((await host.tools())[0], input)).content[0].value,
    (
      await (
        await fetch(`${url}/tools/quote`, {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify(input),
        })
      ).json()
    ).output,
    (await (await fetch(`${url}/tools/quote`, { method: 'POST', body: new URLSearchParams(input) })).json()).output,
  ]).toEqual(Array.from({ length: 5 }, () => ({ total: 12 })));
  expect(JSON.stringify(await host.readResource({ server: 'pricing', uri: 'a2a://card' }))).toContain(url);
});
