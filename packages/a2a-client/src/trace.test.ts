import { trace } from '@opentelemetry/api';
import { InMemorySpanExporter, NodeTracerProvider, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-node';
import { expect, test } from 'vitest';
import { startAgent } from './fixtures/servers.ts';
import { connect } from './index.ts';

test('a request over two hops, and its cancel, are one trace without any text', async () => {
  const exporter = new InMemorySpanExporter();
  new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }).register();
  const inner = await connect((await startAgent({ handler: () => Promise.reject(new Error('private')) })).url);
  const outer = await connect(
    (await startAgent({ handler: (turn) => inner.send(turn.text).then(() => turn.ask('Well?')), onCancel() {} })).url,
  );
  await trace.getTracer('test').startActiveSpan('root', async (span) => {
    await outer.cancelTask((await outer.send('private')).task!.id);
    span.end();
  });
  await expect.poll(() => exporter.getFinishedSpans(), { timeout: 20_000 }).toHaveLength(7);

  const spans = exporter.getFinishedSpans();
  const pathOf = (span) => {
    const parent = spans.find((each) => each.spanContext().spanId === span.parentSpanContext?.spanId);
    return parent ? `${pathOf(parent)} > ${span.name}` : span.name;
  };
  const failed = spans.find(({ attributes }) => attributes['a2a.task.state'] === 'TASK_STATE_FAILED');
  expect(pathOf(failed)).toBe('root > a2a.client SendMessage > a2a.turn > a2a.client SendMessage > a2a.turn');
  expect(spans.map(pathOf)).toContain('root > a2a.client CancelTask > a2a.cancel');
  expect(JSON.stringify(spans.map(({ attributes, status, events }) => [attributes, status, events]))).not.toContain(
    'private',
  );
});
