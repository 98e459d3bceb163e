import { expect, test } from 'vitest';
import { anthropic, openai, openaiCompatible } from '../adapters.ts';
import { listen, messages } from '../fixtures/provider.ts';
import { isHeartbeat } from './heartbeat.ts';

test.each([
  ['ping events', anthropic, 'text/event-stream', 'event: ping\ndata: {"type":"ping"}\n\n'],
  ['keepalive events', openai, 'text/event-stream', 'data: {"type":"keepalive"}\n\n'],
  ['comments', openaiCompatible, 'text/event-stream', ': PROCESSING\n\n'],
  ['empty chunks', openaiCompatible, 'text/event-stream', 'data: {"choices":[{"delta":{"content":""}}]}\n\n'],
  ['spaces', openaiCompatible, 'application/json', ' \n'],
])('a reply of %s alone times out', async (_, adapter, type, ping) => {
  const baseUrl = await listen((_request, response) => {
    response.writeHead(200, { 'content-type': type });
    const timer = setInterval(() => response.write(ping), 5);
    response.on('close', () => clearInterval(timer));
  });
  const model = adapter({ model: 'm', baseUrl, limits: { idleMs: 100, retries: 0 } });
  await expect(model.generate({ messages })).rejects.toMatchObject({ code: 'timeout' });
});

test.each([
  { choices: [{ delta: { reasoning: 'Hm' } }] },
  { choices: [{ delta: { tool_calls: [{ function: { arguments: '{' } }] } }] },
  { choices: [{ delta: {}, finish_reason: 'stop' }] },
  { type: 'response.web_search_call.searching' },
])('%j is progress', (event) => {
  expect(isHeartbeat(event)).toBe(false);
});
