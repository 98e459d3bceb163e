import { defineTool, FerruleError, run, textOf } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { expect, test } from 'vitest';
import { createAgent } from '../index.ts';

const read = defineTool({
  name: 'read',
  description: '',
  repeatable: true,
  run: ({ page, size = 900 }) => ({
    type: 'result',
    content: [{ type: 'text', text: `page ${page} `.padEnd(size, 'x ') }],
    pinned: page === 1,
  }),
});
const bytes = (messages) => JSON.stringify(messages).length;

function reader(pages, { maxBytes = Infinity, size } = {}) {
  let page = 0;
  return scriptedModel(({ messages }) => {
    if (bytes(messages) > maxBytes) throw new FerruleError('context-overflow', 'too long');
    return page < pages ? { name: 'read', input: { page: page++, size } } : 'done';
  });
}

function expectWellFormed({ messages }) {
  expect(messages[0].role).toBe('user');
  for (const [i, { role, content }] of messages.entries()) {
    if (role === 'tool') expect(messages[i - 1].content.map(({ id }) => id)).toEqual(content.map(({ id }) => id));
    if (content.some(({ type }) => type === 'tool-call')) expect(messages[i + 1].role).toBe('tool');
  }
}

const agentWith = (model, options) => createAgent({ name: 'a', description: '', model, tools: [read], ...options });

test.each(['drop-oldest', 'drop-least-relevant', 'summarize'])(
  '%s keeps the request, pinned results and pairs, inside the window',
  async (strategy) => {
    const model = reader(30);
    const compaction = { strategy, maxTokens: 2000, model: scriptedModel(() => 'The gist.') };
    expect(await agentWith(model, { compaction }).invoke({ message: 'Read the book' })).toBe('done');
    model.requests.forEach(expectWellFormed);
    expect(Math.max(...model.requests.map(({ messages }) => bytes(messages)))).toBeLessThan(8000);
    const last = JSON.stringify(model.requests.at(-1).messages);
    for (const kept of [
      'Read the book',
      'page 1 ',
      'page 29 ',
      strategy === 'summarize' ? 'The gist.' : 'made already',
    ])
      expect(last).toContain(kept);
  },
);

test('the least relevant exchange goes before an older one that matters', async () => {
  const exchange = (text) =>
    ['user', 'assistant'].map((role) => ({ role, content: [{ type: 'text', text: text.padEnd(500, '.') }] }));
  const history = ['My passport number is X123', 'Nice weather', 'Tell a joke', 'Good film', 'Late lunch'].flatMap(
    exchange,
  );
  const model = reader(0);
  await run(
    agentWith(model, { compaction: { strategy: 'drop-least-relevant', maxTokens: 1400 } }),
    { message: 'What is my passport number?' },
    { history },
  );
  expect(JSON.stringify(model.requests[0].messages)).toContain('X123');
  expect(JSON.stringify(model.requests[0].messages)).not.toContain('Nice weather');
});

test("a provider's overflow leads to compaction and a retry, and the size is remembered", async () => {
  const model = reader(30, { maxBytes: 7000 });
  expect(await agentWith(model).invoke({ message: 'Read' })).toBe('done');
  model.requests.forEach(expectWellFormed);
  expect(model.requests).toHaveLength(32);
});

test('one result larger than an unknown window is cut to fit; a request that is too large is an error', async () => {
  expect(await agentWith(reader(1, { maxBytes: 20_000, size: 90_000 })).invoke({ message: 'Read' })).toBe('done');
  await expect(agentWith(reader(1, { maxBytes: 10 })).invoke({ message: 'Read' })).rejects.toMatchObject({
    code: 'context-overflow',
  });
});

test('an oversized result is cut with a notice', async () => {
  const model = reader(1);
  await agentWith(model, { limits: { resultChars: 10 } }).invoke({ message: 'Read' });
  expect(textOf(model.requests[1].messages[2].content[0].content)).toMatch(
    /^page 0 x x\n\[Cut: this is the first 10 of 900 characters/,
  );
});
