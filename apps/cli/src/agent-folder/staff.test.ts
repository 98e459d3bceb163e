import { defineTool } from '@ferrule/core';
import { createToolServer } from '@ferrule/serve';
import { expect, test } from 'vitest';
import { withScheduleLine } from './staff.ts';

const schedules = [
  { name: 'a', cron: '0 3 * * *' },
  { name: 'a" b', cron: '61 * * * *' },
];
const folder = { schedules, at: (path, message) => `${path.join('.')}: ${message}` };

test("a refused schedule gets its own line, also when its name begins like another's", async () => {
  const report = defineTool({ name: 'report', description: '', run: () => 'Sent' });
  const refusal = await createToolServer(report, { schedules }).catch((error) => error);
  expect(refusal).toMatchObject({ code: 'invalid-option', schedule: 'a" b' });
  expect(withScheduleLine(folder, refusal).message).toBe(`schedules.1: ${refusal.message}`);
});

test("an error that only reads like a schedule's is left as it is", () => {
  const error = new Error('The schedule "a" is locked in the database.');
  expect(withScheduleLine(folder, error)).toBe(error);
});
