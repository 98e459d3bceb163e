import { copyFileSync, globSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LARGE, say, startAgent } from '../fixtures/released/agent.ts';
import { tempFile } from '../fixtures/support.ts';

const released = join(import.meta.dirname, '../fixtures/released');

test.each(globSync('*.sqlite', { cwd: released }))('the tasks in %s open whole, and go on', async (name) => {
  const path = tempFile();
  copyFileSync(join(released, name), path);
  const { service, close } = await startAgent(path);
  onTestFinished(() => close());
  const resend = async (text) => (await service.sendMessage(say(text))).task;

  const [done, paused, cutOff] = [await resend('bolts'), await resend('nuts'), await resend('slow')];
  expect(done.status.message.parts).toEqual([{ text: 'bolts for Oslo, 9000' }]);
  expect(done.history[0].parts).toEqual([{ text: 'bolts' }, { text: LARGE }]);
  expect(cutOff.status.message.parts).toEqual([{ text: 'slow for slow, 9000' }]);
  const { task } = await service.sendMessage(say('Rome', paused.id));
  expect(task.status.message.parts).toEqual([{ text: 'nuts for Rome, 9000' }]);
  expect(task.artifacts[0].parts).toEqual([{ text: 'nuts' }, { text: 'Rome' }]);
  expect((await service.listTasks({})).totalSize).toBe(3);
});
