import { getEventListeners } from 'node:events';
import { afterEach, expect, test, vi } from 'vitest';
import { OwnWork } from './own-work.ts';

afterEach(() => vi.useRealTimers());

test.each([
  [true, 1],
  [false, 0],
])('slow work offers to be stopped only beside siblings (%s)', (hasSiblings, offers) => {
  vi.useFakeTimers();
  const onOffer = vi.fn();
  const work = new OwnWork(undefined, onOffer);
  work.begin(hasSiblings);
  vi.advanceTimersByTime(999);
  expect(work.mayBeStopped).toBe(false);
  vi.advanceTimersByTime(1);
  expect(work.mayBeStopped).toBe(hasSiblings);
  expect(onOffer).toHaveBeenCalledTimes(offers);
  work.end();
  expect(work.mayBeStopped).toBe(false);
});

test('the time of one piece of work does not count towards the next', () => {
  vi.useFakeTimers();
  const work = new OwnWork(undefined, () => {});
  work.begin(true);
  vi.advanceTimersByTime(600);
  work.end();
  work.begin(true);
  vi.advanceTimersByTime(600);
  expect(work.mayBeStopped).toBe(false);
});

test.each([
  ['during a later piece of work', true],
  ['between two pieces', false],
])('a server that closes %s gets an offer: %s', (_when, isWorking) => {
  const closing = new AbortController();
  const onOffer = vi.fn();
  const work = new OwnWork(closing.signal, onOffer);
  work.begin(false);
  work.end();
  if (isWorking) work.begin(false);
  closing.abort();
  expect(work.mayBeStopped).toBe(isWorking);
  expect(onOffer).toHaveBeenCalledTimes(isWorking ? 1 : 0);
});

test('it leaves no listener on the signal of a server that lives on', () => {
  const { signal } = new AbortController();
  const work = new OwnWork(signal, () => {});
  work.begin(false);
  expect(getEventListeners(signal, 'abort')).toHaveLength(1);
  work.end();
  expect(getEventListeners(signal, 'abort')).toHaveLength(0);
});
