import { FerruleError } from '@ferrule/core';

/** What an option must be, in words and as a test. */
type Rule = [what: string, fits: (value: unknown, path: string) => boolean];

export const FLAG: Rule = ['true or false', (value) => typeof value === 'boolean'];
export const LIST: Rule = ['a list', Array.isArray];
const TEXT: Rule = ['text', (value) => typeof value === 'string'];
const FUNCTION: Rule = ['a function', (value) => typeof value === 'function'];
const AMOUNT: Rule = ['a number, zero or more', (value) => typeof value === 'number' && value >= 0];

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** A misspelt `runner` would leave scripts unconfined, so nothing unknown passes. */
export function checkOptions(options: object, rules: Record<string, Rule>, prefix = ''): void {
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    const path = prefix + name;
    if (!Object.hasOwn(rules, name)) {
      const known = Object.keys(rules).join(', ');
      throw new FerruleError('invalid-option', `There is no option \`${path}\`. The options are: ${known}.`);
    }
    const [what, fits] = rules[name]!;
    if (!fits(value, path)) throw new FerruleError('invalid-option', `\`${path}\` must be ${what}.`);
  }
}

function group(rules: Record<string, Rule>): Rule {
  function fits(value: unknown, path: string): boolean {
    if (isObject(value)) checkOptions(value, rules, `${path}.`);
    return isObject(value);
  }
  return ['an object', fits];
}

function either([first, fitsFirst]: Rule, [second, fitsSecond]: Rule): Rule {
  return [`${first}, or ${second}`, (value, path) => fitsFirst(value, path) || fitsSecond(value, path)];
}

export const SKILLS_OPTIONS: Record<string, Rule> = {
  paths: [
    'a list of paths, as text',
    (value) => Array.isArray(value) && value.every((path) => typeof path === 'string'),
  ],
  discover: either(FLAG, group({ cwd: TEXT, home: TEXT })),
  providers: LIST,
  trusted: either(['a list of names', Array.isArray], FUNCTION),
  strict: FLAG,
  watch: FLAG,
  onChange: FUNCTION,
  createAgent: FUNCTION,
  tools: LIST,
  limits: group({ catalogTokens: AMOUNT, files: AMOUNT, sizeBytes: AMOUNT }),
  scripts: either(
    FLAG,
    group({
      runner: ['a runner, such as bubblewrap()', (value) => isObject(value) && typeof value.run === 'function'],
      approval: FLAG,
      cwd: TEXT,
      env: ['an object', isObject],
      limits: group({ timeMs: AMOUNT, outputBytes: AMOUNT, filesBytes: AMOUNT }),
    }),
  ),
};
