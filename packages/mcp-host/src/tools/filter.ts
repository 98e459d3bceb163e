import type { ServerConfig } from '../options.ts';

/** The ways in which a pattern can go on after this text. `*` stands for any text, and `?` for one character. */
export function patternsAfter(pattern: string, text: string): string[] {
  function pastStars(places: number[]): number[] {
    const all = new Set(places);
    for (const at of all) if (pattern[at] === '*') all.add(at + 1);
    return [...all];
  }
  let places = [0];
  for (const character of text.split('')) {
    places = pastStars(places).flatMap((at) => {
      if (pattern[at] === '*') return [at];
      return pattern[at] === '?' || pattern[at] === character ? [at + 1] : [];
    });
  }
  return [...new Set(places)].map((at) => pattern.slice(at));
}

export function matches(pattern: string, text: string): boolean {
  return patternsAfter(pattern, text).some((rest) => /^\**$/.test(rest));
}

/** A name as models are shown it, which is how the editors' rules spell it. */
export const cleanName = (name: string): string => name.replace(/[^\w-]/g, '_');

/** Of the exclusions the last that matches counts, and one that starts with `!` takes earlier ones back. */
export function isWanted({ includeTools, excludeTools = [] }: ServerConfig, tool: string): boolean {
  if (includeTools && !includeTools.some((pattern) => matches(pattern, tool))) return false;
  const spellings = [tool, cleanName(tool)];
  const last = excludeTools.findLast((rule) => spellings.some((name) => matches(rule.replace(/^!/, ''), name)));
  return last === undefined || last.startsWith('!');
}
