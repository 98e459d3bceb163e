import { expect, test } from 'vitest';
import { toolsIn, violations, withinClaudeBudgets } from '../src/fixtures/provider-rules.ts';
import { bodyFor } from '../src/fixtures/provider.ts';
import * as adapters from '../src/index.ts';
import { readLines } from './data.ts';

const all = readLines('mcp-tools.jsonl');
const PROVIDERS = ['openai', 'openaiCompatible', 'anthropic', 'gemini', 'bedrock', 'ollama'];
const runs = PROVIDERS.flatMap((provider) =>
  [false, true].map((strict) => ({ provider, strict, adapter: Reflect.get(adapters, provider) })),
);

test.each(runs)(
  'real tools keep within the rules of $provider, strict $strict',
  async ({ provider, strict, adapter }) => {
    const groups = Object.groupBy(
      all,
      ({ source, inputSchema }) => `${source}${inputSchema.type === 'object' ? '' : ', no object root'}`,
    );
    for (const [group, tools] of Object.entries(groups)) {
      const setAside = [];
      let strictCount = 0;
      for (const tool of tools) {
        const [sent] = toolsIn(provider, await bodyFor(adapter, { tools: [tool] }, { strict }));
        const broken = violations(provider, sent);
        // An empty schema breaks no rule, so the properties are counted too.
        if (Object.keys(sent.schema.properties).length < Object.keys(tool.inputSchema.properties ?? {}).length)
          broken.push('a property is missing');
        if (broken.length > 0) setAside.push(`${tool.server}/${tool.name}: ${broken.join(', ')}`);
        if (sent.strict) strictCount++;
      }
      const lossy = tools.filter((tool) => adapters.checkTools([tool], provider, { strict })[0].lost.length > 0).length;
      process.stdout.write(
        `${provider}${strict ? ' (strict)' : ''}, ${group}: ${tools.length - setAside.length} of ${tools.length} within the rules, ${strictCount} strict, ${lossy} with a rule in words\n`,
      );
      expect(setAside).toEqual([]);
    }
  },
);

test("each server's whole tool set keeps distinct names and Claude's strict budgets", async () => {
  for (const listed of Object.values(Object.groupBy(all, ({ source, server }) => `${source} ${server}`))) {
    const tools = [...new Map(listed.map((tool) => [tool.name, tool])).values()];
    const sent = toolsIn('anthropic', await bodyFor(adapters.anthropic, { tools }, { strict: true }));
    expect(new Set(sent.map(({ name }) => name)).size).toBe(tools.length);
    expect(withinClaudeBudgets(sent)).toBe(true);
  }
});

test.each(PROVIDERS)('the checker finds faults in the tools as they come, for %s', (provider) => {
  const faulty = all.filter(
    ({ name, description, inputSchema }) =>
      violations(provider, { name, description, strict: false, schema: inputSchema }).length > 0,
  );
  expect(faulty.length).toBeGreaterThan(100);
});
