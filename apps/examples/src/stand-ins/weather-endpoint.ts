import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

type Offer = { function: { name: string; parameters: { properties: object } } };
type ChatRequest = { tools?: Offer[]; messages: { role: string; content: string | { text: string }[] | null }[] };

/** Calls the offered tool for each capitalised word of the question but the first, then reads the results out. */
function reply({ tools, messages }: ChatRequest): object {
  const textOf = (...roles: string[]): string =>
    messages
      .filter(({ role }) => roles.includes(role))
      .flatMap(({ content }) => (Array.isArray(content) ? content.map(({ text }) => text) : content))
      .join('\n');
  if (messages.some(({ role }) => role === 'assistant')) {
    const results = textOf('user', 'tool').split('\n').slice(1);
    return { content: results.filter((line) => line && !/tool_response>|(returned|failed):$/.test(line)).join(' ') };
  }
  const { name, parameters } = (tools?.[0] ?? (JSON.parse(/<tools>\n(.+)/.exec(textOf('system'))![1]!) as Offer))
    .function;
  const inputs = (textOf('user').match(/(?<= )\p{Lu}\p{L}+/gu) ?? []).map((city) => ({
    [Object.keys(parameters.properties)[0]!]: city,
  }));
  if (inputs.length === 0) return { content: 'Name a city.' };
  if (!tools)
    return {
      content: inputs.map((input) => `<tool_call>${JSON.stringify({ name, arguments: input })}</tool_call>`).join('\n'),
    };
  return {
    tool_calls: inputs.map((input, index) => ({
      id: `c${index}`,
      function: { name, arguments: JSON.stringify(input) },
    })),
  };
}

/** A stand-in that speaks Chat Completions on loopback, so that the real adapter and call parser run. */
export async function startWeatherEndpoint(): Promise<{ url: string; close(): void }> {
  const server = createServer((request, response) => {
    json(request)
      .then((body) => {
        const message = reply(body as ChatRequest);
        console.log(`  on the wire: ${JSON.stringify(message)}`);
        response.setHeader('Content-Type', 'application/json');
        response.end(JSON.stringify({ choices: [{ message, finish_reason: 'stop' }] }));
      })
      .catch((error: Error) => response.writeHead(400).end(error.message));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, close: () => void server.close() };
}
