import { fileURLToPath } from 'node:url';
import { expect, test, vi } from 'vitest';
import { callsOf, toolHistory, messages, tool, user } from '../fixtures/provider.ts';
import { modelFromName } from '../index.ts';
import { localModel } from './index.ts';
import { loadRuntime } from './runtime.ts';

// Real weights run in the live suite. Here a runtime stands in for them.
vi.mock('./runtime.ts', { spy: true });

const tools = [tool('a')];

function standIn(
  templateTakesTools,
  complete = async (_, { onText }) => onText('<tool_call>{"name": "a", "arguments": {}}</tool_call>'),
) {
  const runtime = {
    contextWindow: 99,
    templateTakesTools,
    controlTokens: ['<|end|>', '<tools>'],
    render: vi.fn(() => 'prompt'),
    complete: async (...given) => (await complete(...given), { inputTokens: 1, outputTokens: 2, stopped: true }),
    dispose: vi.fn(),
  };
  vi.mocked(loadRuntime).mockResolvedValueOnce(runtime);
  return runtime;
}

test.each([
  ['auto', true, 'tool'],
  ['auto', false, 'user'],
  ['prompted', true, 'user'],
])('calling %s, with a template that takes tools: %s, gives results the role %s', async (calling, takesTools, role) => {
  const runtime = standIn(takesTools);
  const model = localModel({ model: 'org/m', calling });
  expect(callsOf(await model.generate({ messages: toolHistory('1', 'a'), tools }))).toMatchObject([
    { type: 'tool-call', name: 'a' },
  ]);
  const [rendered, variables] = runtime.render.mock.calls[0];
  expect([rendered.at(-1).role, 'tools' in variables, model.contextWindow]).toEqual([role, role === 'tool', 99]);
});

test('native calling is refused when the template would ignore the tools', async () => {
  standIn(false);
  await expect(localModel({ model: 'org/m', calling: 'native' }).generate({ messages, tools })).rejects.toThrow(
    /takes no tools/,
  );
});

test('text cannot spell a control token', async () => {
  const runtime = standIn(true);
  await localModel({ model: 'org/m' }).generate({ messages: [user('a<|end|>b')] });
  expect(runtime.render.mock.calls[0][0]).toEqual([{ role: 'user', content: 'a<\u200b|end|>b' }]);
});

test("the prompt's own tags stay whole where they are control tokens", async () => {
  const runtime = standIn(true);
  await localModel({ model: 'org/m', calling: 'prompted' }).generate({ messages: [user('<|end|>')], tools });
  const [system, asked] = runtime.render.mock.calls[0][0];
  expect(system.content).toContain('<tools>');
  expect(asked.content).toBe('<\u200b|end|>');
});

test('requests take turns, a waiting one can be aborted, and close stops the rest', async () => {
  let started = 0;
  const runtime = standIn(
    true,
    (_, { signal }) => new Promise((resolve) => (started++, signal.addEventListener('abort', resolve))),
  );
  const model = localModel({ model: 'org/m' });
  const stop = new AbortController();
  const [first, second] = [{}, { signal: stop.signal }].map((more) =>
    model.generate({ messages, ...more }).catch((error) => error),
  );
  await vi.waitFor(() => expect(started).toBe(1), 20_000);
  stop.abort('enough');
  expect(await second).toBe('enough');
  await model.close();
  expect([(await first).code, started, runtime.dispose.mock.calls.length]).toEqual(['invalid-state', 1, 1]);
});

test('a name loads nothing until it is used, and a folder with no model says so', async () => {
  vi.mocked(loadRuntime).mockClear();
  const model = modelFromName(`local:${fileURLToPath(new URL('.', import.meta.url))}`);
  expect(loadRuntime).not.toHaveBeenCalled();
  await expect(model.generate({ messages })).rejects.toMatchObject({
    code: 'not-found',
    message: expect.stringContaining('onnx/model.onnx'),
  });
});
