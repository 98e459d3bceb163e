import { exec } from 'node:child_process';
import { resolve } from 'node:path';
import { parseEnv, promisify } from 'node:util';
import { Failure } from '../failure.ts';
import type { McpOAuthOptions, McpRemoteServer, McpStdioServer } from '../options.ts';
import { defined, isObject, own, type Fields } from '../util.ts';
import { field } from './document.ts';
import { toolsExcluded, toolsIncluded } from './restrictions.ts';
import { EntryProblem, expand, expandHome, readNamedFile, variable, type Surroundings } from './variables.ts';

type Table = Record<string, string>;

const TYPES: Table = {
  stdio: 'stdio',
  local: 'stdio',
  http: 'http',
  streamablehttp: 'http',
  remote: 'http',
  sse: 'sse',
};
const HELPER_TIMEOUT_MS = 10_000;

/** Numbers and booleans are taken as text, since people leave the quotes off. */
async function text(value: unknown, what: string, around: Surroundings): Promise<string> {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value !== 'string') throw new EntryProblem(`${what} must be text`);
  return expand(value, around);
}

async function optionalText(entry: Fields, names: string[], around: Surroundings): Promise<string | undefined> {
  const value = field(entry, ...names);
  return value === undefined || value === '' ? undefined : (await text(value, names[0]!, around)).trim();
}

async function list(value: unknown, what: string, around: Surroundings): Promise<string[] | undefined> {
  if (value === undefined) return undefined;
  if (!Array.isArray(value)) throw new EntryProblem(`${what} must be a list`);
  const items: string[] = [];
  for (const item of value) items.push(await text(item, `each of ${what}`, around));
  return items;
}

async function table(value: unknown, what: string, around: Surroundings): Promise<Table> {
  if (value === undefined) return {};
  if (!isObject(value)) throw new EntryProblem(`${what} must be an object of names and values`);
  const entries: [string, string][] = [];
  for (const [name, item] of Object.entries(value))
    if (item != null) entries.push([name, await text(item, `${what}.${name}`, around)]);
  return Object.fromEntries(entries);
}

function flag(entry: Fields, name: string): boolean | undefined {
  const value = field(entry, name);
  if (value === undefined) return undefined;
  const word = typeof value === 'object' ? '' : `${value as string}`.trim().toLowerCase();
  if (word !== 'true' && word !== 'false') throw new EntryProblem(`${name} must be true or false`);
  return word === 'true';
}

function duration(entry: Fields, name: string, unitMs: number): number | undefined {
  const value = field(entry, name);
  if (value === undefined) return undefined;
  if (typeof value === 'object' || !(Number(value) > 0)) throw new EntryProblem(`${name} must be a number above 0`);
  return Number(value) * unitMs;
}

/** Codex passes over a variable that is not set. */
function ifSet(key: string, name: string, { env }: Surroundings): [string, string][] {
  const value = own(env, name);
  return value === undefined ? [] : [[key, value]];
}

/** Codex also takes `{ name, source }` in place of a name. */
function variableNames(given: unknown): unknown {
  return Array.isArray(given) ? given.map((each: unknown) => (isObject(each) ? each.name : each)) : given;
}

export function isSwitchedOff(entry: Fields): boolean {
  return flag(entry, 'enabled') === false || flag(entry, 'disabled') === true;
}

async function localServer(outer: Fields, around: Surroundings): Promise<McpStdioServer> {
  if (flag(outer, 'sandboxEnabled')) throw new EntryProblem('it asks for a sandbox, which this host does not have');
  const given = field(outer, 'command');
  // Older Zed files nest the settings, and opencode gives the program and its arguments as one list.
  const entry = isObject(given) ? { ...outer, ...given } : outer;
  const words = Array.isArray(given) ? given : [isObject(given) ? field(given, 'path') : given];
  const [command] = words[0] === undefined ? [] : (await list(words.slice(0, 1), 'command', around))!;
  if (!command?.trim()) throw new EntryProblem('it has no command');
  const envFile = await optionalText(entry, ['envFile'], around);
  const fromFile = envFile ? (parseEnv(await readNamedFile(envFile, around.workspaceFolder)) as Table) : {};
  const written = field(entry, 'env', 'environment');
  const withOwn = { ...around, ownVariables: Object.keys({ ...fromFile, ...(isObject(written) && written) }) };
  const leading = (await list(words.slice(1), 'command', withOwn))!;
  const args = [...leading, ...((await list(field(entry, 'args'), 'args', withOwn)) ?? [])];
  const passed = (await list(variableNames(field(entry, 'env_vars')), 'env_vars', around)) ?? [];
  const env = {
    ...fromFile,
    ...Object.fromEntries(passed.flatMap((name) => ifSet(name, name, around))),
    ...(await table(written, 'env', around)),
  };
  const cwd = resolve(around.workspaceFolder, expandHome((await optionalText(entry, ['cwd'], around)) ?? '.'));
  return { command: expandHome(command.trim()), args, env, ...(cwd !== process.cwd() && { cwd }) };
}

