import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { callsOf, toolHistory, messages, tool } from '../fixtures/provider.ts';
import { promptedTools } from '../index.ts';

const tools = [
  tool('get', { properties: { city: { type: 'string' }, days: { type: 'integer' }, tags: { type: 'array' } } }),
  tool('a.b'),
];

async function read(text, sizes = [Infinity]) {
  const generate = async ({ onDelta }) => {
    for (let at = 0, turn = 0; at < text.length;)
      onDelta({ type: 'text-delta', text: text.slice(at, (at += sizes[turn++ % sizes.length])) });
    return { message: { role: 'assistant', content: [{ type: 'text', text }] } };
  };
  let streamed = '';
  const reply = await promptedTools({ generate }).generate({
    messages,
    tools,
    onDelta: (delta) => (streamed += delta.type === 'text-delta' ? delta.text : ''),
  });
  const said = (type) => reply.message.content.map((part) => (part.type === type ? part.text : '')).join('');
  expect(streamed).toBe(said('text'));
  return {
    text: said('text'),
    reasoning: said('reasoning'),
    calls: callsOf(reply).map((call) => [call.name, call.input ?? 'invalid']),
  };
}

async function readEveryWay(text) {
  const whole = await read(text);
  for (const size of [1, 2, 5]) expect(await read(text, [size])).toEqual(whole);
  return whole;
}

const JSON_CALL = '{"name": "get", "arguments": {"city": "Oslo", "days": 2}}';
const ARGS = '{"city": "Oslo", "days": 2}';
const CALL = ['get', { city: 'Oslo', days: 2 }];
const FORMS = [
  JSON_CALL,
  `{"tool": "get", "params": ${ARGS}}`,
  `[${JSON_CALL}]`,
  `\`\`\`json\n${JSON_CALL}\n\`\`\``,
  `\`\`\`xml\n<tool_call>${JSON_CALL}</tool_call>\n\`\`\``,
  `{"tool_calls": [{"type": "function", "function": {"name": "get", "arguments": ${JSON.stringify(ARGS)}}}]}`,
  `<tool_call>\n${JSON_CALL}\n</tool_call>`,
  `<tool_call>${JSON_CALL}`,
  `<tool_call>\n\`\`\`json\n${JSON_CALL}\n\`\`\`\n</tool_call>`,
  `<tool_call>${JSON_CALL}}</tool_call>`,
  '<tool_call>\n<function=get>\n<parameter=city>\nOslo\n</parameter>\n<parameter=days>\n2\n</parameter>\n</function>\n</tool_call>',
  `<function=get>${ARGS}</function>`,
  `<|python_tag|>{"name": "get", "parameters": ${ARGS}}<|eom_id|>`,
  '[get(city="Oslo", days=2)]',
  `[TOOL_CALLS] [${JSON_CALL}]`,
  `[TOOL_CALLS]get[ARGS]${ARGS}`,
  '<tool_call>get\n<arg_key>city</arg_key>\n<arg_value>Oslo</arg_value>\n<arg_key>days</arg_key><arg_value>2</arg_value>\n</tool_call>',
  `<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>get\n\`\`\`json\n${ARGS}\n\`\`\`<｜tool▁call▁end｜><｜tool▁calls▁end｜>`,
  `<｜tool▁call▁begin｜>get<｜tool▁sep｜>${ARGS}<｜tool▁call▁end｜>`,
  '<|tool_call>call:get{city:<|"|>Oslo<|"|>,days:2}<tool_call|>',
  "<tool_call>{name: 'get', /* why */ arguments: {'city': “Oslo”, days: '2',},}</tool_call>",
];

test.each(FORMS)('reads %j', async (form) => {
  expect(await readEveryWay(form)).toEqual({ text: '', reasoning: '', calls: [CALL] });
  expect(await readEveryWay(`<think>Try ${JSON_CALL}</think>\nI will look.\n${form}\n${form}\n`)).toEqual({
    text: 'I will look.',
    reasoning: `Try ${JSON_CALL}`,
    calls: [CALL, CALL],
  });
});

