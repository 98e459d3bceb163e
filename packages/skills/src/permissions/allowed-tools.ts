import type { Json } from '@ferrule/core';

/** Takes a list, or a string split by commas or spaces, and never splits inside brackets. */
export function splitToolList(value: Json | undefined): string[] {
  if (Array.isArray(value)) {
    // YAML parts `[Bash(a, b)]` at the comma, so the items are joined again unless a bracket never closes.
    const joined = value.filter((item) => typeof item === 'string').join(', ');
    const isWhole =
      value.every((item) => typeof item === 'string') && joined.split('(').length === joined.split(')').length;
    return isWhole ? splitToolList(joined) : value.flatMap(splitToolList);
  }
  if (typeof value !== 'string') return [];
  const entries = [''];
  let depth = 0;
  for (const character of value.trim().replace(/^\[(.*)\]$/s, '$1')) {
    // Read as two entries, `Bash (git:*)` would permit every command.
    if (character === '(' && depth++ === 0) while (entries.length > 1 && entries.at(-1) === '') entries.pop();
    if (character === ')') depth = Math.max(0, depth - 1);
    if (depth === 0 && /[\s,"']/.test(character)) entries.push('');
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

/** Claude Code writes `mcp__server__tool`, or `mcp__server` for all, where `@ferrule/mcp-host` says `server__tool`. */
export function namesTool(entry: string, tool: string): boolean {
  const name = parseEntry(entry).name.toLowerCase();
  const ofServer = /^mcp__(.+)/.exec(name)?.[1];
  const given = tool.toLowerCase();
  if (matches(name, given)) return true;
  if (!ofServer) return false;
  const pattern = ofServer.includes('__') ? ofServer : `${ofServer}__*`;
  // The host adds a hash to a name that it had to clean.
  return matches(pattern, given) || matches(pattern, given.replace(/_[\da-f]{8}$/, ''));
}

/** With these, text that starts as allowed goes on to another command or folder. */
const ESCAPES = /[;&|`$<>\r\n]|(^|[\s/\\="'])\.\.($|[\s/\\"'])/;
/** With these it can in some shells, but they are also common in plain arguments. */
const MAY_ESCAPE = /[(){}]|\.\./;

export type Fit = 'covered' | 'doubtful' | 'outside';

/** An address is no command, so it may hold `&`. It is compared as it will be fetched, with any `..` resolved. */
function coversAddress(pattern: string, text: Json): boolean {
  const url = typeof text === 'string' ? URL.parse(text) : null;
  if (!url || !/^https?:$/.test(url.protocol)) return false;
  if (pattern.startsWith('domain:')) return matches(pattern.slice('domain:'.length).trim().toLowerCase(), url.hostname);
  // Apart, so that a star in the host cannot reach into the path.
  const [, origin = '', rest = ''] = /^(https?:\/\/[^/]*)(.*)$/s.exec(pattern)!;
  return (
    matches(origin.toLowerCase(), url.origin) &&
    (rest ? matches(rest, url.pathname + url.search) : origin.endsWith('*'))
  );
}

function fitOfText(pattern: string, text: Json): Fit {
  if (text === pattern) return 'covered';
  if (/^(domain:|https?:\/\/)/.test(pattern)) return coversAddress(pattern, text) ? 'covered' : 'outside';
  if (typeof text !== 'string' || ESCAPES.test(text)) return 'outside';
  // `git:*` is the older way to write "git, with any arguments".
  const fits = pattern.endsWith(':*') ? matches(`${pattern.slice(0, -2)} *`, `${text} `) : matches(pattern, text);
  if (!fits) return 'outside';
  return MAY_ESCAPE.test(text) ? 'doubtful' : 'covered';
}

function argumentsOf(input: Json): Json[] {
  return typeof input === 'object' ? Object.values(input ?? {}) : [input];
}

/** A pattern covers a call's only argument. With more arguments it cannot vouch for the rest. */
export function fitOf(entry: string, call: { tool: string; input: Json }): Fit {
  if (!namesTool(entry, call.tool)) return 'outside';
  const { pattern } = parseEntry(entry);
  if (pattern === undefined || pattern === '*') return 'covered';
  const fits = argumentsOf(call.input).map((value) => fitOfText(pattern, value));
  if (fits.length === 1) return fits[0]!;
  return fits.every((fit) => fit === 'outside') ? 'outside' : 'doubtful';
}

export function allowsCall(entry: string, call: { tool: string; input: Json }): boolean {
  return fitOf(entry, call) === 'covered';
}
