import { expect, test } from 'vitest';
import { serveHttp } from './fixtures/servers.ts';
import { createPushReceiver } from './index.ts';

const update = { statusUpdate: { taskId: 't', contextId: 'c', status: { state: 'TASK_STATE_COMPLETED' } } };
const token = { 'x-a2a-notification-token': 'secret' };

test.each(['fetch', 'listener'])(
  '%s checks the token, reads any version, and handles a delivery once',
  async (form) => {
    const events = [];
    let isBroken = false;
    const onEvent = (event) => (isBroken ? Promise.reject(new Error('Down.')) : events.push(event));
    const receiver = createPushReceiver({ token: 'secret', onEvent, limits: { bodyBytes: 500 } });
    const url = await serveHttp(receiver.listener);
    const send = form === 'fetch' ? receiver.fetch : fetch;
    const post = async (headers, body: unknown = update) =>
      (await send(new Request(url, { method: 'POST', headers, body: JSON.stringify(body) }))).status;

    for (const wrong of ['', 'secre', 'secretsecret'])
      expect(await post({ 'a2a-notification-token': wrong })).toBe(401);
    expect([await post({}), await post(token, {}), await post(token, 'x'.repeat(600))]).toEqual([401, 400, 413]);
    expect(
      await post({ authorization: 'Bearer secret' }, { kind: 'task', id: 't', status: { state: 'working' } }),
    ).toBe(204);
    const keyed = { ...token, 'idempotency-key': '1' };
    isBroken = true;
    expect(await post(keyed)).toBe(500);
    isBroken = false;
    expect([await post(keyed), await post(keyed)]).toEqual([204, 204]);
    expect(events).toMatchObject([{ task: { status: { state: 'TASK_STATE_WORKING' } } }, update]);
  },
);

test('a token can be tied to its task', async () => {
  const receiver = createPushReceiver({ token: (given, { taskId }) => given === `for ${taskId}`, onEvent() {} });
  const post = (given) =>
    receiver.fetch(
      new Request('http://localhost', {
        method: 'POST',
        headers: { 'a2a-notification-token': given },
        body: JSON.stringify(update),
      }),
    );
  expect([(await post('for t')).status, (await post('for u')).status]).toEqual([204, 401]);
});

test('a repeat that comes while the first is being handled is not handled again', async () => {
  let count = 0;
  const onEvent = () => new Promise((resolve) => (count++, setTimeout(resolve, 20)));
  const receiver = createPushReceiver({ token: 'secret', onEvent });
  const init = { method: 'POST', headers: { ...token, 'idempotency-key': '1' }, body: JSON.stringify(update) };
  const replies = await Promise.all([1, 2].map(() => receiver.fetch(new Request('http://localhost', init))));
  expect([count, ...replies.map(({ status }) => status)]).toEqual([1, 204, 204]);
});
