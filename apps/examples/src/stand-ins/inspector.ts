import { textOf, type Model } from '@ferrule/core';
import { standIn } from './rules.ts';

/** Reads the warehouse's report on the order that it is given, and refunds unless that speaks of damage. */
export const inspector: Model = standIn(({ said, results: [report] }) => {
  if (!report) return { name: 'read_report', input: { order: /order (\w+)/.exec(said[0] ?? '')?.[1] ?? '' } };
  const reason = textOf(report.content);
  return JSON.stringify({ refund: !/damage|broken|torn/i.test(reason), reason });
});
