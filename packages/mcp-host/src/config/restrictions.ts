// The keys by which an entry limits its server's tools. Each is honoured, or reported.
import { isObject, type Fields } from '../util.ts';
import { field, keyIn } from './document.ts';

const INCLUDING = ['includeTools', 'enabledTools', 'allowedTools'];
const EXCLUDING = ['excludeTools', 'disabledTools', 'disallowedTools', 'deniedTools', 'blockedTools'];
/** These name tools too, but lift an approval or set a time. */
const HARMLESS = ['tools', 'toolTimeoutSec', 'alwaysAllow', 'autoApprove', 'sandboxEnabled'];
const LIKE_A_RESTRICTION = /tool|allow|deny|denied|block|(in|ex)clude|filter|permission|read[_-]?only/i;

/** Copilot's `tools` is a list of names, where `*` means all. Other products put descriptions there. */
export function isToolFilter(tools: unknown): boolean {
  return typeof tools === 'string' || (Array.isArray(tools) && tools.every((name) => typeof name === 'string'));
}

function listsOf(entry: Fields, names: string[]): unknown[] {
  return names.map((name) => field(entry, name)).filter((list) => list !== undefined);
}

/** The tools that a map such as `tools: { write: false }` switches off. */
export function toolsSwitchedOff(tools: unknown): string[] {
  const isOff = (setting: unknown): boolean => (isObject(setting) ? setting.enabled : setting) === false;
  return Object.entries(isObject(tools) ? tools : {}).flatMap(([name, setting]) => (isOff(setting) ? [name] : []));
}

export function toolsIncluded(entry: Fields): unknown {
  const tools = field(entry, 'tools');
  return field(entry, ...INCLUDING) ?? (isToolFilter(tools) ? [tools].flat() : undefined);
}

export function toolsExcluded(entry: Fields): unknown {
  const lists = listsOf(entry, EXCLUDING);
  const switchedOff = toolsSwitchedOff(field(entry, 'tools'));
  if (lists.length + switchedOff.length === 0) return undefined;
  return lists.find((list) => !Array.isArray(list)) ?? [...lists.flat(), ...switchedOff];
}

/** Keys that are not read, but whose names suggest that they keep tools from the model. */
export function unreadRestrictions(entry: Fields): string[] {
  const isKnown = (key: string): boolean =>
    keyIn({ [key]: true }, ...INCLUDING, ...EXCLUDING, ...HARMLESS) !== undefined;
  return Object.keys(entry).filter((key) => LIKE_A_RESTRICTION.test(key) && /^\w/.test(key) && !isKnown(key));
}