async function oauthOf(entry: Fields, around: Surroundings): Promise<McpOAuthOptions | false | undefined> {
  const given = field(entry, 'oauth', 'auth') ?? {};
  if (given === false || (isObject(given) && flag(given, 'enabled') === false)) return false;
  if (!isObject(given)) return undefined;
  const scopes = field(given, 'scopes', 'scope') ?? field(entry, 'scopes');
  const port = await optionalText(given, ['callbackPort'], around);
  const oauth = defined({
    clientId: await optionalText(given, ['clientId'], around),
    clientSecret: await optionalText(given, ['clientSecret'], around),
    scopes: await list(typeof scopes === 'string' ? scopes.split(' ').filter(Boolean) : scopes, 'scopes', around),
    callbackUrl: (await optionalText(given, ['redirectUri'], around)) ?? (port && `http://localhost:${port}/callback`),
  });
  return Object.keys(oauth).length > 0 ? oauth : undefined;
}

/** Claude Code's `headersHelper`: a shell command that prints headers as JSON. It runs on connecting, not on reading. */
async function helperHeaders(command: string, cwd: string): Promise<Table> {
  try {
    const { stdout } = await promisify(exec)(command, { cwd, timeout: HELPER_TIMEOUT_MS });
    return JSON.parse(stdout) as Table;
  } catch {
    // Its output may hold credentials.
    throw new Failure('refused', 'unavailable', 'its headersHelper failed, or did not print JSON');
  }
}

async function remoteServer(entry: Fields, type: string | undefined, around: Surroundings): Promise<McpRemoteServer> {
  const url = await optionalText(entry, ['httpUrl', 'url', 'serverUrl'], around);
  if (!url) throw new EntryProblem('it has no url');
  const named = await table(field(entry, 'env_http_headers'), 'env_http_headers', around);
  const bearer = await optionalText(entry, ['bearer_token_env_var'], around);
  const headers = {
    ...(await table(field(entry, 'headers', 'http_headers'), 'headers', around)),
    ...Object.fromEntries(Object.entries(named).flatMap(([header, name]) => ifSet(header, name, around))),
    ...(bearer && { Authorization: `Bearer ${variable(around, bearer)}` }),
  };
  const helper = field(entry, 'headersHelper');
  return defined({
    url,
    headers:
      typeof helper === 'string'
        ? async () => ({ ...headers, ...(await helperHeaders(helper, around.workspaceFolder)) })
        : headers,
    // `http` is left open, as the editors fall back to SSE too.
    transport: type === 'sse' ? type : undefined,
    oauth: await oauthOf(entry, around),
  });
}

/** Reads the keys of every product at once: none of them gives another's key a different meaning. */
export async function readEntry(entry: Fields, around: Surroundings): Promise<McpStdioServer | McpRemoteServer> {
  const spelled = await optionalText(entry, ['type', 'transport', 'transportType'], around);
  const type = spelled && own(TYPES, spelled.toLowerCase().replace(/[_ -]/g, ''));
  if (spelled && !type) throw new EntryProblem(`the type ${JSON.stringify(spelled)} is not one of stdio, http and sse`);
  const [hasCommand, hasUrl] = [Boolean(field(entry, 'command')), Boolean(field(entry, 'httpUrl', 'url', 'serverUrl'))];
  if (!type && hasCommand === hasUrl) {
    throw new EntryProblem(
      hasUrl ? 'it has both a command and a url; remove one, or give a type' : 'it has neither a command nor a url',
    );
  }
  const server = (type ? type === 'stdio' : hasCommand)
    ? await localServer(entry, around)
    : await remoteServer(entry, type, around);
  // Cline and Roo give `timeout` in seconds, where the others give milliseconds. Nobody means under a second.
  const given = duration(entry, 'timeout', 1);
  const timeout = given && given < 1000 ? given * 1000 : given;
  const limits = defined({
    connectTimeoutMs:
      duration(entry, 'startup_timeout_sec', 1000) ?? duration(entry, 'startup_timeout_ms', 1) ?? timeout,
    callTimeoutMs: duration(entry, 'tool_timeout_sec', 1000) ?? timeout,
  });
  return defined({
    ...server,
    enabled: isSwitchedOff(entry) ? false : undefined,
    policy: flag(entry, 'trust') ? ('allow' as const) : undefined,
    includeTools: await list(toolsIncluded(entry), 'the tools to include', around),
    excludeTools: await list(toolsExcluded(entry), 'the tools to exclude', around),
    limits: Object.keys(limits).length > 0 ? limits : undefined,
  });
}
