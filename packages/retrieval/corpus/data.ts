import { readFileSync } from 'node:fs';

export function readLines<Row>(path: string): Row[] {
  const text = readFileSync(new URL(`../../../../shared/data/${path}`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Row);
}
