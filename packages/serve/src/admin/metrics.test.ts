import { createAgent } from '@ferrule/agent';
import { metrics } from '@opentelemetry/api';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { expect, onTestFinished, test, vi } from 'vitest';
import { desk, refunding, STORES } from '../fixtures/staff.ts';

class Reader extends MetricReader {
  async onForceFlush() {}
  async onShutdown() {}
}

test.each(STORES)(
  'metrics on %s count tasks, failures and tokens, and give the oldest question’s age',
  async (_name, storeOf) => {
    const reader = new Reader();
    metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }));
    onTestFinished(() => metrics.disable());
    const reply = {
      message: { role: 'assistant', content: [{ type: 'text', text: 'hi' }] },
      usage: { inputTokens: 7, outputTokens: 3 },
    };
    const generate = vi.fn().mockResolvedValueOnce(reply).mockRejectedValue(new Error('down'));
    const clerk = createAgent({ name: 'clerk', description: '', model: { name: 'm', generate } });
    const { ann } = await desk([clerk, refunding().refund], { store: storeOf() });
    for (const tool of ['refund', 'clerk', 'clerk'])
      await ann.post(`/tools/${tool}`, tool === 'clerk' ? { message: 'go' } : { amount: 1 });

    const { resourceMetrics } = await reader.collect();
    const points = resourceMetrics.scopeMetrics
      .flatMap((scope) => scope.metrics)
      .flatMap(({ descriptor, dataPoints }) =>
        dataPoints.map(({ attributes, value }) => [
          `${descriptor.name} ${attributes['a2a.task.state'] ?? attributes['gen_ai.token.type'] ?? ''}`.trim(),
          value.sum ?? value,
        ]),
      );
    const values = Object.fromEntries(points);
    expect(values).toMatchObject({
      'ferrule.tasks.open TASK_STATE_AUTH_REQUIRED': 1,
      'ferrule.tasks.open TASK_STATE_WORKING': 0,
      'ferrule.tasks.ended TASK_STATE_COMPLETED': 1,
      'ferrule.tasks.ended TASK_STATE_FAILED': 1,
      'ferrule.queue.age': 0,
      'gen_ai.client.token.usage input': 7,
      'gen_ai.client.token.usage output': 3,
    });
    expect(values['ferrule.question.age']).toBeGreaterThan(0);
  },
);
