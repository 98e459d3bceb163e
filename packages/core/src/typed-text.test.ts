import { expect, test } from 'vitest';
import { valueOfText } from './index.ts';

const form = (properties, required) => ({ type: 'object', properties, required });

test.each([
  ['007', undefined, '007'],
  ['007', { type: 'string' }, '007'],
  [' 7 ', { type: 'integer' }, 7],
  ['seven', { type: 'integer' }, 'seven'],
  ['No', { type: 'boolean' }, false],
  ['sfo', { type: 'string', enum: ['SFO'] }, 'SFO'],
  ['1, 2', { type: 'array', items: { type: 'number' } }, [1, 2]],
  ['3', form({ seats: { type: 'number' }, note: {} }, ['seats']), { seats: 3 }],
  ['{"seats":3}', form({ seats: { type: 'number' } }), { seats: 3 }],
  ['3', form({ seats: {}, rooms: {} }), '3'],
])('%j under %j is %j', (text, schema, value) => {
  expect(valueOfText(text, schema)).toEqual(value);
});
