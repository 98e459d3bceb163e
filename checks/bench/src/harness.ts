import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Figures, Order } from './servers/main.ts';
import type { ServerConfig } from './servers/subject.ts';

const scratch = mkdtempSync(join(tmpdir(), 'ferrule-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export function scratchPath(): string {
  return join(scratch, crypto.randomUUID());
}

const stops: (() => Promise<unknown>)[] = [];

/** Gives a function that stops the thing once. It is called at the end of the section, if nobody has by then. */
export function stoppedInTheEnd(stop: () => Promise<unknown>): () => Promise<unknown> {
  let stopped: Promise<unknown> | undefined;
  const stopOnce = (): Promise<unknown> => (stopped ??= stop());
  stops.push(stopOnce);
  return stopOnce;
}

/** The latest first, so that a server stops before its database. */
export async function stopAll(): Promise<void> {
  for (const stop of stops.splice(0).reverse()) await stop();
}

export function stopperOf(child: ChildProcess, exited: Promise<unknown>): () => Promise<unknown> {
  return stoppedInTheEnd(() => {
    if (child.connected) child.disconnect();
    return exited;
  });
}

export interface Server extends Pick<Figures, 'port' | 'openMs'> {
  figures(order?: Order): Promise<Figures>;
  stop(): Promise<unknown>;
}

export async function startServer(config: ServerConfig): Promise<Server> {
  const child = fork(join(import.meta.dirname, 'servers/main.ts'), [JSON.stringify(config)], {
    serialization: 'advanced',
    execArgv: [...process.execArgv, '--expose-gc'],
  });
  const exited = once(child, 'exit');
  const next = async (): Promise<Figures> =>
    (
      await Promise.race([
        once(child, 'message'),
        exited.then(() => Promise.reject(new Error(`The ${config.kind} server ended.`))),
      ])
    )[0] as Figures;
  const { port, openMs } = await next();
  return {
    port,
    openMs,
    figures: (order = {}) => (child.send(order), next()),
    stop: stopperOf(child, exited),
  };
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)]!;
}

type Sample = Record<string, number>;

/** Runs each contender once a round, in turn, and gives the median of each figure. */
export async function interleaved<Name extends string, Result extends Sample>(
  rounds: number,
  contenders: Record<Name, () => Promise<Result>>,
): Promise<Record<Name, Result>> {
  const entries = Object.entries<() => Promise<Result>>(contenders).map(([name, measure]) => ({
    name,
    measure,
    samples: [] as Result[],
  }));
  for (let round = 0; round < rounds; round++)
    for (const { measure, samples } of entries) samples.push(await measure());
  const medians = (samples: Result[]): Sample =>
    Object.fromEntries(
      Object.keys(samples[0]!).map((key) => [
        key,
        percentile(
          samples.map((sample) => sample[key]!),
          0.5,
        ),
      ]),
    );
  return Object.fromEntries(entries.map(({ name, samples }) => [name, medians(samples)])) as Record<Name, Result>;
}

export async function timed(work: () => Promise<unknown>): Promise<{ ms: number }> {
  const began = performance.now();
  await work();
  return { ms: performance.now() - began };
}
