import { expect, onTestFinished, test, vi } from 'vitest';
import { desk, refunding } from '../fixtures/staff.ts';
import { describeTask } from './tasks.ts';

test('a task that awaits a decision is polled often at first, and once a minute in the end', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const call = await (await desk(refunding().refund)).ann.post('/tools/refund', { amount: 500 });
  const intervalAfter = (ms) => (vi.setSystemTime(Date.now() + ms), describeTask(call).pollIntervalMs);
  expect([0, 40_000, 3_600_000].map(intervalAfter)).toEqual([1000, 10_000, 60_000]);
});
