// OpenTelemetry metrics. With no SDK registered they cost nothing, and the store is never asked.
import { isInterrupted, type TaskState } from '@ferrule/a2a-protocol';
import { metrics, type BatchObservableResult, type Counter } from '@opentelemetry/api';
import type { Logger } from './logger.ts';
import type { Census } from './store/contract.ts';
import type { ServerStore } from './store/server-store.ts';

const OPEN_STATES: TaskState[] = [
  'TASK_STATE_SUBMITTED',
  'TASK_STATE_WORKING',
  'TASK_STATE_INPUT_REQUIRED',
  'TASK_STATE_AUTH_REQUIRED',
];

function secondsSinceOldest(timesMs: (number | undefined)[]): number {
  const now = Date.now();
  return (now - Math.min(now, ...timesMs.map((time) => time ?? now))) / 1000;
}

export class Metrics {
  readonly #agent: { 'gen_ai.agent.name': string };
  readonly #ended: Counter;
  #stop = (): void => {};

  constructor(agentName: string, store: ServerStore, logger: Logger | undefined) {
    this.#agent = { 'gen_ai.agent.name': agentName };
    this.#ended = metrics
      .getMeter('ferrule')
      .createCounter('ferrule.tasks.ended', { description: 'Tasks that this process ended.' });
    if (store.has('overview')) this.#observe(store, logger);
  }

  countEnding(state: TaskState): void {
    this.#ended.add(1, { ...this.#agent, 'a2a.task.state': state });
  }

  close(): void {
    this.#stop();
  }

  /** The gauges describe the store, so every replica reports the same. */
  #observe({ connection }: ServerStore, logger: Logger | undefined): void {
    const meter = metrics.getMeter('ferrule');
    const open = meter.createObservableGauge('ferrule.tasks.open', { description: 'Tasks that have not ended.' });
    const queueAge = meter.createObservableGauge('ferrule.queue.age', {
      unit: 's',
      description: 'How long the oldest task has waited to start.',
    });
    const questionAge = meter.createObservableGauge('ferrule.question.age', {
      unit: 's',
      description: 'How long the oldest open question has waited.',
    });
    const report = (result: BatchObservableResult, census: Census): void => {
      const oldestOf = (wanted: (state: TaskState) => boolean): number[] =>
        census.open.filter(({ state }) => wanted(state)).map(({ oldestMs }) => oldestMs);
      for (const state of OPEN_STATES)
        result.observe(open, census.open.find((row) => row.state === state)?.count ?? 0, {
          ...this.#agent,
          'a2a.task.state': state,
        });
      result.observe(queueAge, secondsSinceOldest(oldestOf((state) => state === 'TASK_STATE_SUBMITTED')), this.#agent);
      result.observe(
        questionAge,
        secondsSinceOldest([...oldestOf(isInterrupted), census.oldestPostingMs]),
        this.#agent,
      );
    };
    const collect = async (result: BatchObservableResult): Promise<void> =>
      connection.takeCensus?.().then(
        (census) => report(result, census),
        (err: unknown) => logger?.warn({ err }, 'The store could not be read for metrics'),
      );
    const gauges = [open, queueAge, questionAge];
    meter.addBatchObservableCallback(collect, gauges);
    this.#stop = () => meter.removeBatchObservableCallback(collect, gauges);
  }
}
