import { expect, test } from 'vitest';
import { callModel, requireApproval, run } from '../index.ts';

const handWritten = (outcome) => ({ name: 'raw', description: '', inputSchema: {}, call: async () => outcome });

test.each([undefined, 'text', { type: 'result' }, { type: 'pause', state: 1 }, { message: { content: 'hi' } }])(
  'a tool or model that returns %j is told the right shape',
  async (outcome) => {
    await expect(run(handWritten(outcome), {})).rejects.toThrow("returned neither { type: 'result'");
    await expect(callModel({ generate: async () => outcome }, { messages: [] })).rejects.toThrow('must reply with');
  },
);

test('a listener that throws does not turn a result into a failure', async () => {
  const result = { type: 'result', content: [] };
  expect(await run(handWritten(result), {}, { onEvent: () => JSON.parse('{') })).toEqual(result);
});

test('approval keeps the fields that a tool inherits', () => {
  expect(requireApproval(Object.create(handWritten()))).toMatchObject({ name: 'raw', inputSchema: {} });
});
