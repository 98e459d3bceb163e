// What the packages import on first use. Reading a file takes real time, during which the virtual clock would run on.
import { createAgent } from '@ferrule/agent';
import { defineTool, run } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { defineWorkflow } from '@ferrule/workflow';
import '../../../packages/serve/src/http/calls.ts';
import '../../../packages/serve/src/mcp/http.ts';

// The packages' own schemas compile on first use, which would order a process's first seed unlike any later one.
const tool = defineTool({ name: 'tool', description: '', run: () => 'done' });
const agent = createAgent({ name: 'agent', description: '', model: scriptedModel(['done']) });
const workflow = defineWorkflow({
  name: 'workflow',
  description: '',
  run: (_input, flow) => flow.step('step', () => 'done'),
});
await Promise.all([run(tool, {}), run(agent, { message: 'go' }), run(workflow, {})]);
