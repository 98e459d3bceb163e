import { expect, test } from 'vitest';
import { toContent, TOOL_EXTENSION, toPart } from './tool-extension.ts';

test('citations cross a hop, without whatever does not fit their form', () => {
  const content = {
    type: 'text',
    text: '30 days',
    citations: [{ url: 'https://a.example', page: 2, quote: 'notice' }],
  };
  expect(toContent(toPart(content))).toEqual(content);
  const citations = [{ url: 'javascript:alert(1)', title: 'Terms', page: '2' }, { constructor: 'x' }, null];
  expect(toContent({ text: 'a', metadata: { [TOOL_EXTENSION]: { citations } } }).citations).toEqual([
    { title: 'Terms' },
  ]);
  expect(toContent({ text: 'a', metadata: { [TOOL_EXTENSION]: { citations: 7 } } })).toEqual({
    type: 'text',
    text: 'a',
  });
});
