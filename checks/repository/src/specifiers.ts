const STATIC = /^(?:import|export)( type\b)? (?:[\w$\s{},*]+ from )?'([^']+)'(?:;| with )/gm;
/** Both a dynamic import and a type such as `import('./a.ts').A`. */
const CALLED = /\bimport\(\s*'([^']+)'/g;

export interface Import {
  specifier: string;
  /** Whether it is an `import type` or `export type` statement. */
  isTypeOnly: boolean;
}

/** What a formatted source file imports. A specifier that is computed cannot be known, and is left out. */
export function importsIn(source: string): Import[] {
  const code = source.replaceAll(/^\s*(?:\/\/|\/\*\*|\* ).*$/gm, '');
  return [
    ...Array.from(code.matchAll(STATIC), ([, type, specifier]) => ({ specifier: specifier!, isTypeOnly: !!type })),
    ...Array.from(code.matchAll(CALLED), ([, specifier]) => ({ specifier: specifier!, isTypeOnly: false })),
  ];
}
