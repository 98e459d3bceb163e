// One request in three providers' wire formats, with no I/O. The awkward tool name is fitted, and mapped back.
import { convertRequest } from '@ferrule/function-calling';

const request: Parameters<typeof convertRequest>[0] = {
  messages: [{ role: 'user', content: [{ type: 'text', text: 'Find the lease' }] }],
  tools: [
    {
      name: 'files/find',
      description: 'Finds files',
      inputSchema: { type: 'object', properties: { query: { type: 'string' } } },
    },
  ],
};

for (const provider of ['openai', 'anthropic', 'gemini'] as const) {
  const { params } = convertRequest(request, { provider, model: 'any' });
  console.log(provider, JSON.stringify(params));
}

const { readReply } = convertRequest(request, { provider: 'anthropic', model: 'any' });
const sampleReply = {
  content: [{ type: 'tool_use', id: 'c1', name: 'files_find', input: { query: 'lease' } }],
  stop_reason: 'tool_use',
};
console.log('Read back:', JSON.stringify((await readReply(sampleReply)).message.content));
