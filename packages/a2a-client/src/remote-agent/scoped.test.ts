import { run, textOf } from '@ferrule/core';
import { expect, test } from 'vitest';
import { answering, done, fakeAgent, GO, taskIn } from '../fixtures/remote.ts';

const scoped = {
  auth: async ({ app }) => ({ bearer: app.token }),
  headers: ({ tenant }) => ({ 'x-tenant': tenant }),
};

test("each entry sends its own caller's credentials, and stores none", async () => {
  const sent = [];
  const spy = (url, init) => {
    const headers = new Headers(init.headers);
    sent.push(`${headers.get('x-tenant')} ${headers.get('authorization')}`);
    return fetch(url, init);
  };
  const asks = taskIn('INPUT_REQUIRED', [{ text: 'Where?' }]);
  const handlers = {
    SendMessage: ({ message }) => ({ task: message.taskId ? done('Booked') : asks }),
    GetTask: () => asks,
  };
  const { tool } = await fakeAgent(handlers, { ...scoped, fetch: spy });
  const [ann] = await Promise.all(
    ['a', 'b'].map((tenant) => run(tool, GO, { tenant, app: { token: `secret-${tenant}` } })),
  );
  expect(new Set(sent.splice(0))).toEqual(new Set(['a Bearer secret-a', 'b Bearer secret-b']));
  expect(JSON.stringify(ann)).not.toContain('secret');

  const later = { ...answering(ann, { action: 'accept', value: 'Oslo' }), tenant: 'a', app: { token: 'renewed' } };
  expect(textOf((await run(tool, GO, later)).content)).toBe('Booked');
  expect(new Set(sent)).toEqual(new Set(['a Bearer renewed']));
});

test('a function that throws sends nothing', async () => {
  const { tool, seen } = await fakeAgent({}, scoped);
  await expect(run(tool, GO)).rejects.toMatchObject({ code: 'authentication' });
  expect(seen).toEqual([]);
});

test.each([
  { headers: 'x' },
  { headers: new Headers() },
  { headers: { a: () => 'b' } },
  { auth: { apiKey: () => 'k' } },
])('a wrong type of credential is refused: %o', (options) =>
  expect(fakeAgent({}, options)).rejects.toMatchObject({ code: 'invalid-option' }),
);
