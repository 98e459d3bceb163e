// A schema may come from a peer, and its pattern from a careless author. No pattern may block the process.
import type { RE2JS } from 're2js';

/** How long a pattern that needs backtracking may take over one text. */
const BACKTRACKING_LIMIT_MS = 200;
const SPACES = String.raw`\t-\r \u00a0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000\ufeff`;

/** Ajv keeps one compiled pattern for each text that `toString` gives. */
export type Pattern = { test(text: string): boolean; toString(): string };

/** Real schemas hold patterns, such as `\-`, that only compile without the Unicode flag. */
function nativeRegExp(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}

/** JavaScript's `\s` and `.` know more kinds of space and line end than RE2's. */
function withJavaScriptClasses(pattern: string): string {
  let isInClass = false;
  return pattern.replaceAll(/\\.|[[\].]/gs, (token) => {
    if (token === '[' || token === ']') isInClass = token === '[';
    if (isInClass) return token === String.raw`\s` ? SPACES : token;
    if (token === String.raw`\s`) return `[${SPACES}]`;
    if (token === String.raw`\S`) return `[^${SPACES}]`;
    return token === '.' ? String.raw`[^\n\r\u2028\u2029]` : token;
  });
}

/** Lookarounds and back-references need a backtracking engine. Node can stop one; a browser cannot. */
function underTimeLimit(native: RegExp): Pattern['test'] {
  const vm = globalThis.process?.getBuiltinModule?.('node:vm');
  if (!vm) return (text) => native.test(text);
  const script = new vm.Script('pattern.test(text)');
  const context = vm.createContext({ pattern: native, text: '' });
  return (text) => {
    context.text = text;
    try {
      return script.runInContext(context, { timeout: BACKTRACKING_LIMIT_MS }) as boolean;
    } catch (cause) {
      throw new RangeError(`the pattern "${native.source}" takes too long to check`, { cause });
    } finally {
      context.text = '';
    }
  };
}

function compile(engine: typeof RE2JS, pattern: string, flags: string): Pattern {
  const native = nativeRegExp(pattern, flags);
  const toString = (): string => native.toString();
  try {
    const linear = engine.compile(engine.translateRegExp(withJavaScriptClasses(pattern)));
    return { test: (text) => linear.matcher(text).find(), toString };
  } catch {
    return { test: underTimeLimit(native), toString };
  }
}

/** The engine is large and most schemas have no pattern, so it is loaded when one does. */
export async function loadPatternEngine(): Promise<(pattern: string, flags: string) => Pattern> {
  const engine = (await import('re2js')).RE2JS;
  return (pattern, flags) => compile(engine, pattern, flags);
}
