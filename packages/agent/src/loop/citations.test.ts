import { run } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { expect, test } from 'vitest';
import { createAgent } from '../index.ts';

function citing(name, citation) {
  const content = [{ type: 'text', text: 'Two years.', citations: [citation] }];
  return { name, description: '', inputSchema: { type: 'object' }, call: async () => ({ type: 'result', content }) };
}

test('a place that two tools cite is given once, whatever the order of its fields', async () => {
  const tools = [citing('local', { source: 'terms.pdf', page: 2 }), citing('remote', { page: 2, source: 'terms.pdf' })];
  const model = scriptedModel([{ name: 'local', input: {} }, { name: 'remote', input: {} }, 'It is long.']);
  const { content } = await run(createAgent({ name: 'shop', description: '', model, tools }), { message: 'Warranty?' });
  expect(content[0].citations).toEqual([{ source: 'terms.pdf', page: 2 }]);
});
