import { toPart } from '@ferrule/a2a-protocol';
import { expect, test, vi } from 'vitest';
import { TaskView } from './task-view.ts';

test('each source of an answer is named once', () => {
  vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const lease = { title: 'Lease', source: 'lease.pdf', page: 2 };
  const parts = [toPart({ type: 'text', text: '30 days', citations: [lease, { ...lease, claim: 'days' }] })];
  const status = { state: 'TASK_STATE_COMPLETED' };
  new TaskView().show({ task: { id: 't', contextId: 'c', status, artifacts: [{ artifactId: 'a', parts }] } });
  expect(write.mock.calls.flat()).toEqual([expect.stringContaining('Source: Lease, lease.pdf, page 2')]);
});
