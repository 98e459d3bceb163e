import { hash } from 'node:crypto';
import { connect } from '@ferrule/a2a-client';
import { answersPart } from '@ferrule/a2a-protocol';
import { defineTool } from '@ferrule/core';
import { validate } from '@readme/openapi-parser';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { agent, asking, charging, eventually, hanging, served } from '../fixtures/agents.ts';
import { person } from '../fixtures/staff.ts';

async function api(tools, options) {
  const { url } = await served(tools, options);
  return async (method, path, body, headers) => {
    const response = await fetch(url + path, {
      method,
      headers,
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    });
    return { code: response.status, ...(await response.json()) };
  };
}

test('a call waits for its answer, and one idempotency key makes one call', async () => {
  const { charge, charged } = charging();
  const request = await api([asking().seats, charge]);
  const start = () => request('POST', '/tools/charge', { amount: 5 }, { 'idempotency-key': 'k' });
  const { id, code, status, questions } = await start();
  expect([code, status]).toEqual([202, 'waiting']);
  for (let again = 0; again < 2; again++) {
    expect(await request('POST', `/calls/${id}/answers`, { [questions[0].id]: { action: 'accept' } })).toEqual({
      code: 200,
      id,
      status: 'completed',
      output: 'charged 5',
    });
  }
  expect(await start()).toMatchObject({ id, status: 'completed' });
  expect(charged).toHaveBeenCalledOnce();
});

test('an answer that is sent again with its keys in another order is a resend, and another answer is not', async () => {
  const request = await api(
    defineTool({
      name: 'q',
      description: '',
      run: (_input, { answer, ask }) => answer?.value ?? ask({ message: '?', schema: { type: 'object' } }),
    }),
  );
  const { id, questions } = await request('POST', '/tools/q');
  const answer = (given) => request('POST', `/calls/${id}/answers`, { [questions[0].id]: given });
  const first = await answer({ action: 'accept', value: { a: 1, b: [1, 2] } });
  expect(first).toMatchObject({ code: 200, output: { a: 1, b: [1, 2] } });
  expect(await answer({ value: { b: [1, 2], a: 1 }, action: 'accept' })).toEqual(first);
  expect((await answer({ value: { b: [2, 1], a: 1 }, action: 'accept' })).code).toBe(409);
});

test.each([
  ['sorted', { action: 'accept', reason: 'Fine' }],
  ['unsorted', { reason: 'Fine', action: 'accept' }],
])(
  'an answer that the first release took with %s keys is a resend, and never approves the next call',
  async (_order, given) => {
    const { charge, charged } = charging();
    const step = { name: 'charge', input: { amount: 5 } };
    const { url } = await served(agent('desk', [charge], step, step));
    const { post } = person(url, 'ann');
    const { id, questions } = await post('/tools/desk', { message: 'go' });
    const answers = { [questions[0].id]: given };
    const messageId = hash('sha256', JSON.stringify([id, answers]));
    const message = { messageId, taskId: id, role: 'ROLE_USER', parts: [answersPart(answers)] };
    await (await connect(url)).send(message);

    const next = await post(`/calls/${id}/answers`, answers);
    expect([next.code, next.status, charged.mock.calls.length]).toEqual([202, 'waiting', 1]);
    await post(`/calls/${id}/answers`, { [next.questions[0].id]: { action: 'decline' } });
    expect(await post(`/calls/${id}/answers`, answers)).toMatchObject({ code: 200, status: 'completed' });
    expect(charged).toHaveBeenCalledOnce();
  },
);

test("start, poll and cancel; another caller's call is absent", async () => {
  const { hang, started, cancelled } = hanging();
  const request = await api(hang, { authenticate: ({ headers }) => ({ id: headers.who ?? 'owner' }) });
  const { id } = await request('POST', '/tools/hang?wait=false');
  await eventually(() => expect(started).toHaveBeenCalled());
  expect(await request('GET', `/calls/${id}`)).toMatchObject({ code: 202, status: 'working' });
  expect((await request('DELETE', `/calls/${id}`, undefined, { who: 'other' })).code).toBe(404);
  expect((await request('DELETE', `/calls/${id}`)).status).toBe('canceled');
  await eventually(() => expect(cancelled).toHaveBeenCalledOnce());
});

test.each([
  ['/tools/charge', { amount: 'x' }, 400, 'amount must be number'],
  ['/tools/charge', '{', 400, 'not valid JSON'],
  ['/tools/none', {}, 404, 'openapi.json'],
])('POST %s with %j is refused', async (path, body, code, error) => {
  expect(await (await api(charging().charge))('POST', path, body)).toEqual({
    code,
    error: expect.stringContaining(error),
  });
});

