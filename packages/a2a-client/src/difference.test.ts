import { expect, test } from 'vitest';
import { difference, isBehind } from './difference.ts';

const [written, reordered, changed] = [{ data: { a: 1, b: 2 } }, { data: { b: 2, a: 1 } }, { data: { a: 2, b: 1 } }];
const more = { text: 'more' };
const snapshot = (parts) => ({
  id: 't',
  contextId: 'c',
  status: { state: 'TASK_STATE_WORKING', message: { messageId: 'm', role: 'ROLE_AGENT', parts: parts.slice(0, 1) } },
  artifacts: [{ artifactId: 'a', parts }],
});

test('a snapshot whose keys are in another order brings no update, and one with other values does', () => {
  expect(difference(snapshot([written]), snapshot([reordered]))).toEqual([]);
  expect(difference(snapshot([written]), snapshot([changed])).flatMap(Object.keys)).toEqual([
    'artifactUpdate',
    'statusUpdate',
  ]);
});

test('a new part is appended to those whose keys are in another order', () => {
  expect(difference(snapshot([written]), snapshot([reordered, more]))).toMatchObject([
    { artifactUpdate: { append: true, artifact: { parts: [more] } } },
  ]);
});

test('a snapshot that lacks a part is behind, whatever the order of its keys', () => {
  expect(isBehind(snapshot([written, more]), snapshot([reordered]))).toBe(true);
  expect(isBehind(snapshot([written, more]), snapshot([changed]))).toBe(false);
});
