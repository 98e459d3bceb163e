import { FerruleError } from './error.ts';

/** Throws `invalid-option` for a name that is not known, as a misspelt safeguard would otherwise be off in silence. */
export function checkOptionNames<Options extends object>(
  owner: string,
  options: Options | undefined,
  known: readonly (keyof NoInfer<Options>)[],
): void {
  const unknown = Object.keys(options ?? {}).find((name) => !known.includes(name as keyof Options));
  if (unknown !== undefined)
    throw new FerruleError('invalid-option', `${owner} has no option "${unknown}". It takes: ${known.join(', ')}.`);
}

/** @internal */
export function checkFormerNames(formerNames: readonly string[] | undefined): void {
  if (
    formerNames === undefined ||
    (Array.isArray(formerNames) && formerNames.every((name) => typeof name === 'string'))
  )
    return;
  throw new FerruleError('invalid-option', '`formerNames` must be a list of names.');
}
