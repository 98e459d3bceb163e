import { defineTool } from '@ferrule/core';
import { crashAtEverySave } from '@ferrule/core/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { dataResult, defineProcedure } from './procedure.ts';

test('no crash repeats a step unasked, or loses a result', async () => {
  const { crashes } = await crashAtEverySave(() => {
    const runs = [];
    const act = defineTool({
      name: 'act',
      description: 'Acts',
      approval: true,
      run: ({ step }) => runs.push(step) && { step },
    });
    const run = async (_input, step) =>
      dataResult([await step('a', act, { step: 'a' }), await step('b', act, { step: 'b' })]);
    return {
      createTool: () => defineProcedure({ name: 'both', description: 'Does both', input: z.object({}), run }),
      input: {},
      onQuestion: ({ schema }) => ({ action: 'accept', value: schema && { choice: 'run-again' } }),
      check({ result, questions }) {
        expect(result.content[0].value).toEqual([{ step: 'a' }, { step: 'b' }]);
        for (const step of ['a', 'b']) {
          const approvals = questions.filter(({ call }) => call.input.step === step);
          expect(runs.filter((each) => each === step).length).toBeLessThanOrEqual(approvals.length);
        }
      },
    };
  });
  expect(crashes).toBeGreaterThan(4);
});
