// A program with its own `App`, traced by the OpenTelemetry SDK that a fresh install gives.
import assert from 'node:assert/strict';
import { createAgent } from '@ferrule/agent';
import { defineTool } from '@ferrule/core';
import { scriptedModel } from '@ferrule/core/testing';
import { serve } from '@ferrule/serve';
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';

declare module '@ferrule/core' {
  interface App {
    plan: string;
  }
}

const exporter = new InMemorySpanExporter();
new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();

const plan = defineTool({
  name: 'plan',
  description: 'Tells the plan',
  run: (_input, { app }) => app.plan.toUpperCase(),
});
const model = { ...scriptedModel([{ name: 'plan' }, 'You are on Pro.']), name: 'anthropic:test-model' };
const server = await serve(createAgent({ name: 'desk', description: 'Helps', model, tools: [plan] }), {
  app: () => ({ plan: 'pro' }),
});
await fetch(`${server.url}/tools/desk`, { method: 'POST', body: '{"message":"Which plan?"}' });
await server.close();

const spans = exporter.getFinishedSpans();
assert.deepEqual(
  spans.map(({ name }) => name),
  ['chat test-model', 'execute_tool plan', 'chat test-model', 'invoke_agent desk', 'run desk', 'a2a.turn'],
);
assert.equal(new Set(spans.map((span) => span.spanContext().traceId)).size, 1);
assert.equal(spans[0]!.attributes['gen_ai.provider.name'], 'anthropic');
assert.match(JSON.stringify(model.requests[1]!.messages), /PRO/);
