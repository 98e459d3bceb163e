import { checkOptionNames } from '@ferrule/core';
import type { ServeOptions } from './serve.ts';

/** As a record, so that the compiler asks for each new option. */
const OPTIONS: Record<keyof ServeOptions, true> = {
  card: true,
  shareSteps: true,
  historyTasks: true,
  mcp: true,
  http: true,
  store: true,
  authenticate: true,
  allowUnauthenticated: true,
  url: true,
  cors: true,
  push: true,
  extendedCard: true,
  signingKeys: true,
  tenants: true,
  versions: true,
  routes: true,
  checkModes: true,
  keepAliveMs: true,
  cardMaxAgeMs: true,
  limits: true,
  logger: true,
  port: true,
  host: true,
};

export function checkOptions(options: ServeOptions): void {
  checkOptionNames('serve', options, Object.keys(OPTIONS) as (keyof ServeOptions)[]);
}
