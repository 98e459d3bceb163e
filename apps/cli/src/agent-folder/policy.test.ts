import { defineTool, run } from '@ferrule/core';
import { expect, test } from 'vitest';
import { decider, underPolicy } from './policy.ts';

const source = {
  tools: async () => [],
  find: async (name) => defineTool({ name, description: 'Acts', run: () => 'done' }),
  explain: async (name) => `Load ${name} as a skill.`,
};

test("a source's advice passes, and a tool that it finds is held to the policy", async () => {
  const guarded = underPolicy(source, decider({ ask: ['pay'], deny: ['wipe'] }));
  expect(await guarded.explain('greeting')).toBe('Load greeting as a skill.');
  expect(await guarded.find('wipe')).toBeUndefined();
  expect(await run(await guarded.find('pay'), {})).toMatchObject({ questions: [{ kind: 'approval' }] });
});