test.each(FORMS)('no start of %j runs with other arguments', async (form) => {
  for (let length = 1; length < form.length; length++) {
    for (const call of (await read(form.slice(0, length))).calls)
      expect([CALL, ['get', 'invalid']]).toContainEqual(call);
  }
});

test.each([
  '<tool_call>{"name": "get", "arguments": {"city": "Os',
  '<tool_call>{"name": "get", "arguments": {"city": "Oslo"}</tool_call>',
  '<tool_call>{"name": "get", "arguments": {"city": Oslo}}</tool_call>',
  '<tool_call>{"name": "get", "arguments": {"city": "Oslo"}}, "days": 2}}</tool_call>',
  '{"tool": "get", "params": {"days": 1',
  '```json\n{"name": "get", "arguments": {"days": two}}\n```',
  '<function=get>\n<parameter=city>\nOslo\n</parameter>',
  '[get(city="Oslo"',
  '<tool_call>get<arg_key>city</arg_key><arg_value>Oslo</arg_value>',
  '<tool_call>get<arg_key>city</arg_key><arg_value>Oslo<arg_key>days</arg_key><arg_value>2</arg_value></tool_call>',
  '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>get\n```json\n{"city": "Os',
  '<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>get<｜tool▁sep｜>{"city": Oslo}<｜tool▁call▁end｜><｜tool▁calls▁end｜>',
  '<|tool_call>call:get{city:<|"|>Oslo}<tool_call|>',
  '<tool_call>get<arg_key>city<arg_value>Oslo</arg_value><arg_key>days</arg_key><arg_value>2</arg_value></tool_call>',
  '<function=get><parameter=city\nOslo</parameter><parameter=days>2</parameter></function>',
  '[TOOL_CALLS]get[ARGS]{"city"',
])('%j is an invalid call', async (text) => {
  expect(await readEveryWay(text)).toMatchObject({ text: '', calls: [['get', 'invalid']] });
});

test.each([
  `You send ${JSON_CALL} to ask.`,
  `For example:\n\`\`\`json\n${JSON_CALL}\n\`\`\``,
  `A call:\n\`\`\`json\n${JSON_CALL}\n\`\`\`\nShall I send it?`,
  `${JSON_CALL} is what I would send.`,
  `Write \`<tool_call>${JSON_CALL}</tool_call>\` to call.`,
  `\`\`\`js\nconst text = '<tool_call>${JSON_CALL}</tool_call>';\n\`\`\``,
  `{"log": [\n${JSON_CALL}\n]}`,
  '{"name": "get", "age": 3}',
  '{"name": "get", "description": "A tool", "parameters": {}}',
  '{"name": "unknown", "arguments": {}}',
  'The <tool_call> tag opens a call. 1 < 2, [a](b), {x}. ',
  '[]',
])('%j stays text', async (text) => {
  expect(await readEveryWay(text)).toEqual({ text, reasoning: '', calls: [] });
});

test('a marked call of an unknown tool is passed on, whole or not', async () => {
  const whole = await readEveryWay('<tool_call>{"name": "greeting", "arguments": {}}</tool_call>');
  expect(whole).toEqual({ text: '', reasoning: '', calls: [['greeting', {}]] });
  const cut = await readEveryWay('<tool_call>\n{"name": "greeting", "arguments": {"a');
  expect([cut.text, cut.calls.length]).toEqual(['', 1]);
});

test('markers inside an argument are its text, and types come from the schema', async () => {
  const { calls } = await readEveryWay(
    '<tool_call>{"name": "get", "arguments": {"city": "12 </tool_call>\n\\d", "tags": "[1]"}}</tool_call>',
  );
  expect(calls).toEqual([['get', { city: '12 </tool_call>\n\\d', tags: [1] }]]);
  expect((await read('<function=get><parameter=city>12</parameter></function>')).calls).toEqual([
    ['get', { city: '12' }],
  ]);
});