test('the description is valid OpenAPI, also for a recursive schema', async () => {
  const node = z.object({
    get children() {
      return z.array(node);
    },
  });
  const { code: _code, ...description } = await (
    await api(defineTool({ name: 'tree', description: '', input: node, output: z.number(), run: () => 1 }))
  )('GET', '/openapi.json');
  expect(description.components.schemas.Input1.properties.children.items).toEqual({
    $ref: '#/components/schemas/Input1',
  });
  expect(await validate(description)).toMatchObject({ valid: true });
});

test('an idempotency key does not give the result of another request', async () => {
  const echo = (name) => defineTool({ name, description: '', run: (input) => input });
  const request = await api([echo('a'), echo('hub:b')]);
  const post = (path, body) => request('POST', path, body, { 'idempotency-key': 'k' });
  const { id } = await post('/tools/a', { x: 1, y: 2 });
  expect(await post('/tools/a', { y: 2, x: 1 })).toMatchObject({ code: 200, id });
  for (const [path, body] of [
    ['/tools/a', { x: 2 }],
    ['/tools/a?wait=false', { x: 2 }],
    ['/tools/hub:b', { x: 1, y: 2 }],
  ])
    expect(await post(path, body)).toEqual({ code: 409, error: expect.stringContaining('Idempotency-Key') });
});

test('a body that names no question is not taken for the answer', async () => {
  const request = await api(
    defineTool({ name: 'q', description: '', run: (_input, { answer, ask }) => answer ?? ask('?') }),
  );
  const { id } = await request('POST', '/tools/q');
  for (const body of ['null', '[]', '"x"'])
    expect((await request('POST', `/calls/${id}/answers`, body)).code).toBe(400);
});

test('a multipart form gives typed fields, and its files are attachments', async () => {
  const echo = defineTool({
    name: 'echo',
    description: '',
    input: z.object({ count: z.int(), tags: z.array(z.string()), urgent: z.boolean(), note: z.string().optional() }),
    run: (input, { attachments }) => ({ input, attachments }),
  });
  const { url } = await served(echo);
  const bytes = Buffer.from([0, 255, 13, 10, 200]);
  async function post(content) {
    const body = new FormData();
    for (const [name, value] of new URLSearchParams('count=2&tags=å&tags=b&urgent=false&urgent=on&note='))
      body.append(name, value);
    body.append('scan', new File([content], 'kvittering ø.png', { type: 'image/png' }));
    body.append('unused', new File([], ''));
    return (await fetch(`${url}/tools/echo`, { method: 'POST', body, headers: { 'idempotency-key': 'k' } })).json();
  }
  const first = await post(bytes);
  expect(first.output).toEqual({
    input: { count: 2, tags: ['å', 'b'], urgent: true },
    attachments: [{ type: 'file', name: 'kvittering ø.png', mediaType: 'image/png', base64: bytes.toString('base64') }],
  });
  expect(await post(bytes)).toEqual(first);
  expect((await post('another file')).error).toContain('Idempotency-Key');
  const broken = await (await api(echo))('POST', '/tools/echo', 'x', { 'content-type': 'multipart/form-data' });
  expect(broken).toEqual({ code: 400, error: expect.stringContaining('multipart') });
});

test("a form's lists and objects arrive as they were sent", async () => {
  const input = z.object({
    to: z.array(z.string()),
    ids: z.array(z.int()),
    sizes: z.array(z.int()),
    at: z.object({ x: z.int() }),
  });
  const { url } = await served(defineTool({ name: 'echo', description: '', input, run: (given) => given }));
  const body = new FormData();
  for (const [name, value] of new URLSearchParams('to=Smith, J&ids[]=1&ids[]=2&sizes=[3,4]')) body.append(name, value);
  body.append('at', new Blob(['{"x":1}'], { type: 'application/json' }));
  const { output } = await (await fetch(`${url}/tools/echo`, { method: 'POST', body })).json();
  expect(output).toEqual({ to: ['Smith, J'], ids: [1, 2], sizes: [3, 4], at: { x: 1 } });
});

test('a call without a required A2A extension is refused, and one that names it runs', async () => {
  const uri = 'urn:example:terms';
  const ping = defineTool({ name: 'ping', description: 'Answers', run: () => 'pong' });
  const request = await api(ping, { card: { extensions: [{ uri, required: true }] } });
  expect(await request('POST', '/tools/ping', {})).toEqual({ code: 400, error: expect.stringContaining(uri) });
  expect(await request('POST', '/tools/ping', {}, { 'a2a-extensions': uri })).toMatchObject({ output: 'pong' });
});
