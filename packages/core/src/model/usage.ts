import type { Usage } from './model.ts';

/** @internal */
export function addUsage(total: Usage, more: Usage): Usage {
  const sum = { ...total };
  for (const key of Object.keys(more) as (keyof Usage)[]) sum[key] = (total[key] ?? 0) + (more[key] ?? 0);
  return sum;
}
