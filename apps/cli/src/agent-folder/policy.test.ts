import { defineTool, run } from '@ferrule/core';
import { expect, test } from 'vitest';
import { policyOf, underPolicy } from './policy.ts';

const source = {
  tools: async () => [],
  find: async (name) => defineTool({ name, description: 'Acts', run: () => 'done' }),
  explain: async (name) => `Load ${name} as a skill.`,
};

test('a bare name hides no rule, and the first rule that covers a tool counts', () => {
  const { termsFor } = policyOf({ ask: ['*', { tool: ['pay'], audience: 'a' }, { tool: ['p*'], audience: 'b' }] });
  expect(['pay', 'post', 'read'].map((tool) => termsFor(tool)?.audience)).toEqual(['a', 'b', undefined]);
});

test("a rule does not stand in for a tool's own audience", async () => {
  const pay = defineTool({ name: 'pay', description: '', approval: { audience: 'finance' }, run: () => 'paid' });
  const [tool] = await underPolicy(pay, policyOf({ ask: [{ tool: ['pay'], audience: 'manager' }] })).tools();
  const asked = [];
  await run(tool, {}, { onQuestion: ({ audience }) => (asked.push(audience), { action: 'accept' }) });
  expect(asked).toEqual(['manager', 'finance']);
});

test('deleting a caller reaches a source under the policy', async () => {
  const forgotten = [];
  await underPolicy({ ...source, forget: async (scope) => forgotten.push(scope) }, policyOf()).forget({ tenant: 't' });
  expect(forgotten).toEqual([{ tenant: 't' }]);
});

test("a source's advice passes, and a tool that it finds is held to the policy", async () => {
  const guarded = underPolicy(source, policyOf({ ask: ['pay'], deny: ['wipe'] }));
  expect(await guarded.explain('greeting')).toBe('Load greeting as a skill.');
  expect(await guarded.find('wipe')).toBeUndefined();
  expect(await run(await guarded.find('pay'), {})).toMatchObject({ questions: [{ kind: 'approval' }] });
});
