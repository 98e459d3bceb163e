import { remoteAgent } from '@ferrule/a2a-client';
import { createAgent } from '@ferrule/agent';
import { run } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { serve } from '@ferrule/serve';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, pdfOf } from '../fixtures/helpers.ts';
import { loadKnowledge } from '../index.ts';

const WARRANTY = { source: 'docs/terms.pdf', page: 2 };
const DOGS = { source: 'docs/pets.md', title: 'Dogs' };
const search = (query) => ({ name: 'search_knowledge', input: { query } });

async function librarian(answer) {
  const folder = folderWith({ 'terms.pdf': pdfOf(['Cover', 'The warranty is long.']), 'pets.md': '# Dogs\nWelcome.' });
  const model = scriptedModel([search('dog'), search('warranty'), answer]);
  return createAgent({
    name: 'librarian',
    description: 'Knows',
    model,
    tools: [await loadKnowledge({ paths: [folder] })],
  });
}

test('added and searched passages are cited once each, through A2A and the agent above', async () => {
  const server = await serve(await librarian('Long.'));
  const remote = await remoteAgent(server.url);
  onTestFinished(() => server.close());
  onTestFinished(() => remote.close());
  const model = scriptedModel([{ name: 'librarian', input: { message: 'Warranty?' } }, 'It is long.']);
  const { content } = await run(createAgent({ name: 'front', description: '', model, tools: [remote] }), {
    message: 'Hi',
  });
  expect(content).toEqual([{ type: 'text', text: 'It is long.', citations: [WARRANTY, DOGS] }]);
});

test('an answer that names a file cites only that one', async () => {
  const { content } = await run(await librarian('Long, says terms.pdf.'), { message: 'Warranty?' });
  expect(content[0].citations).toEqual([WARRANTY]);
});
