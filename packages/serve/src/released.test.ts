import { copyFileSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from '@ferrule/a2a-client';
import { run, textOf } from '@ferrule/core';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from './fixtures/agents.ts';
import { INPUT, startTeam } from './fixtures/released/team.ts';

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