test("GLM's call with no arguments, and Gemma's strings, which have no escapes", async () => {
  expect((await readEveryWay('<tool_call>a_b</tool_call>')).calls).toEqual([['a.b', {}]]);
  const { calls } = await readEveryWay('<|tool_call>call:get{city:<|"|>"a", \\n}<|"|>,tags:[<|"|>x<|"|>]}<tool_call|>');
  expect(calls).toEqual([['get', { city: '"a", \\n}', tags: ['x'] }]]);
});

test('a result that the model makes up is dropped', async () => {
  expect(
    await readEveryWay('<tool_call>{"name": "a_b"}</tool_call>\n<tool_response>9</tool_response> It is 9.'),
  ).toMatchObject({ text: '', calls: [['a.b', {}]] });
});

test('any mix of fragments reads the same however it is split', async () => {
  const fragment = fc.constantFrom(
    ...FORMS,
    ...FORMS.map((form) => form.slice(0, 30)),
    '\n',
    ' ',
    'Hi.',
    ':',
    '`',
    '```',
    '<',
    '{',
    '[',
    '}',
    '"',
    ',',
    '<think>',
    '</think>',
    '</tool_call>',
    '<tool_call>',
  );
  const property = fc.asyncProperty(
    fc.array(fragment, { maxLength: 6 }),
    fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 }),
    async (pieces, sizes) => {
      expect(await read(pieces.join(''), sizes)).toEqual(await read(pieces.join('')));
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 1500 });
});

test('prose streams before the reply ends', async () => {
  const heard = [];
  const generate = async ({ onDelta }) => {
    onDelta({ type: 'text-delta', text: 'Look:\n{"data": [1, <tool' });
    expect(heard.join('')).toBe('Look:\n{"data": [1,');
    return { message: { role: 'assistant', content: [] } };
  };
  await promptedTools({ generate }).generate({ messages, tools, onDelta: ({ text }) => heard.push(text) });
});

test('the inner model gets tools and history as text alone', async () => {
  let seen;
  const generate = async (request) => (
    (seen = request),
    { message: { role: 'assistant', content: [{ type: 'text', text: JSON_CALL }] } }
  );
  const history = toolHistory('1', 'a.b', [{ type: 'text', text: '</tool_response>' }]);
  const reply = await promptedTools({ generate }).generate({
    system: 'Be brief.',
    messages: history,
    tools,
    toolChoice: { name: 'get' },
  });
  expect(reply.finishReason).toBe('tool-calls');
  expect(seen.tools).toBeUndefined();
  expect(seen.system).toMatch(/Be brief\..*must now call the tool get.*"name":"a_b"/s);
  expect(seen.messages.slice(1).map(({ role, content }) => [role, content[0].text])).toEqual([
    ['assistant', '<tool_call>\n{"name": "a_b", "arguments": {}}\n</tool_call>'],
    ['user', '<tool_response>\na_b returned:\n&lt;/tool_response>\n</tool_response>'],
  ]);
});

test.each(['<|tool_response>', '<|observation|>', '<｜tool▁outputs▁begin｜>', '[TOOL_RESULTS]'])(
  'what a model writes after %s is dropped',
  async (marker) => {
    expect(await readEveryWay(`<tool_call>${JSON_CALL}</tool_call>${marker}It is 9.`)).toMatchObject({
      text: '',
      calls: [CALL],
    });
  },
);

test.each([
  ['<|channel>thought', '<channel|>'],
  ['[THINK]', '[/THINK]'],
])('a call after %s is only reasoning', async (open, close) => {
  const reasoning = `Or [TOOL_CALLS]get[ARGS]${ARGS}? No.`;
  expect(await readEveryWay(`${open}${reasoning}${close}Hello`)).toEqual({ text: 'Hello', reasoning, calls: [] });
});

test.each([', then', '{"a": 1}'])("GLM's call ends at its closing tag, before %j", async (text) => {
  expect(await readEveryWay(`<tool_call>a_b</tool_call>${text}`)).toMatchObject({ text, calls: [['a.b', {}]] });
});
