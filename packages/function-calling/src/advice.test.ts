import { expect, test, vi } from 'vitest';
import { ollama, openaiCompatible } from './adapters.ts';
import { listen, messages, OK, stub, tool } from './fixtures/provider.ts';

const limits = { retries: 0 };

test('a stopped Ollama, a model that it lacks and one that takes no tools each get a next step', async () => {
  const stopped = ollama({ model: 'm', limits, fetch: () => Promise.reject(new TypeError('fetch failed')) });
  await expect(stopped.generate({ messages })).rejects.toThrow('ollama serve');
  const { model } = stub(ollama, [
    Response.json({ error: "model 'm' not found" }, { status: 404 }),
    Response.json({ error: 'm does not support tools' }, { status: 400 }),
  ]);
  await expect(model.generate({ messages })).rejects.toThrow('ollama pull m');
  await expect(model.generate({ messages })).rejects.toThrow('--calling prompted');
});

test.each([
  [{ chat_template_caps: { supports_tools: false } }, 1],
  [{ chat_template: '{{ messages }}' }, 1],
  [{ chat_template_caps: { supports_tools: true } }, 0],
])('llama.cpp with %j gives %i warnings', async (props, warnings) => {
  const url = await listen((request, response) => {
    response.writeHead(200, { server: 'llama.cpp', 'content-type': 'application/json' });
    response.end(JSON.stringify(request.url === '/props' ? props : OK));
  });
  const warn = vi.fn();
  const model = openaiCompatible({ model: 'm', baseUrl: `${url}/v1`, logger: { warn } });
  await model.generate({ messages, tools: [tool('a')] });
  await model.generate({ messages, tools: [tool('a')] });
  expect(warn).toHaveBeenCalledTimes(warnings);
});
