import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { violations } from '../fixtures/provider-rules.ts';
import { answered, callsOf, chatCall, chatChunk, messages, sse, stub, tool } from '../fixtures/provider.ts';
import { anthropic, checkTools, openaiCompatible } from '../index.ts';
import { mapNames } from './names.ts';

const PROVIDERS = ['openai', 'anthropic', 'gemini', 'bedrock', 'ollama'];
const fit = (schema, provider, options) => checkTools([tool('a', schema)], provider, options)[0];

async function receive(spec, input, options) {
  const { model } = stub(
    openaiCompatible,
    [sse(chatChunk(chatCall('1', 'a', JSON.stringify(input)), 'stop'))],
    options,
  );
  return callsOf(await model.generate({ messages, tools: [spec] }))[0];
}

test('a plain schema goes out as it is', () => {
  const schema = {
    type: 'object',
    properties: { n: { type: 'number', minimum: 1 }, pattern: { enum: ['a'] } },
    required: ['n'],
  };
  expect(fit(schema, 'anthropic')).toEqual({
    name: 'a',
    sent: { name: 'a', description: 'A tool', inputSchema: schema, strict: false },
    changed: [],
    lost: [],
  });
});

test("a property that a union's branches write with their keys in different orders goes out once", () => {
  const anyOf = [
    { properties: { id: { type: 'integer', minimum: 1 }, size: { type: 'integer' } } },
    { properties: { id: { minimum: 1, type: 'integer' }, size: { type: 'string' } } },
  ];
  expect(fit({ anyOf }, 'anthropic').sent.inputSchema.properties).toEqual({
    id: { type: 'integer', minimum: 1 },
    size: { anyOf: [{ type: 'integer' }, { type: 'string' }] },
  });
});

test('Ollama gets references inlined and rules in words', () => {
  const { sent, lost } = fit(
    {
      $defs: { N: { type: 'integer', maximum: 9, default: 1 } },
      properties: { n: { $ref: '#/$defs/N' }, k: { const: 'x' } },
    },
    'ollama',
  );
  expect(sent.inputSchema.properties).toEqual({
    n: { type: 'integer', description: 'At most 9. Default: 1.' },
    k: { enum: ['x'] },
  });
  expect(lost).toEqual(['n: "maximum" is said in the description.']);
});

test('recursion is kept where references are, and cut elsewhere', () => {
  const tree = {
    $defs: { T: { type: 'object', properties: { next: { $ref: '#/$defs/T' } } } },
    properties: { tree: { $ref: '#/$defs/T' } },
  };
  expect(fit(tree, 'openai').sent.inputSchema).toEqual({ type: 'object', ...tree });
  expect(fit(tree, 'gemini').lost).toEqual(['tree.next: recursive, so its shape is left open.']);
  expect(fit(tree, 'openai', { strict: true }).changed).toContain('Not strict: tree.next: recursive.');
});

test('references that multiply, and endless depth, stay small', () => {
  const level = (n) => ({
    type: 'object',
    properties: { a: { $ref: `#/$defs/d${n + 1}` }, b: { $ref: `#/$defs/d${n + 1}` } },
  });
  const $defs = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`d${n}`, level(n)]));
  expect(JSON.stringify(fit({ $defs, $ref: '#/$defs/d0' }, 'gemini').sent).length).toBeLessThan(400_000);
  const deep = Array.from({ length: 20_000 }).reduce((inner) => ({ type: 'object', properties: { inner } }), {});
  expect(fit(deep, 'openai').lost).toEqual([expect.stringContaining('nested deeper')]);
});

test('a discriminated union at the root keeps every field', () => {
  const branch = (kind, key) => ({
    properties: { kind: { const: kind }, [key]: { type: 'string' } },
    required: ['kind', key],
  });
  const { sent } = fit({ oneOf: [branch('a', 'x'), branch('b', 'y')] }, 'openai');
  expect(sent.inputSchema).toMatchObject({
    properties: { kind: { anyOf: [{ const: 'a' }, { const: 'b' }] }, x: {}, y: {} },
    required: ['kind'],
  });
  expect(sent.description).toContain('exactly one of these forms: {kind = "a", x} or {kind = "b", y}');
});

test('strict fillers are removed, and real nulls kept', async () => {
  const inner = { type: 'object', properties: { note: { type: 'string' } } };
  const spec = tool('a', {
    properties: {
      list: { type: 'array', items: inner },
      unit: { enum: ['C', 'F'] },
      maybe: { type: ['string', 'null'] },
    },
  });
  expect((await receive(spec, { list: [{ note: null }], unit: 'c', maybe: null }, { strict: true })).input).toEqual({
    list: [{}],
    unit: 'C',
    maybe: null,
  });
});

