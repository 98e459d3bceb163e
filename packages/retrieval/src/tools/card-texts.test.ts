import { remoteAgent } from '@ferrule/a2a-client';
import { createA2AServer } from '@ferrule/a2a-server';
import { requireApproval, run, textOf } from '@ferrule/core';
import { expect, onTestFinished, test } from 'vitest';
import { toolNamed, topicEmbedder } from '../fixtures/helpers.ts';
import { indexTools, searchableTools } from '../index.ts';

const skills = [
  { id: 'a', name: 'Accounts', description: 'Keeps the books', tags: ['ledger'], examples: ['I want a refund'] },
  { id: 'b', name: 'Fleet', description: 'Plans routes', tags: ['lorry'] },
];

async function office() {
  const server = await createA2AServer({
    card: { name: 'office', description: 'The back office', skills },
    handler: (turn) => turn.artifact({ parts: [{ text: `Done: ${turn.text}` }] }),
  });
  onTestFinished(() => server.close());
  return remoteAgent((await server.listen()).url);
}

test("a live agent is found by its skills' descriptions, tags and examples, also behind an approval", async () => {
  const [agent, other] = [await office(), toolNamed('forecast', 'The weather')];
  const index = await indexTools([other, requireApproval(agent)]);
  for (const query of ['routes', 'ledger', 'lorries', 'refunds'])
    expect(await index.search(query)).toMatchObject([{ name: 'office' }]);
  expect((await (await indexTools([other, agent], { embedder: topicEmbedder() })).search('cash'))[0]).toBe(agent);

  const [search, call] = await searchableTools({ tools: [other, agent] }).tools();
  const found = textOf((await run(search, { query: 'refund' })).content).split('\n')[1];
  expect(JSON.parse(found)).toEqual({ name: 'office', description: agent.description, inputSchema: agent.inputSchema });
  expect(textOf((await run(call, { name: 'office', input: { message: 'hi' } })).content)).toBe('Done: hi');
});

test('a tool for one skill is not found by the others', async () => {
  const index = await indexTools([{ ...toolNamed('b', 'Plans routes'), card: { skills } }]);
  expect([(await index.search('lorry')).length, (await index.search('ledger')).length]).toEqual([1, 0]);
});
