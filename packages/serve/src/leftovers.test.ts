// What a task leaves behind when it ends badly, and what travels with an answer.
import { join } from 'node:path';
import { connect, remoteAgent } from '@ferrule/a2a-client';
import { sqliteStore } from '@ferrule/a2a-server/sqlite';
import { createAgent } from '@ferrule/agent';
import { defineTool, requireApproval, run, textOf } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { expect, test } from 'vitest';
import { agent, asking, delegating, eventually, hanging, scratchFolder, served } from './fixtures/agents.ts';
import { serve } from './index.ts';

const go = { message: 'go' };
const accept = ({ id, state, questions }, value) => ({
  id,
  state,
  answers: { [questions[0].id]: { action: 'accept', value } },
});

/** Spends many tokens once the remote task is at work. */
const spending = (started) =>
  defineTool({
    name: 'spend',
    description: '',
    async run(_input, { emit }) {
      await started();
      emit({ type: 'usage', usage: { inputTokens: 100, outputTokens: 0 } });
    },
  });
const throwing = (started) => ({
  name: 'deep',
  description: '',
  inputSchema: {},
  call: (input, context) => started().then(() => agent('deep', []).call(input, { ...context, depthLeft: 0 })),
});
const pair = (tools, limits) =>
  createAgent({
    name: 'pair',
    description: '',
    tools,
    limits,
    model: scriptedModel([tools.map(({ name }) => ({ name, input: go }))]),
  });

test.each([
  ['a limit', 'FAILED', (remote, started) => pair([remote, spending(started)], { tokens: 10 })],
  [
    "a sub-agent's limit",
    'COMPLETED',
    (remote, started) => delegating('lead', pair([remote, spending(started)], { tokens: 10 })),
  ],
  ['the depth limit', 'FAILED', (remote, started) => delegating('lead', pair([remote, throwing(started)]))],
  [
    'an exception',
    'FAILED',
    (remote, started) => ({
      ...remote,
      call: (input, context) =>
        Promise.race([remote.call(input, context), started().then(() => Promise.reject(new Error('bug')))]),
    }),
  ],
])('after %s, a cancel that cannot get through arrives after a restart', async (_cause, ending, build) => {
  const { hang, cancelled } = hanging();
  const far = await served(hang);
  let isCut = true;
  const remote = await remoteAgent(far.url, {
    fetch: (url, init) =>
      isCut && init.body?.includes('CancelTask') ? Promise.reject(new Error('cut')) : fetch(url, init),
  });
  const { promise: waiting, resolve } = Promise.withResolvers();
  const watched = {
    ...remote,
    call: (input, context) =>
      remote.call(input, {
        ...context,
        save: (state, how) => context.save(state, how).then(() => how?.waiting && resolve()),
      }),
  };
  const tool = build(watched, () => waiting);
  const file = join(scratchFolder(), 'tasks.db');
  const first = await served(tool, { store: sqliteStore(file) });
  const { task } = await (await connect(first.url)).send('go');
  expect(task.status.state).toBe(`TASK_STATE_${ending}`);
  await first.close();
  const farClient = await connect(far.url);
  const farState = async () => (await farClient.listTasks()).tasks.map(({ status }) => status.state);
  expect([await farState(), cancelled.mock.calls]).toEqual([['TASK_STATE_WORKING'], []]);
  isCut = false;
  await served(tool, { store: sqliteStore(file) });
  await eventually(async () => expect(await farState()).toEqual(['TASK_STATE_CANCELED']));
});

test('files that come with answers cross every hop, each once', async () => {
  const [request, front, back] = ['request', 'front', 'back'].map((name) => ({
    type: 'file',
    mediaType: 'image/png',
    name,
    base64: 'AA==',
  }));
  const upload = defineTool({
    name: 'upload',
    description: '',
    run: (_input, { state = 0, ask, attachments }) =>
      state < 3 ? ask('More?', state + 1) : attachments.map(({ name }) => name).join(),
  });
  const hop = async (tool) => remoteAgent((await served(tool)).url);
  const lead = delegating('lead', await hop(await hop(delegating('near', await hop(upload)))));
  let outcome = await run(lead, go, { attachments: [request] });
  for (const attachments of [[front], [], [request, back]])
    outcome = await run(lead, go, { ...accept(outcome), attachments });
  expect(textOf(outcome.content)).toBe('request,front,back');
});

test('a delegation that paused under approval goes on without it', async () => {
  const remote = await remoteAgent((await served(asking().seats)).url);
  const guarded = requireApproval(remote);
  const form = await run(guarded, {}, accept(await run(guarded, {})));
  expect(textOf((await run(remote, {}, accept(form, { seats: 2 }))).content)).toBe('{"seats":2}');
});

test('a misspelt option is refused', async () => {
  await expect(serve(asking().seats, { authenticat: () => undefined })).rejects.toThrow('has no option "authenticat"');
});
