import type { StoreAbility } from '../store/contract.ts';
import { DATA_CASES } from './data-cases.ts';
import { BLOB_CASES, JOURNAL_CASES } from './journal-cases.ts';
import { MAIL_CASES, OVERVIEW_CASES } from './mail-cases.ts';
import { REPLICA_CASES } from './replica-cases.ts';
import { casesOf, type StoreCase } from './support.ts';
import { WAKE_CASES } from './wake-cases.ts';
import { WORK_CASES } from './work-cases.ts';

export type { StoreCase } from './support.ts';

/** What every `TaskStore` must do. Hand each case to any test runner. */
export const storeCases: readonly StoreCase[] = casesOf({ ...DATA_CASES, ...WORK_CASES, ...REPLICA_CASES });

/** What a store must also do for each ability that it lists. A case fails on a store that does not list its ability. */
export const abilityCases: Readonly<Record<StoreAbility, readonly StoreCase[]>> = {
  'wake-ups': casesOf(WAKE_CASES, 'wake-ups'),
  journal: casesOf(JOURNAL_CASES, 'journal'),
  blobs: casesOf(BLOB_CASES, 'blobs'),
  mail: casesOf(MAIL_CASES, 'mail'),
  overview: casesOf(OVERVIEW_CASES, 'overview'),
};
