// What every client must be able to do with every server.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { createPushReceiver } from '@ferrule/a2a-client';
import { TaskFold, textOf, type StreamResponse, type Task } from '@ferrule/a2a-protocol';
import { readEvent } from '@ferrule/a2a-protocol/wire';
import type { Command, Driver } from './driver.ts';

type Scenario = (drive: Driver) => Promise<void>;

const TEXT = 'héllo 😀';

const eventsOf = async (drive: Driver, command: Command): Promise<StreamResponse[]> =>
  (await drive(command)).map((each) => readEvent(each) ?? assert.fail(`Not an event: ${JSON.stringify(each)}`));

function fold(events: StreamResponse[]): Task {
  const folded = new TaskFold();
  for (const event of events) folded.apply(event);
  return folded.task ?? assert.fail('No task came back.');
}

const taskOf = async (drive: Driver, command: Command): Promise<Task> => fold(await eventsOf(drive, command));

function assertEchoed({ status, artifacts = [] }: Task, text: string): void {
  assert.equal(status.state, 'TASK_STATE_COMPLETED');
  assert.deepEqual(
    artifacts.map(({ parts }) => parts.map((part) => part.text).join('')),
    [`echo: ${text}`],
  );
}

export const SCENARIOS: Record<string, Scenario> = {
  async send(drive) {
    const task = await taskOf(drive, { op: 'send', text: TEXT });
    assertEchoed(task, TEXT);
    assertEchoed(await taskOf(drive, { op: 'get', taskId: task.id }), TEXT);
    await assert.rejects(drive({ op: 'get', taskId: 'absent' }), /not.?found/i);
  },

  async stream(drive) {
    const events = await eventsOf(drive, { op: 'stream', text: TEXT });
    assert.ok(events[0]?.task, 'The stream opens with the task.');
    assert.equal(events.filter((event) => event.artifactUpdate).length, 2);
    assertEchoed(fold(events), TEXT);
  },

  async 'input-required'(drive) {
    for (const op of ['send', 'stream'] as const) {
      const { id: taskId, contextId, status } = await taskOf(drive, { op, text: 'ask' });
      assert.equal(status.state, 'TASK_STATE_INPUT_REQUIRED');
      assert.equal(textOf(status.message?.parts), 'Which city?');
      const answered = await taskOf(drive, { op, text: 'Oslo', taskId, contextId });
      assert.equal(answered.id, taskId);
      assertEchoed(answered, 'Oslo');
    }
  },

  async cancel(drive) {
    const { id: taskId } = await taskOf(drive, { op: 'send', text: 'wait', returnImmediately: true });
    while ((await taskOf(drive, { op: 'get', taskId })).status.state === 'TASK_STATE_SUBMITTED') await sleep(10);
    assert.equal((await taskOf(drive, { op: 'cancel', taskId })).status.state, 'TASK_STATE_CANCELED');
    assert.equal((await taskOf(drive, { op: 'get', taskId })).status.state, 'TASK_STATE_CANCELED');
  },

  async push(drive) {
    const completed = Promise.withResolvers<string>();
    const receiver = createPushReceiver({
      token: 'secret',
      onEvent({ task, statusUpdate }, { taskId }) {
        if ((task ?? statusUpdate)?.status.state === 'TASK_STATE_COMPLETED') completed.resolve(taskId);
      },
    });
    const webhook = createServer(receiver.listener).listen(0, '127.0.0.1').unref();
    await once(webhook, 'listening');
    try {
      const push = { url: `http://127.0.0.1:${(webhook.address() as AddressInfo).port}/hook`, token: 'secret' };
      const task = await taskOf(drive, { op: 'send', text: TEXT, returnImmediately: true, push });
      assert.equal(await completed.promise, task.id);
    } finally {
      webhook.close();
    }
  },
};
