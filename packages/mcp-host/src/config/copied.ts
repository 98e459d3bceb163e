// A server's entry that was copied into code from an editor's file, and so has that editor's keys beside ours.
import type { ServerConfig } from '../options.ts';
import { configProblem } from '../check-options.ts';
import { defined, isObject, type Fields } from '../util.ts';
import { readEntry } from './entry.ts';
import { isToolFilter, toolsSwitchedOff } from './restrictions.ts';
import { EntryProblem, type Surroundings } from './variables.ts';

/** Labels, and rules that skip approval: a slip for `trusted` must not switch approval off. */
const PASSED_OVER =
  /^(name|title|description|icon|version|gallery|source|settings|dev|tools|required|watchPaths|trust|autoApprove|alwaysAllow|notes?|[_$]?comments?|(\/\/|#).*)$/;
const OF_EDITORS = new Set(
  `type transportType disabled timeout startup_timeout_sec startup_timeout_ms tool_timeout_sec
  disabledTools disabled_tools enabled_tools allowedTools allowed_tools disallowedTools deniedTools blockedTools
  environment env_vars envFile sandboxEnabled
  httpUrl serverUrl http_headers env_http_headers bearer_token_env_var headersHelper auth scopes`.split(/\s+/),
);
const OF_EDITORS_OAUTH = new Set(['enabled', 'scope', 'callbackPort', 'redirectUri']);
/** Ours too, but the editors write them in more ways. */
const REWRITTEN = new Set(['command', 'args', 'env', 'cwd', 'url', 'headers', 'transport', 'oauth', 'enabled']);

function without(fields: unknown, isOut: (key: string) => boolean): Fields {
  return Object.fromEntries(Object.entries(isObject(fields) ? defined(fields) : {}).filter(([key]) => !isOut(key)));
}

function isCopied(entry: Fields): boolean {
  const { command, transport = 'http', oauth } = entry;
  if (typeof command === 'object' || (transport !== 'http' && transport !== 'sse')) return true;
  const oauthKeys = Object.keys(isObject(oauth) ? oauth : {});
  return Object.keys(entry).some((key) => OF_EDITORS.has(key)) || oauthKeys.some((key) => OF_EDITORS_OAUTH.has(key));
}

/** What `readEntry` does not know stays, to be used or refused by name. */
async function rewrite(entry: Fields): Promise<Fields> {
  const around: Surroundings = {
    file: '',
    workspaceFolder: process.cwd(),
    dialect: 'literal',
    env: process.env,
    input: async () => undefined,
  };
  const ofScope = ['headers', 'env'].filter((key) => typeof entry[key] === 'function');
  const read = await readEntry(
    without(entry, (key) => ofScope.includes(key)),
    around,
  );
  const oauth = 'oauth' in read ? read.oauth : undefined;
  const ownOAuth = without(entry.oauth, (key) => OF_EDITORS_OAUTH.has(key));
  return {
    ...without(entry, (key) => OF_EDITORS.has(key) || REWRITTEN.has(key)),
    ...read,
    ...without(entry, (key) => !ofScope.includes(key)),
    ...(oauth !== false && Object.keys(ownOAuth).length > 0 && { oauth: { ...ownOAuth, ...oauth } }),
    ...(isObject(entry.limits) && { limits: { ...read.limits, ...entry.limits } }),
  };
}

export interface PreparedServer {
  /** In the host's own terms. */
  config: ServerConfig;
  /** Why it cannot be used. */
  problem?: string;
}

export async function prepareServer(given: ServerConfig): Promise<PreparedServer> {
  if (!isObject(given)) return { config: given, problem: configProblem(given) };
  const entry = without(given, (key) => PASSED_OVER.test(key));
  const { tools } = given as Fields;
  if (isToolFilter(tools)) entry.includeTools ??= [tools].flat();
  const switchedOff = toolsSwitchedOff(tools);
  if (switchedOff.length > 0) entry.excludeTools = [entry.excludeTools ?? [], switchedOff].flat();
  try {
    const config = (!('server' in entry) && isCopied(entry) ? await rewrite(entry) : entry) as unknown as ServerConfig;
    return { config, problem: configProblem(config) };
  } catch (error) {
    if (!(error instanceof EntryProblem)) throw error;
    return { config: { ...given, ...(entry.disabled === true && { enabled: false }) }, problem: error.message };
  }
}
