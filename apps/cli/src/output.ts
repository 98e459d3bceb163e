import { paint, printable, printableJson } from '@ferrule/terminal';

export const EXIT = { done: 0, failed: 1, usage: 2, interrupted: 130 } as const;

export interface JsonFlag {
  json?: boolean;
}

/** Results go to stdout, through here, so that no peer's text can steer the terminal. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** Progress and remarks go to stderr. */
export function note(text: string): void {
  process.stderr.write(`${paint('dim', printable(text))}\n`);
}

export function printJson(value: unknown, indent = 2): void {
  print(printableJson(value, indent));
}

export function report(flags: JsonFlag, value: unknown, lines: () => string[]): void {
  if (flags.json) printJson(value);
  else print(lines().join('\n'));
}

export function describeDiagnostic({
  file,
  line,
  message,
  severity,
}: {
  file: string;
  line?: number;
  message: string;
  severity?: string;
}): string {
  return `${file}${line === undefined ? '' : `:${line}`}: ${severity ?? 'warning'}: ${message}`;
}

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

/** Aborts with `cancel` at Ctrl-C, and `shutdown` at SIGTERM. A second one ends the process at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  const stop = (reason: string) => (): void =>
    controller.signal.aborted ? process.exit(EXIT.interrupted) : controller.abort(reason);
  process.on('SIGINT', stop('cancel')).on('SIGTERM', stop('shutdown'));
  return controller.signal;
}
