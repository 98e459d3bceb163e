import type { ReactNode } from 'react';

const TONES = new Map([
  ['completed', 'success'],
  ['done', 'success'],
  ['failed', 'danger'],
  ['rejected', 'danger'],
  ['lost', 'danger'],
  ['working', 'primary'],
  ['input required', 'warning'],
  ['auth required', 'warning'],
  ['waiting', 'warning'],
  ['asking', 'warning'],
]);

export function StateBadge({ state }: { state: string }): ReactNode {
  const name = state.replace('-', ' ');
  const tone = TONES.get(name) ?? 'secondary';
  return <span className={`badge rounded-pill bg-${tone}-subtle text-${tone}-emphasis`}>{name}</span>;
}