test('a tool that takes no object is wrapped and unwrapped', async () => {
  expect((await receive(tool('a', { type: 'string' }), { input: 'x' })).input).toBe('x');
});

test('a property that Claude would refuse is renamed both ways', async () => {
  const tools = [tool('a', { properties: { 'filter[name]': { type: 'string' } } })];
  const [key] = Object.keys(checkTools(tools, 'anthropic')[0].sent.inputSchema.properties);
  const { model, sent } = stub(anthropic, [
    { content: [{ type: 'tool_use', id: 't', name: 'a', input: { [key]: 'x' } }] },
  ]);
  const reply = await model.generate({ messages, tools });
  expect(callsOf(reply)[0].input).toEqual({ 'filter[name]': 'x' });
  await model.generate({ messages: answered(reply), tools });
  expect(sent[1].body.messages[1].content[0].input).toEqual({ [key]: 'x' });
});

test("Claude's strict budget goes to the first tools", () => {
  const reports = checkTools(
    Array.from({ length: 21 }, (_, n) => tool(`t${n}`)),
    'anthropic',
    { strict: true },
  );
  expect(reports.map(({ sent }) => sent.strict).indexOf(false)).toBe(20);
});

test('a schema is read once, however often it is sent', () => {
  let reads = 0;
  const spec = {
    name: 'a',
    description: '',
    inputSchema: new Proxy({ type: 'object' }, { get: (target, key) => (reads++, target[key]) }),
  };
  checkTools([spec], 'openai');
  const first = reads;
  checkTools([spec], 'openai');
  expect([first > 0, reads]).toEqual([true, first]);
});

test('a repeated name and an unknown provider are refused', () => {
  expect(checkTools([tool('a'), tool('a')], 'gemini').map(({ refused }) => refused)).toEqual([
    undefined,
    'Two tools are named "a".',
  ]);
  expect(() => checkTools([], 'constructor')).toThrow(/Unknown provider/);
});

test('any names map to legal ones and back', async () => {
  const name = fc.oneof(
    fc.string({ unit: fc.constantFrom('a', '_', '.', '/', '1', '天') }),
    fc.string({ minLength: 60, maxLength: 70 }),
  );
  const property = fc.property(fc.uniqueArray(name), (list) => {
    const names = mapNames(list);
    for (const own of list) {
      expect(names.toWire(own)).toMatch(/^[a-zA-Z][\w-]{0,63}$/);
      expect(names.fromWire(names.toWire(own))).toBe(own);
      expect(mapNames(list.toReversed()).toWire(own)).toBe(names.toWire(own));
    }
  });
  await fc.assert(property, { seed: 6 });
});

test('any schema, valid or not, comes out within the rules and is left unchanged', async () => {
  const junk = fc.constantFrom(true, false, null, 3, 'string', [], {});
  const key = fc.constantFrom('a', 'b', '$c', 'type');
  const { schema } = fc.letrec((tie) => {
    const inner = fc.oneof({ maxDepth: 3, depthIdentifier: 'schema' }, junk, tie('schema'), tie('schema'));
    const list = fc.array(inner, { maxLength: 2 });
    const fields = {
      type: fc.constantFrom('object', 'array', 'string', 'any', ['array', 'null'], ['object', 'string']),
      properties: fc.dictionary(key, inner, { maxKeys: 2 }),
      required: fc.oneof(fc.array(key), junk),
      items: fc.oneof(inner, list),
      additionalProperties: inner,
      anyOf: list,
      oneOf: list,
      allOf: list,
      $ref: fc.constantFrom('#', '#/properties/a', '#/nowhere', '#/%zz'),
      enum: fc.oneof(fc.constant(['x', 1]), junk),
      exclusiveMinimum: junk,
      multipleOf: fc.constantFrom(0, 2),
      pattern: fc.constant('('),
    };
    return {
      schema: fc
        .subarray(Object.keys(fields), { maxLength: 4 })
        .chain((keys) => fc.record(Object.fromEntries(keys.map((name) => [name, fields[name]])))),
    };
  });
  const property = fc.property(schema, fc.constantFrom(...PROVIDERS), fc.boolean(), (inputSchema, provider, strict) => {
    const before = JSON.stringify(inputSchema);
    const [{ sent }] = checkTools([{ name: 'a', description: '', inputSchema }], provider, { strict });
    expect(violations(provider, { ...sent, schema: JSON.parse(JSON.stringify(sent.inputSchema)) })).toEqual([]);
    expect(JSON.stringify(inputSchema)).toBe(before);
  });
  await fc.assert(property, { seed: 6, numRuns: 3000 });
});
