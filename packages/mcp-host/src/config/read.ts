import { homedir } from 'node:os';
import { basename, dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { McpRemoteServer, McpStdioServer } from '../options.ts';
import { configProblem } from '../check-options.ts';
import { defined, isObject, own, type Fields } from '../util.ts';
import { field, keyIn, readDocument, type Document } from './document.ts';
import { isSwitchedOff, readEntry } from './entry.ts';
import { unreadRestrictions } from './restrictions.ts';
import { hasSwitches, isServerOff, toolsOff, type Subject } from './switches.ts';
import { EntryProblem, expandHome, type Surroundings } from './variables.ts';

/** A value that a VS Code file wants a person to give. */
export interface McpConfigInput {
  id: string;
  description?: string;
  /** It is a secret, so hide it while it is typed. */
  password?: boolean;
  default?: string;
  options?: string[];
}

export interface McpConfigOptions {
  /** Where variables are looked up; `process.env` when left out. */
  env?: Record<string, string | undefined>;
  /** For `${input:id}`. A function is asked once for each input that a server in use refers to. */
  inputs?: Record<string, string> | ((input: McpConfigInput) => string | undefined | Promise<string | undefined>);
  /** Where local servers run. Left out, it is the project that the file belongs to, or else the current folder. */
  workspaceFolder?: string;
}

export interface McpConfig {
  /** The servers by name, ready for `createMcpHost`. */
  servers: Record<string, McpStdioServer | McpRemoteServer>;
  /** What was skipped or not understood, and where. */
  diagnostics: { file: string; line?: number; server?: string; message: string }[];
}

function projectOf(file: string): string {
  const folder = dirname(file);
  const inToolFolder = /^\.(vscode|cursor|gemini|codex|zed|roo)$/i.test(basename(folder));
  const project = inToolFolder
    ? dirname(folder)
    : /^(\.?mcp\.json|opencode\.jsonc?)$/i.test(basename(file))
      ? folder
      : undefined;
  const personal = inToolFolder ? project === homedir() : /^(opencode|User)$/.test(basename(folder));
  return project && !personal ? project : process.cwd();
}

/** The paths of the objects that hold servers. Later ones win. */
function sectionsOf(root: Fields, workspaceFolder: string, isGemini: boolean): string[][] {
  const at = (path: string[]): unknown =>
    path.reduce<unknown>((value, key) => (isObject(value) ? value[key] : undefined), root);
  const under = (path: string[], ...names: string[]): string[][] => {
    const parent = at(path);
    return isObject(parent) ? names.flatMap((name) => keyIn(parent, name) ?? []).map((key) => [...path, key]) : [];
  };
  // `mcp` holds the servers in opencode, `servers` in VS Code's settings, and only options in Gemini CLI.
  const mcp = under([], 'mcp').flatMap((path) => {
    const nested = under(path, 'servers');
    return nested.length > 0 || isGemini || keyIn(root, 'mcpServers') ? nested : [path];
  });
  const project = under([], 'projects').flatMap((path) => under([...path, workspaceFolder], 'mcpServers'));
  const named = [...under([], 'mcpServers', 'servers', 'context_servers'), ...mcp, ...project];
  return named.length === 0 && isBareList(root) ? [[]] : named;
}

/** A Claude plugin's file has its servers at the top level. A settings file has other things beside any command. */
function isBareList(root: Fields): boolean {
  const entries = Object.entries(root).filter(([name]) => !/^(\/\/|#|[_$])/.test(name));
  const isServer = (entry: unknown): boolean => isObject(entry) && keyIn(entry, 'command', 'url') !== undefined;
  const isStatusLine = (entry: unknown): boolean => isObject(entry) && field(entry, 'type') === 'command';
  return (
    entries.some(([, entry]) => isServer(entry)) &&
    entries.every(([, entry]) => isObject(entry) && !isStatusLine(entry))
  );
}

function inputsOf(root: Fields, given: McpConfigOptions['inputs'] = {}): Surroundings['input'] {
  const mcp = field(root, 'mcp');
  const declared = [field(root, 'inputs') ?? (isObject(mcp) ? field(mcp, 'inputs') : [])].flat().filter(isObject);
  const answers = new Map<string, string | undefined>();
  const asText = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
  return async (id) => {
    if (answers.has(id)) return answers.get(id);
    const found = declared.find((input) => field(input, 'id') === id) ?? {};
    const options = field(found, 'options');
    const input = defined({
      id,
      description: asText(field(found, 'description')),
      password: field(found, 'password') === true || undefined,
      default: asText(field(found, 'default')),
      options: Array.isArray(options)
        ? options.flatMap((option) => asText(isObject(option) ? option.value : option) ?? [])
        : undefined,
    });
    answers.set(id, (typeof given === 'function' ? await given(input) : own(given, id)) ?? input.default);
    return answers.get(id);
  };
}

type Server = McpConfig['servers'][string];

/** An entry, with what is needed to read it. */
interface Written {
  subject: Subject;
  entry: unknown;
  around: Surroundings;
}

/** In opencode and Codex, a project's file may only switch a server of the user's own file on or off. */
function over(earlier: Written | undefined, later: Written): Written {
  const { entry } = later;
  const onlySwitches = isObject(entry) && Object.keys(entry).length === 1 && keyIn(entry, 'enabled', 'disabled');
  if (!onlySwitches || !isObject(earlier?.entry)) return later;
  return { ...earlier, entry: { ...earlier.entry, enabled: !isSwitchedOff(entry), disabled: false } };
}

async function readServer({ subject, entry, around }: Written, roots: Fields[]): Promise<Server | undefined> {
  if (!isObject(entry)) throw new EntryProblem('its settings must be an object');
  if (isSwitchedOff(entry) || isServerOff(roots, subject)) {
    // Nobody is asked for its inputs, or told of its faults.
    const server = await readEntry(entry, { ...around, input: async () => undefined }).catch(() => undefined);
    return server && { ...server, enabled: false };
  }
  const server = await readEntry(entry, around);
  const problem = configProblem(server);
  if (problem) throw new EntryProblem(problem);
  const excludeTools = [...toolsOff(roots, subject), ...(server.excludeTools ?? [])];
  return { ...server, ...(excludeTools.length > 0 && { excludeTools }) };
}

function noticesAbout(name: string, entry: Fields, server: Server | undefined): string[] {
  if (!server || server.enabled === false) return [];
  return unreadRestrictions(entry).map(
    (key) => `The key "${key}" of the server "${name}" has no effect. Use includeTools or excludeTools.`,
  );
}

/** Whose file it is, as far as its keys tell. */
function productOf(root: Fields, section: string[]): 'gemini' | 'opencode' | 'other' {
  const mcpKey = keyIn(root, 'mcp');
  if (mcpKey && keyIn(root, 'mcpServers')) return 'gemini';
  return section.length === 1 && section[0] === mcpKey ? 'opencode' : 'other';
}

async function readInto(
  found: Map<string, Written & { server?: Server }>,
  { file, path, document }: { file: string; path: string; document: Document },
  roots: Fields[],
  options: McpConfigOptions,
): Promise<McpConfig['diagnostics']> {
  const { root } = document;
  const workspaceFolder = resolve(options.workspaceFolder ?? projectOf(path));
  const isGemini =
    basename(dirname(path)) === '.gemini' || (/settings\.json$/i.test(path) && keyIn(root, 'mcpServers'));
  const dialect = /\.toml$/i.test(path) ? 'literal' : isGemini ? 'gemini' : 'other';
  const around: Surroundings = {
    file: path,
    workspaceFolder,
    dialect,
    env: options.env ?? process.env,
    input: inputsOf(root, options.inputs),
  };
  const sections = sectionsOf(root, workspaceFolder, Boolean(isGemini));
  if (sections.length === 0 && !hasSwitches(root, workspaceFolder)) {
    return [{ file, message: 'No servers were found under mcpServers, servers, context_servers, mcp or mcp_servers.' }];
  }
  const diagnostics: McpConfig['diagnostics'] = [];
  for (const section of sections) {
    const report = (message: string, server?: string): void =>
      void diagnostics.push(
        defined({
          file,
          line: document.lineOf(server === undefined ? section : [...section, server]),
          server,
          message,
        }),
      );
    const product = isGemini ? 'gemini' : productOf(root, section);
    const entries = section.reduce<unknown>((value, key) => (value as Fields)[key], root);
    if (!isObject(entries)) {
      report(`${section.join('.')} must be an object of names and their settings.`);
      continue;
    }
    for (const name of document.repeated(section))
      report(`The server "${name}" is defined twice; the last is used.`, name);
    for (const [name, entry] of Object.entries(entries)) {
      if (typeof entry === 'string' && /^(\/\/|#|[_$]comment|\$schema)/i.test(name)) continue;
      // An entry that fails must not leave an earlier one of its name to run in its place.
      const earlier = found.get(name);
      found.delete(name);
      try {
        const written = over(earlier, { subject: { name, workspaceFolder, product }, entry, around });
        const server = await readServer(written, roots);
        found.set(name, { ...written, server });
        for (const message of noticesAbout(name, entry as Fields, server)) report(message, name);
      } catch (error) {
        if (!(error instanceof EntryProblem)) throw error;
        report(`The server "${name}" was skipped: ${error.message}.`, name);
      }
    }
  }
  return diagnostics;
}

/**
 * Reads the named files, and those that they name; later ones win. A bad entry costs only its own server, and is named
 * in `diagnostics`. A file that is missing or cannot be parsed rejects.
 *
 * @example
 * const { servers, diagnostics } = await readMcpConfig('.mcp.json');
 * const host = await createMcpHost({ servers });
 */
export async function readMcpConfig(
  path: string | URL | (string | URL)[],
  options: McpConfigOptions = {},
): Promise<McpConfig> {
  const found = new Map<string, Written & { server?: Server }>();
  const diagnostics: McpConfig['diagnostics'] = [];
  const files = [];
  for (const given of [path].flat()) {
    const file = typeof given === 'string' ? given : fileURLToPath(given);
    const full = resolve(expandHome(file));
    files.push({ file, path: full, document: await readDocument(full) });
  }
  const roots = files.map(({ document }) => document.root);
  for (const file of files) diagnostics.push(...(await readInto(found, file, roots, options)));
  const servers = [...found].flatMap(([name, { server }]) => (server ? [[name, server] as const] : []));
  return { servers: Object.fromEntries(servers), diagnostics };
}
