import { invalidOption } from '../invalid-option.ts';

/** A misspelt `scopes` would let every token in. */
export function checkNames<Options extends object>(owner: string, options: Options, known: (keyof Options)[]): void {
  const unknown = Object.keys(options).find((name) => !known.includes(name as keyof Options));
  if (unknown !== undefined) throw invalidOption(`${owner} has no option "${unknown}". It takes: ${known.join(', ')}.`);
}
