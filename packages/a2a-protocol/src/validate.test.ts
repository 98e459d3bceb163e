import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { A2AError } from './index.ts';
import { OPERATIONS, parseParams, readLegacyParams } from './wire/index.ts';

const message = { messageId: 'm', role: 'ROLE_USER', parts: [{ text: 'hi' }] };

test.each([
  [{ messageId: undefined }, 'message.messageId'],
  [{ messageId: '' }, 'message.messageId'],
  [{ messageId: 'x'.repeat(513) }, 'message.messageId'],
  [{ contextId: 'a\u0000' }, 'message.contextId'],
  [{ role: 'user' }, 'message.role'],
  [{ role: 'ROLE_UNSPECIFIED' }, 'message.role'],
  [{ parts: [] }, 'message.parts'],
  [{ parts: [{}] }, 'message.parts[0]'],
  [{ parts: [{ text: 'a', url: 'b' }] }, 'message.parts[0]'],
  [{ parts: [{ text: 'a' }, { raw: 'not base64!' }] }, 'message.parts[1].raw'],
  [{ parts: [{ raw: 'abcde' }] }, 'message.parts[0].raw'],
  [{ metadata: [] }, 'message.metadata'],
])('case %# is refused, naming the field', (change, field) => {
  expect(() => parseParams('SendMessage', { message: { ...message, ...change } })).toThrow(`Invalid ${field}:`);
});

test('takes what ProtoJSON allows, and drops unknown fields', () => {
  const parts = [{ data: null }, { text: '', data: null, media_type: 'text/x' }, { data: { snake_case: null } }];
  const given = {
    message: { message_id: 'm', role: 1, parts, taskId: null, kind: 'x' },
    configuration: { history_length: '0' },
  };
  expect(parseParams('SendMessage', given)).toEqual({
    message: { ...message, parts: [{ data: null }, { text: '', mediaType: 'text/x' }, { data: { snake_case: null } }] },
    configuration: { historyLength: 0 },
  });
});

test('a push config cannot smuggle a header or another protocol', () => {
  for (const config of [{ token: 'a\r\nb: c' }, { authentication: { scheme: 'a b' } }, { url: 'file:///etc/hosts' }]) {
    expect(() =>
      parseParams('CreateTaskPushNotificationConfig', { taskId: 't', url: 'https://hook.example', ...config }),
    ).toThrow(A2AError);
  }
});

test('any JSON in any dialect is either taken or refused as INVALID_PARAMS', () => {
  const key = fc.constantFrom(
    'message',
    'parts',
    'content',
    'file',
    'data',
    'id',
    'role',
    'configuration',
    'pushNotification',
    'name',
    'config',
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.jsonValue({ maxDepth: 1 }),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(key, tie('value')),
    ),
  }));
  const property = fc.property(
    fc.constantFrom(...OPERATIONS),
    fc.dictionary(key, value),
    fc.constantFrom(undefined, '0.3', '0.3-proto', '0.1'),
    ({ operation }, params, style) => {
      try {
        parseParams(operation, style ? readLegacyParams(operation, params, style) : params);
      } catch (error) {
        expect(error.reason).toBe('INVALID_PARAMS');
      }
    },
  );
  return fc.assert(property, { seed: 1, numRuns: 400 });
});

test('a long list is refused at its first bad item, or by its length, and is otherwise kept whole', () => {
  const send = (change) => () => parseParams('SendMessage', { message: { ...message, ...change } });
  const parts = Array.from({ length: 100 }, (_, index) => ({ text: `${index}` }));
  expect(send({ parts })().message.parts).toEqual(parts);
  const unread = Object.defineProperty({}, 'text', { enumerable: true, get: () => expect.unreachable() });
  expect(send({ parts: [...parts, 0, unread] })).toThrow('Invalid message.parts[100]:');
  const many = Array(100_005).fill(0);
  for (const field of ['parts', 'extensions', 'referenceTaskIds'])
    expect(send({ [field]: many })).toThrow(`Invalid message.${field}: must hold at most 100000 items.`);
  const older = readLegacyParams('SendMessage', { message: { ...message, parts: many } }, '0.3');
  expect(() => parseParams('SendMessage', older)).toThrow('at most 100000 items');
});

test('an id is measured in characters, however many code units they take', () => {
  expect(parseParams('GetTask', { id: '😀'.repeat(512) }).id).toHaveLength(1024);
  expect(() => parseParams('GetTask', { id: '😀'.repeat(513) })).toThrow('Invalid id: must be at most 512');
});

test('a time must exist, and name its seconds and its zone', () => {
  const list = (statusTimestampAfter) => () => parseParams('ListTasks', { statusTimestampAfter });
  for (const time of ['2024-02-29T10:00:00Z', '2024-01-01T10:00:00.123456789+05:30']) expect(list(time)).not.toThrow();
  for (const time of ['2023-02-29T10:00:00Z', '2024-13-01T10:00:00Z', '2024-01-01T10:00Z', '2024-01-01T10:00:00'])
    expect(list(time)).toThrow('Invalid statusTimestampAfter:');
});

test('a webhook is kept as the address that will be dialled', () => {
  const url = ' https://hook.\nexample/a ';
  expect(parseParams('CreateTaskPushNotificationConfig', { taskId: 't', url }).url).toBe('https://hook.example/a');
});

test("a refusal does not repeat the caller's value", () => {
  for (const field of ['status', 'statusTimestampAfter', 'pageSize', 'includeArtifacts'])
    expect(() => parseParams('ListTasks', { [field]: 'hunter2' })).toThrow(RegExp(`^Invalid ${field}: (?!.*hunter2)`));
});
