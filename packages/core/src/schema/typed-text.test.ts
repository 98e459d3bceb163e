import { expect, test } from 'vitest';
import { valueOfText } from '../index.ts';

const form = (properties, required) => ({ type: 'object', properties, required });

test.each([
  ['007', undefined, '007'],
  ['007', { type: 'string' }, '007'],
  [' 7 ', { type: 'integer' }, 7],
  ['seven', { type: 'integer' }, 'seven'],
  ['No', { type: 'boolean' }, false],
  ['sfo', { type: 'string', enum: ['SFO'] }, 'SFO'],
  [
    '1',
    {
      anyOf: [
        { type: 'string', const: '1' },
        { type: 'string', const: '2' },
      ],
    },
    '1',
  ],
  ['2', { oneOf: [{ const: 1 }, { const: 2 }] }, 2],
  ['007', { anyOf: [{ type: 'string' }, { type: 'null' }] }, '007'],
  ['12', { anyOf: [{ type: 'string' }, { type: 'null' }] }, '12'],
  ['yes', { anyOf: [{ type: 'boolean' }, { type: 'null' }] }, true],
  ['5', { anyOf: [{ type: 'string', const: 'all' }, { type: 'number' }] }, 5],
  ['1, 2', { type: 'array', items: { type: 'number' } }, [1, 2]],
  ['3', form({ seats: { type: 'number' }, note: {} }, ['seats']), { seats: 3 }],
  ['{"seats":3}', form({ seats: { type: 'number' } }), { seats: 3 }],
  ['3', form({ seats: {}, rooms: {} }), '3'],
])('%j under %j is %j', (text, schema, value) => {
  expect(valueOfText(text, schema)).toEqual(value);
});
