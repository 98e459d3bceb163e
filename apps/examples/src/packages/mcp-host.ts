// A server's resources and prompts, and a host that outlives a broken server.
import { createMcpHost } from '@ferrule/mcp-host';
import { McpServer, ResourceTemplate } from '@modelcontextprotocol/server';
import { z } from 'zod';

const server = new McpServer({ name: 'handbook', version: '1.0.0' });
server.registerResource(
  'page',
  new ResourceTemplate('handbook://{topic}', { list: undefined }),
  {},
  (uri, { topic }) => ({
    contents: [{ uri: uri.href, text: `All about ${String(topic)}` }],
  }),
);
server.registerPrompt('explain', { argsSchema: z.object({ topic: z.string() }) }, ({ topic }) => ({
  messages: [{ role: 'user', content: { type: 'text', text: `Explain ${topic} to a newcomer.` } }],
}));

const host = await createMcpHost({
  servers: { handbook: { server }, broken: { command: process.execPath, args: ['-e', 'process.exit(1)'] } },
});
for (const { name, state } of host.status()) console.log(`${name}: ${state}`);

console.log(await host.readResource({ server: 'handbook', uri: 'handbook://{topic}', variables: { topic: 'leave' } }));
const prompt = await host.getPrompt({ server: 'handbook', name: 'explain', arguments: { topic: 'expenses' } });
console.log(JSON.stringify(prompt.messages));
await host.close();
