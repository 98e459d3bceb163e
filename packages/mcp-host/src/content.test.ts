import { MODERN, raw, rpcError, said, tool } from '@ferrule/check-helpers/raw-mcp';
import { expect, test } from 'vitest';
import { resultContent } from './content.ts';
import { call, hostOf, text } from './fixtures/harness.ts';

async function resultOf(result, { definition = {}, limits = {}, version = MODERN } = {}) {
  const server = raw({
    version,
    tools: [tool('act', definition)],
    on: { 'tools/call': () => (result instanceof Error ? Promise.reject(result) : result) },
  });
  return call(await hostOf({ s: { server: server.server } }, { limits }), 's__act');
}

const png = Buffer.alloc(3000, 'chart').toString('base64');
const image = { type: 'image', mimeType: 'image/png', data: png };
const file = { type: 'file', mediaType: 'image/png', base64: png };

test('an image is a file, and its base64 is never text', async () => {
  const structuredContent = { title: 'Sales', src: `data:image/png;base64,${png}` };
  const { content } = await resultOf({
    content: [image, ...said(JSON.stringify(structuredContent)).content],
    structuredContent,
  });
  expect(content).toEqual([
    file,
    { type: 'json', value: { title: 'Sales', src: 'data:image/png;base64,[the data of an attached file]' } },
  ]);
});

test('an image that is only in the structured result becomes a file too', async () => {
  const { content } = await resultOf({ content: [], structuredContent: { chart: image } });
  expect(content).toEqual([
    file,
    { type: 'json', value: { chart: { ...image, data: '[the data of an attached file]' } } },
  ]);
});

test.each([MODERN, '2025-06-18'])(
  'at %s every kind of content is kept, and an unknown one fails nothing',
  async (version) => {
    const blocks = [
      { type: 'audio', mimeType: 'audio/wav', data: 'AAAA' },
      { type: 'resource', resource: { uri: 'a://b', text: 'words' } },
      { type: 'resource', resource: { uri: 'a://c', blob: 'AAAA' } },
      { type: 'resource_link', uri: 'a://d', name: 'D' },
      { type: 'hologram' },
    ];
    expect((await resultOf({ content: blocks }, { version })).content).toEqual([
      { type: 'file', mediaType: 'audio/wav', base64: 'AAAA' },
      { type: 'text', text: 'Resource a://b:\nwords' },
      { type: 'file', mediaType: 'application/octet-stream', name: 'a://c', base64: 'AAAA' },
      { type: 'text', text: 'Link to resource a://d (D)' },
      { type: 'text', text: '[content of the unknown type "hologram" was left out]' },
    ]);
  },
);

test('a structured result may be any JSON value, and is checked against the output schema', async () => {
  const definition = { outputSchema: { type: 'array', items: { type: 'number' } } };
  expect(await resultOf({ structuredContent: [1] }, { definition })).toEqual({
    type: 'result',
    content: [{ type: 'json', value: [1] }],
  });
  const wrong = await resultOf({ structuredContent: ['one'] }, { definition });
  expect([wrong.isError, text(wrong)]).toEqual([
    true,
    'act ran, but its result does not fit its output schema: 0 must be number.\n["one"]',
  ]);
});

test('what is over a limit is cut between characters, with a notice', async () => {
  const result = await resultOf(
    { content: [...said('ééééé').content, image] },
    { limits: { resultBytes: 5, mediaBytes: 100 } },
  );
  expect(text(result).split('\n')).toEqual([
    'éé',
    expect.stringContaining('limit of 5 bytes; it had 10'),
    expect.stringContaining('1 file(s) were left out'),
  ]);
});

test("a tool's error and a protocol error both go to the model", async () => {
  expect(await resultOf({ ...said('No seats'), isError: true })).toEqual({
    type: 'result',
    ...said('No seats'),
    isError: true,
  });
  const refused = await resultOf(rpcError(-32603, 'Database down'));
  expect([refused.isError, text(refused)]).toEqual([true, 'MCP server "s": Database down (error -32603).']);
});

test('a result that is nested too deeply to store is refused in words', async () => {
  const result = await resultOf({ content: [], structuredContent: JSON.parse('['.repeat(500) + ']'.repeat(500)) });
  expect(text(result)).toMatch(/nested deeper than 128 levels/);
});

test('a 64-bit id keeps its digits where the text has them, and is flagged where it does not', async () => {
  const json = '{"id":1790000000000000123}';
  const structuredContent = JSON.parse(json);
  expect((await resultOf({ ...said(json), structuredContent })).content).toEqual([
    { type: 'json', value: { id: '1790000000000000123' } },
  ]);
  expect(text(await resultOf({ content: [], structuredContent }))).toContain('rounded');
});

test("a server's citations keep only known fields and web addresses", () => {
  const given = [{ url: 'file:///a', title: 'A', page: '2', more: 1 }, { more: 1 }, 'x'];
  expect(resultContent({ content: [{ type: 'text', text: 'a', _meta: { 'ferrule/citations': given } }] })).toEqual([
    { type: 'text', text: 'a', citations: [{ title: 'A' }] },
  ]);
});
