import { questionsPart, TOOL_EXTENSION } from '@ferrule/a2a-protocol';
import { expect, test } from 'vitest';
import { statusOf } from '../chat/transcript.ts';
import { stageOf, viewOf } from './view.ts';

const QUESTIONS = [questionsPart([{ id: 'q', kind: 'input', path: ['ask'], message: 'When?' }])];
const UNTIL = { until: '2030-01-01T00:00:00.000Z' };
const MANAGER = { audiences: ['manager'] };

test.each([
  ['SUBMITTED', [], undefined, 'working', 'working', 'working'],
  ['WORKING', [], UNTIL, 'sleeping', 'working', 'waiting'],
  ['AUTH_REQUIRED', [], MANAGER, 'awaiting-decision', 'waiting', 'waiting'],
  ['INPUT_REQUIRED', QUESTIONS, undefined, 'asking', 'waiting', 'asking'],
  ['INPUT_REQUIRED', QUESTIONS, MANAGER, 'asking', 'waiting', 'asking'],
  ['COMPLETED', [], undefined, 'completed', 'completed', 'completed'],
  ['REJECTED', [], undefined, 'failed', 'failed', 'failed'],
  ['CANCELED', [], undefined, 'canceled', 'canceled', 'canceled'],
])(
  'case %#: a task in %s has one stage, and a word for it in the view and in chat',
  (name, parts, waiting, ...words) => {
    const state = `TASK_STATE_${name}`;
    const message = { parts, metadata: { [TOOL_EXTENSION]: { waiting } } };
    const view = viewOf({ id: 't', status: { state, message } });
    expect([stageOf(state, message), view.status, statusOf(state, message)]).toEqual(words);
  },
);
