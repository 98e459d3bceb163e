import type { Json } from '@ferrule/core';

/** Takes a list, or a string split by commas or spaces, and never splits inside brackets. */
export function splitToolList(value: Json | undefined): string[] {
  if (Array.isArray(value)) return value.flatMap(splitToolList);
  if (typeof value !== 'string') return [];
  const entries = [''];
  let depth = 0;
  for (const character of value.trim().replace(/^\[(.*)\]$/s, '$1')) {
    if (character === '(') depth++;
    if (character === ')') depth = Math.max(0, depth - 1);
    if (depth === 0 && /[\s,]/.test(character)) entries.push('');
    else entries[entries.length - 1] += character;
  }
  return entries.filter(Boolean);
}

/** `*` stands for any text. Searching piece by piece stays linear, where a regular expression could not. */
function matches(pattern: string, text: string): boolean {
  const [first, ...rest] = pattern.split('*') as [string, ...string[]];
  const last = rest.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const piece of rest) {
    const found = text.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return text.slice(position).endsWith(last);
}

function parseEntry(entry: string): { name: string; pattern?: string } {
  const open = entry.indexOf('(');
  return open < 0 ? { name: entry } : { name: entry.slice(0, open), pattern: entry.slice(open + 1).replace(/\)$/, '') };
}

export function namesTool(entry: string, tool: string): boolean {
  return matches(parseEntry(entry).name.toLowerCase(), tool.toLowerCase());
}

/** With these, text that starts as allowed can go on to another command or folder. */
const ESCAPES = /[;&|`$<>(){}\r\n]|\.\./;

/** A pattern is held against the call's only argument. With more arguments it could not vouch for the rest. */
export function allowsCall(entry: string, call: { tool: string; input: Json }): boolean {
  if (!namesTool(entry, call.tool)) return false;
  const { pattern } = parseEntry(entry);
  if (pattern === undefined) return true;
  const [argument, ...others] = Object.values(call.input ?? {}) as Json[];
  if (typeof argument !== 'string' || others.length > 0) return false;
  if (argument === pattern) return true;
  if (ESCAPES.test(argument)) return false;
  // `git:*` is the older way to write "git, with any arguments".
  return pattern.endsWith(':*') ? matches(`${pattern.slice(0, -2)} *`, `${argument} `) : matches(pattern, argument);
}
