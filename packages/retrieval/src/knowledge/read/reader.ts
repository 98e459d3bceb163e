import type { Section } from './outline.ts';

export interface Reading {
  /** The most that a packed file may hold when it is unpacked. */
  maxBytes: number;
  /** Tells of a part of the file that was not read. */
  warn(this: void, message: string): void;
}

/** What it throws says why the file cannot be read. */
export type Reader = (bytes: Uint8Array, reading: Reading) => Section[] | Promise<Section[]>;

/** The parser's time grows with the square of the depth. */
const MAX_DEPTH = 5000;

export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) throw new Error(`Its elements nest more than ${MAX_DEPTH} deep.`);
}

/** For a failed import of an optional peer. It names all that the format needs, so that one install is enough. */
export function missing(format: string, ...packages: string[]): (cause: unknown) => never {
  return (cause) => {
    const install = `npm install ${packages.join(' ')}`;
    throw new Error(`Reading ${format} needs ${packages.join(' and ')}. Run: ${install}`, { cause });
  };
}

/** The first few numbers of a list that may be long. */
export function someOf(numbers: number[]): string {
  const shown = numbers.slice(0, 10);
  const rest = numbers.length - shown.length;
  return shown.join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
