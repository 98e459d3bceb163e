// Switches that stand outside a server's entry. They count across the files that are read together, as a product
// merges its own.
import { cleanName, matches, patternsAfter } from '../tools/filter.ts';
import { isObject, type Fields } from '../util.ts';
import { field } from './document.ts';

/** A server, and what its file is taken for. */
export interface Subject {
  name: string;
  workspaceFolder: string;
  product: 'gemini' | 'opencode' | 'other';
}

function at(root: unknown, ...path: string[]): unknown {
  return path.reduce((value, key) => (isObject(value) ? field(value, key) : undefined), root);
}

function texts(...lists: unknown[]): string[] {
  return lists.flat().flatMap((item) => (typeof item === 'string' ? [item.trim()] : []));
}

const word = (value: unknown): unknown => (typeof value === 'string' ? value.trim().toLowerCase() : value);

function geminiAllowed(root: Fields): unknown {
  return at(root, 'mcp', 'allowed') ?? at(root, 'allowMCPServers');
}

/** A list that also goes by command or address cannot be judged by name. */
function claudeAllowed(root: Fields): unknown {
  const list = at(root, 'allowedMcpServers');
  const names = Array.isArray(list) ? list.map((entry) => at(entry, 'serverName')) : undefined;
  return names?.includes(undefined) ? undefined : names;
}

function serversOff(root: Fields, workspaceFolder: string): string[] {
  const projects = at(root, 'projects');
  const claude = [root, isObject(projects) ? projects[workspaceFolder] : undefined];
  return texts(
    at(root, 'mcp', 'excluded'),
    at(root, 'excludeMCPServers'),
    [at(root, 'deniedMcpServers')].flat().map((entry) => at(entry, 'serverName')),
    ...claude.flatMap((part) => [at(part, 'disabledMcpServers'), at(part, 'disabledMcpjsonServers')]),
  );
}

export function isServerOff(roots: Fields[], { name, workspaceFolder, product }: Subject): boolean {
  const allowed = [...(product === 'gemini' ? roots.map(geminiAllowed) : []), ...roots.map(claudeAllowed)].findLast(
    Array.isArray,
  );
  if (allowed && !texts(allowed).includes(name)) return true;
  return roots.some((root) => serversOff(root, workspaceFolder).includes(name));
}

/** opencode's `tools` and `permission`: patterns of `server_tool`, of which the last that matches counts. */
function opencodeRules(root: Fields): [pattern: string, off: boolean][] {
  const permission = at(root, 'permission');
  const tables = [at(root, 'tools'), typeof permission === 'string' ? { '*': permission } : permission];
  return tables.flatMap((table) =>
    Object.entries(isObject(table) ? table : {}).flatMap(([pattern, value]): [string, boolean][] => {
      const rule = word(isObject(value) ? value['*'] : value);
      return rule === undefined ? [] : [[pattern, rule === false || rule === 'false' || rule === 'deny']];
    }),
  );
}

const claudeDenied = (root: Fields): string[] =>
  texts(at(root, 'permissions', 'deny')).filter((rule) => rule.startsWith('mcp__'));

const geminiExcluded = (root: Fields): string[] => texts(at(root, 'tools', 'exclude'), at(root, 'excludeTools'));

/** The rules that concern one server, as its `excludeTools`. */
export function toolsOff(roots: Fields[], { name, product }: Subject): string[] {
  const server = cleanName(name);
  const rules: string[] = [];
  for (const [pattern, off] of product === 'opencode' ? roots.flatMap(opencodeRules) : []) {
    if (off || rules.length > 0)
      rules.push(...patternsAfter(pattern, `${server}_`).map((rest) => (off ? rest : `!${rest}`)));
  }
  for (const rule of product === 'gemini' ? roots.flatMap(geminiExcluded) : []) {
    const qualified = [`${server}__`, `mcp_${server}_`].flatMap((prefix) => patternsAfter(rule, prefix));
    rules.push(...(qualified.length > 0 ? qualified : [rule]));
  }
  for (const rule of roots.flatMap(claudeDenied))
    rules.push(...(matches(rule, `mcp__${server}`) ? ['*'] : patternsAfter(rule, `mcp__${server}__`)));
  return rules.filter(Boolean);
}

/** Whether a file with no servers was worth naming. */
export function hasSwitches(root: Fields, workspaceFolder: string): boolean {
  const found = [serversOff(root, workspaceFolder), opencodeRules(root), geminiExcluded(root)];
  return (
    Boolean(geminiAllowed(root) ?? claudeAllowed(root) ?? at(root, 'permissions')) ||
    found.some((rules) => rules.length > 0)
  );
}
