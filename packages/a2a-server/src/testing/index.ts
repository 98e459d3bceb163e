import { DATA_CASES } from './data-cases.ts';
import { REPLICA_CASES } from './replica-cases.ts';
import { caseOf, type StoreCase } from './support.ts';
import { WORK_CASES } from './work-cases.ts';

export type { StoreCase } from './support.ts';

/** What every `TaskStore` must do. Hand each case to any test runner. */
export const storeCases: readonly StoreCase[] = Object.entries({ ...DATA_CASES, ...WORK_CASES, ...REPLICA_CASES }).map(
  caseOf,
);
