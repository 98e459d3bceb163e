// An agent as a fetch handler, on the runtime's own HTTP server. Bun and Deno run this file.
import assert from 'node:assert/strict';
import { createAgent } from '@ferrule/agent';
import { defineTool } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { createToolServer } from '@ferrule/serve';

type Handler = (request: Request) => Promise<Response>;
type Address = { hostname: string; port: number };

declare const Bun: { serve(options: Address & { fetch: Handler }): Address & { stop(): Promise<void> } } | undefined;
declare const Deno: { serve(address: Address, handler: Handler): { addr: Address; shutdown(): Promise<void> } };

function listen(handler: Handler): { port: number; stop(): Promise<void> } {
  const address = { hostname: '127.0.0.1', port: 0 };
  if (typeof Bun !== 'undefined') return Bun.serve({ ...address, fetch: handler });
  const server = Deno.serve(address, handler);
  return { port: server.addr.port, stop: () => server.shutdown() };
}

const double = defineTool({
  name: 'double',
  description: 'Doubles a number',
  input: { type: 'object', properties: { value: { type: 'integer' } }, required: ['value'] },
  run: (input) => (input as { value: number }).value * 2,
});
const model = scriptedModel([{ name: 'double', input: { value: 21 } }, 'It is 42.']);
const agent = createAgent({ name: 'desk', description: 'Helps', model, tools: [double] });
const server = await createToolServer([agent, double], { chat: true, shareSteps: true });
const listener = listen((request) => server.fetch(request));
const post = (path: string, body: object): Promise<Response> =>
  fetch(`http://127.0.0.1:${listener.port}${path}`, { method: 'POST', body: JSON.stringify(body) });

const messages = [{ id: 'm1', role: 'user', parts: [{ type: 'text', text: 'What is twice 21?' }] }];
const stream = await (await post('/chat', { id: 'c1', messages })).text();
const chunks = Array.from(stream.matchAll(/^data: (\{.*)$/gm), ([, data]) => JSON.parse(data!));
const ofType = (wanted: string) => chunks.filter(({ type }) => type === wanted);
assert.match(JSON.stringify(ofType('tool-output-available')[0]?.output), /42/, stream);
assert.equal(
  ofType('text-delta')
    .map(({ delta }) => delta)
    .join(''),
  'It is 42.',
);
assert.equal(chunks.at(-1).type, 'finish');

const call = (await (await post('/tools/double', { value: 4 })).json()) as { output: unknown };
assert.equal(call.output, 8);

await server.close();
await listener.stop();
