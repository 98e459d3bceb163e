import { expect, test, vi } from 'vitest';
import { defineTool, run, stopReason } from '../index.ts';

function stoppable(reason) {
  const controller = new AbortController();
  const seen = { cancel: vi.fn() };
  const tool = {
    name: 'slow',
    description: '',
    inputSchema: {},
    cancel: seen.cancel,
    async call(_input, { save, signal }) {
      await save('first');
      controller.abort(reason);
      seen.reason = stopReason(signal);
      seen.lateSave = await save('late').then(
        () => 'stored',
        () => 'rejected',
      );
      return { type: 'result', content: [] };
    },
  };
  return { seen, running: run(tool, {}, { signal: controller.signal }) };
}

test('a cancel stops the call, rejects its later saves, then cancels the last saved state', async () => {
  const { seen, running } = stoppable('cancel');
  await expect(running).rejects.toMatchObject({ name: 'AbortError', reason: 'cancel' });
  expect(seen).toMatchObject({ reason: 'cancel', lateSave: 'rejected' });
  expect(seen.cancel.mock.calls[0][1].state).toBe('first');
});

test('any other abort leaves the work resumable, and never becomes a result', async () => {
  const { seen, running } = stoppable();
  await expect(running).rejects.toMatchObject({ name: 'AbortError' });
  expect(seen).toMatchObject({ reason: 'shutdown', lateSave: 'stored' });
  expect(seen.cancel).not.toHaveBeenCalled();
});

test('a cancel does not wait for a person to answer', async () => {
  const controller = new AbortController();
  const hook = vi.fn();
  const tool = defineTool({ name: 't', description: '', run: (_input, { ask }) => ask('Well?'), cancel: hook });
  const onQuestion = () => new Promise(() => controller.abort('cancel'));
  await expect(run(tool, {}, { signal: controller.signal, onQuestion })).rejects.toMatchObject({ reason: 'cancel' });
  expect(hook).toHaveBeenCalledOnce();
});

test('a pause with no question is entered again by itself, under the same id', async () => {
  const ids = new Set();
  const tool = defineTool({
    name: 'poll',
    description: '',
    run: (_input, { state = 0, id }) => (
      ids.add(id),
      state < 2 ? { type: 'pause', questions: [], state: state + 1, retryAfterMs: 1 } : state
    ),
  });
  const events = [];
  expect((await run(tool, {}, { onEvent: (event) => events.push(event) })).content).toEqual([
    { type: 'json', value: 2 },
  ]);
  expect(ids.size).toBe(1);
  expect(events.filter(({ type }) => type === 'call-end').map(({ outcome }) => outcome)).toEqual([
    'pause',
    'pause',
    'result',
  ]);
});
