import { copyFileSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '@ferrule/a2a-client';
import { run, textOf } from '@ferrule/core';
import { expect, onTestFinished, test, vi } from 'vitest';
import { eventually, scratchFolder } from './fixtures/agents.ts';
import { RECEIPT, startDesk } from './fixtures/released/desk.ts';
import { INPUT, startTeam } from './fixtures/released/team.ts';
import { person } from './fixtures/staff.ts';

const released = join(import.meta.dirname, 'fixtures/released');

test.each(globSync('*/pause.json', { cwd: released }))(
  'the store and pause in %s open whole, and go on to the end',
  async (path) => {
    const file = join(scratchFolder(), 'tasks.sqlite');
    copyFileSync(join(released, path, '../tasks.sqlite'), file);
    const { id, state, questions } = JSON.parse(readFileSync(join(released, path), 'utf8'));
    const { url, lead, close } = await startTeam(file);
    onTestFinished(close);

    expect((await (await connect(url)).listTasks()).tasks[0].history[0].parts).toEqual([{ text: INPUT.message }]);
    expect((await run(lead, INPUT, { id, state })).questions).toEqual(questions);
    const answers = Object.fromEntries(questions.map((question) => [question.id, { action: 'accept' }]));
    expect(textOf((await run(lead, INPUT, { id, state, answers })).content)).toMatch(
      /^charged 5\|held 7A\|mail was interrupted and the user gave it up/,
    );
  },
);

test.each(globSync('*/desk.sqlite', { cwd: released }))(
  'the approvals, workflows and schedule in %s open whole, and go on to the end',
  async (path) => {
    const file = join(scratchFolder(), 'tasks.sqlite');
    copyFileSync(join(released, path), file);
    // By then each stored wait has ended, whenever the file was written.
    vi.useFakeTimers({ toFake: ['Date'], now: new Date('2100-06-01'), shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    const { url, admin, actions, close } = await startDesk(file);
    onTestFinished(() => close());
    const [ann, mia, fay] = ['ann', 'mia', 'fay'].map((name) => person(url, name));
    const [order, returns, clerk] = (await admin.list({ caller: 'ann' })).tasks;

    const [raised] = await fay.questions();
    expect(raised).toMatchObject({ taskId: clerk.id, call: { input: { amount: 2000 } }, editable: ['amount'] });
    await fay.post(`/inbox/${raised.id}`, { action: 'accept' });
    expect((await ann.call(clerk.id, 'completed')).output).toMatch(`${RECEIPT}|paid 2000 to NO93`);
    expect((await admin.get(clerk.id)).trail.flatMap(({ answer }) => answer?.by ?? [])).toEqual(['mia', 'fay']);

    await mia.post(`/inbox/${(await mia.questions())[0].id}`, { action: 'accept' });
    expect((await ann.call(returns.id, 'completed')).output).toEqual(['labelled', 'down', true, 'paid 40 to NO93']);

    expect(order).toMatchObject({ state: 'failed', error: 'down' });
    const { output } = await ann.call((await admin.retry(order.id)).id, 'completed');
    expect(output).toEqual(['shipped a', 'shipped b', 'shipped c']);

    await eventually(() => expect(actions).toContain('closed the year'));
    expect(actions.filter((action) => action !== 'closed the year')).toEqual([
      'paid 2000 to NO93',
      'paid 40 to NO93',
      'shipped b',
      'shipped c',
    ]);
    expect(actions).toHaveLength(5);
  },
);
