import { afterEach, expect, test, vi } from 'vitest';
import { Relay } from './relay.ts';

afterEach(() => vi.useRealTimers());

test("each reply's first token is sent at once, and later ones are gathered", () => {
  vi.useFakeTimers();
  const sent = [];
  const turn = { artifact: async ({ parts }) => void sent.push(parts[0].text), status: async () => {} };
  const relay = new Relay(turn, { streamText: true, shareSteps: false, isQuiet: false });
  for (const [number, tokens] of ['abc', 'def'].entries()) {
    relay.onEvent({ type: 'reply-start', number, path: ['agent'] });
    for (const text of tokens) {
      relay.onEvent({ type: 'text-delta', text, path: ['agent'] });
      vi.advanceTimersByTime(1);
    }
    vi.advanceTimersByTime(40);
  }
  expect(sent).toEqual(['a', 'bc', 'd', 'ef']);
});
