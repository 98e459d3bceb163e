import { expect, test } from 'vitest';
import { sqliteStore } from '../sqlite.ts';

test("the operator's filters give the same among too many tasks to sort", async () => {
  const store = await sqliteStore(':memory:').open({ agentName: 'test' });
  const tasks = Array.from({ length: 5200 }, (_, index) => ({
    id: String(index).padStart(4, '0'),
    owner: index % 100 === 0 ? 'rare' : 'common',
    state: index % 3 === 0 ? 'TASK_STATE_AUTH_REQUIRED' : 'TASK_STATE_WORKING',
  }));
  await Promise.all(
    tasks.map(async ({ id: taskId, owner, state }) => {
      const task = { taskId, owner, events: ['{}'], status: { state, timeMs: 1 } };
      await store.write({ ...task, fence: 0, create: { contextId: 'c' }, turn: { type: 'start', input: '{}' } });
      await store.write({ ...task, fence: 1, turn: { type: 'end', wakeAtMs: Date.UTC(9000, 0) } });
    }),
  );
  for (const ownerPrefix of [undefined, 'rare', 'common']) {
    for (const state of [undefined, 'TASK_STATE_WORKING', 'TASK_STATE_AUTH_REQUIRED']) {
      const matching = tasks.filter(
        (task) =>
          task.id < '5150' && task.owner === (ownerPrefix ?? task.owner) && task.state === (state ?? task.state),
      );
      const listed = await store.listAll({ ownerPrefix, state, beforeId: '5150', limit: 60 });
      expect(listed.map(({ id }) => id)).toEqual(
        matching
          .map(({ id }) => id)
          .reverse()
          .slice(0, 60),
      );
    }
  }
  await store.close();
});
