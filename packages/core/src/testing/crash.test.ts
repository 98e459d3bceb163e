import { expect, test } from 'vitest';
import { defineTool } from '../index.ts';
import { crashAtEverySave } from './index.ts';

function world(repeatable) {
  let charges = 0;
  return {
    input: {},
    createTool: () =>
      defineTool({
        name: 'charge',
        description: '',
        approval: true,
        repeatable,
        async run(_input, { save }) {
          charges++;
          await save('charged');
        },
      }),
    onQuestion: () => ({ action: 'accept' }),
    check: () => expect(charges).toBeLessThanOrEqual(1),
  };
}

test('a guarded tool survives a crash before and after each save', async () => {
  expect(await crashAtEverySave(() => world(false))).toEqual({ crashes: 6 });
});

test('a tool wrongly declared repeatable is caught, and the crash is named', async () => {
  await expect(crashAtEverySave(() => world(true))).rejects.toThrow('With a crash before save 2 was stored');
});
