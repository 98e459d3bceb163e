import { remoteAgent } from '@ferrule/a2a-client';
import { defineTool, run, textOf } from '@ferrule/core';
import { createMcpHost } from '@ferrule/mcp-host';
import { expect, onTestFinished, test, vi } from 'vitest';
import { served } from './fixtures/agents.ts';

const ID = '1790000000000000123';
const bare = (json) => json?.replaceAll(`"${ID}"`, ID);

/** Writes the id as a number, as a program in Python or Go would. */
const sendingNumbers = (url, init) => fetch(url, { ...init, body: bare(init.body) });

async function textFrom(tool, opened) {
  onTestFinished(() => opened.close());
  return textOf((await run(tool, { id: ID })).content);
}

const callers = {
  HTTP: async (url) => (await sendingNumbers(`${url}/tools/remove`, { method: 'POST', body: `{"id":"${ID}"}` })).text(),
  async A2A(url) {
    const agent = await remoteAgent(url, { fetch: sendingNumbers });
    return textFrom(agent, agent);
  },
  async MCP(url) {
    const host = await createMcpHost({ servers: { s: { url: `${url}/mcp` } }, policy: 'allow', fetch: sendingNumbers });
    return textFrom((await host.tools())[0], host);
  },
};

async function serveRemove(id) {
  const remove = vi.fn((input) => `Removed ${input.id}`);
  const input = { type: 'object', properties: { id } };
  return { remove, ...(await served(defineTool({ name: 'remove', description: 'Removes', input, run: remove }))) };
}

test.each(Object.entries(callers))('a 64-bit id over %s reaches the tool with its exact digits', async (_, send) => {
  expect(await send((await serveRemove({})).url)).toContain(`Removed ${ID}`);
});

test('a tool that wants a number does not run with a rounded one', async () => {
  const { url, remove } = await serveRemove({ type: 'integer' });
  expect(await callers.HTTP(url)).toContain('id must be integer');
  expect(remove).not.toHaveBeenCalled();
});

test("a remote agent's 64-bit id keeps its digits", async () => {
  const { url } = await served(defineTool({ name: 'find', description: 'Finds', run: () => ({ id: ID }) }));
  async function receivingNumbers(target, init) {
    const response = await fetch(target, init);
    return new Response(bare(await response.text()), {
      headers: { 'content-type': response.headers.get('content-type') },
    });
  }
  const agent = await remoteAgent(url, { fetch: receivingNumbers });
  expect(await textFrom(agent, agent)).toBe(`{"id":"${ID}"}`);
});
