import { stripVTControlCharacters } from 'node:util';
import { beforeEach, expect, test, vi } from 'vitest';
import { answerUnattended, askPerson, createTree, printable } from './index.ts';

const form = {
  id: 'q',
  kind: 'input',
  message: 'Trip?',
  path: ['a'],
  schema: {
    type: 'object',
    properties: { from: { type: 'string', default: 'SFO' }, days: { type: 'integer' } },
    required: ['days'],
  },
};
const typing =
  (...lines) =>
  async () =>
    lines.shift();

beforeEach(() => void vi.spyOn(process.stderr, 'write').mockReturnValue(true));

test('control characters never reach the terminal', () => {
  expect(printable('a\u001b[2J\u009bb\u202e\r\n\tc\u0007')).toBe('a�[2J�b�\n\tc�');
});

test('a form is asked again until it fits', async () => {
  expect(await askPerson(form, typing('', 'many', '', '3'))).toEqual({ action: 'accept', value: { days: 3 } });
  expect(await askPerson(form, typing())).toEqual({ action: 'cancel' });
});

test.each([
  ['y', 'accept'],
  ['', 'decline'],
  ['yikes', 'decline'],
])('%j to an approval is %s', async (line, action) => {
  expect(await askPerson({ ...form, kind: 'approval' }, typing(line))).toEqual({ action });
});

test('with nobody there, only a form whose defaults are enough is accepted', async () => {
  const optional = { ...form, schema: { ...form.schema, required: [] } };
  expect(await answerUnattended(optional)).toEqual({ action: 'accept', value: { from: 'SFO' } });
  expect(await answerUnattended(form)).toEqual({ action: 'decline' });
  expect(await answerUnattended({ ...optional, kind: 'approval' })).toEqual({ action: 'decline' });
});

test('a terminal gets the calls as a tree', () => {
  const write = vi.fn();
  const { onEvent, settle } = createTree({ isTTY: true, columns: 80, rows: 40, write });
  for (const [callId, parentId] of [['lead'], ['aide', 'lead'], ['other', 'lead']])
    onEvent({ type: 'call-start', callId, parentId, path: [callId] });
  settle();
  onEvent({ type: 'call-start', callId: 'pay', parentId: 'aide', path: ['pay'] });
  expect(write.mock.calls.flat().join('')).toMatch(/lead\n├─ \S+ aide\n│ {2}└─ \S+ pay\n└─ \S+ other/);
});

test('a pipe is told what is being waited for, and why a step failed', () => {
  vi.useFakeTimers();
  const write = vi.fn();
  const { onEvent, settle } = createTree({ write });
  onEvent({ type: 'call-start', callId: 'a', path: ['lead'] });
  onEvent({ type: 'call-start', callId: 'b', parentId: 'a', path: ['lead', 'pay'] });
  vi.advanceTimersByTime(5000);
  onEvent({ type: 'call-end', callId: 'b', outcome: 'error', durationMs: 7, error: 'The card\nhas expired.' });
  settle();
  vi.advanceTimersByTime(60_000);
  vi.useRealTimers();
  expect(write.mock.calls.flat().map(stripVTControlCharacters)).toEqual([
    '… lead › pay working, 5 s\n',
    '✗ lead › pay 7 ms: The card has expired.\n',
  ]);
});
