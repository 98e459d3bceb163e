import { FerruleError } from '@ferrule/core';
import { resolveLimits } from './limits.ts';
import type {
  McpHostOptions,
  McpOAuthOptions,
  McpSamplingOptions,
  ServerConfig,
  McpSignInOptions,
  McpInProcessServer,
  McpRemoteServer,
  McpStdioServer,
} from './options.ts';
import { socketOf } from './transport/socket.ts';
import { isObject, isWebUrl, messageOf, own } from './util.ts';

/** Every option by name, with its few values where it has few. */
type Known<Options> = Record<keyof Options, unknown[] | typeof ANY>;

const ANY = 'any';
const FLAG = [true, false];
const START = ['eager', 'lazy'];
const HOST: Known<McpHostOptions> = {
  servers: ANY,
  policy: ANY,
  rememberApprovals: FLAG,
  store: ANY,
  start: START,
  resourceTools: FLAG,
  sampling: ANY,
  roots: ANY,
  logLevel: ANY,
  oauth: ANY,
  clientInfo: ANY,
  onEvent: ANY,
  onMessage: ANY,
  limits: ANY,
  logger: ANY,
  fetch: ANY,
  signal: ANY,
};
const SAMPLING: Known<McpSamplingOptions> = { model: ANY, maxOutputTokens: ANY, approval: FLAG };
const SIGN_IN: Known<McpSignInOptions> = { callbackUrl: ANY, redirectUrl: ANY, clientMetadataUrl: ANY };
const OAUTH: Known<McpOAuthOptions> = {
  ...SIGN_IN,
  grant: ['authorization-code', 'client-credentials'],
  clientId: ANY,
  clientSecret: ANY,
  privateKey: ANY,
  assertion: ANY,
  dpop: FLAG,
  issuer: ANY,
  scopes: ANY,
};
const SERVER: Known<McpStdioServer & McpRemoteServer & McpInProcessServer> = {
  enabled: FLAG,
  trusted: FLAG,
  shared: FLAG,
  start: START,
  era: ['modern', 'legacy'],
  policy: ['allow', 'ask', 'deny'],
  includeTools: ANY,
  excludeTools: ANY,
  limits: ANY,
  command: ANY,
  args: ANY,
  env: ANY,
  cwd: ANY,
  url: ANY,
  headers: ANY,
  transport: ['http', 'sse'],
  oauth: ANY,
  server: ANY,
};

/** A misspelt name may be a policy or a filter, and the text "false" would count as true. */
function optionProblem(settings: unknown, known: Known<Record<string, unknown>>, prefix = ''): string | undefined {
  for (const [name, value] of Object.entries(isObject(settings) ? settings : {})) {
    const choices = own(known, name);
    if (value === undefined || choices === ANY) continue;
    if (!choices) return `there is no option \`${prefix}${name}\``;
    if (!choices.includes(value)) return `${prefix}${name} must be ${choices.join(' or ')}`;
  }
  return undefined;
}

export function checkHostOptions(options: McpHostOptions): void {
  if (!isObject(options?.servers)) {
    throw new FerruleError('invalid-option', 'createMcpHost needs `servers`: an object of names and their settings.');
  }
  // So that the result of readMcpConfig can be passed whole.
  const problem =
    optionProblem(options, { ...HOST, diagnostics: ANY }) ??
    optionProblem(options.sampling, SAMPLING, 'sampling.') ??
    optionProblem(options.oauth, SIGN_IN, 'oauth.');
  if (problem) throw new FerruleError('invalid-option', `createMcpHost: ${problem}.`);
  if (options.sampling && typeof options.sampling.model?.generate !== 'function') {
    throw new FerruleError('invalid-option', '`sampling` needs a model.');
  }
  const { maxOutputTokens = 1 } = options.sampling ?? {};
  if (!Number.isSafeInteger(maxOutputTokens) || maxOutputTokens < 1)
    throw new FerruleError('invalid-option', '`sampling.maxOutputTokens` must be a whole number above 0.');
}

/** Names the header and never its value, which the errors of `Headers` would quote. */
export function headerProblem(headers: Record<string, string>): string | undefined {
  if (!isObject(headers) || headers instanceof Headers || headers instanceof Map)
    return 'headers must be a plain object of names and texts, or a function that gives one';
  const bad = Object.entries(headers).find(
    ([name, value]) =>
      !/^[\w!#$%&'*+.^`|~-]+$/.test(name) || typeof value !== 'string' || /[^\t -~\x80-\xff]/.test(value.trim()),
  );
  return bad && `the header ${JSON.stringify(bad[0])} has a character or value that HTTP does not allow`;
}

/** Why an entry cannot be used. That costs only its own server. */
export function configProblem(config: ServerConfig): string | undefined {
  if (!isObject(config)) return 'its settings must be an object';
  if (['command', 'url', 'server'].filter((key) => key in config).length !== 1) {
    return 'it needs exactly one of command, url and server';
  }
  const wrong = optionProblem(config, SERVER) ?? optionProblem(config.oauth, OAUTH, 'oauth.');
  if (wrong) return wrong;
  const isNames = (list: unknown): boolean => Array.isArray(list) && list.every((name) => typeof name === 'string');
  if (![config.includeTools ?? [], config.excludeTools ?? []].every(isNames))
    return 'tool filters must be lists of names';
  try {
    resolveLimits(config.limits);
  } catch (error) {
    return messageOf(error);
  }
  if (typeof config.command === 'string' && config.command) return commandProblem(config as McpStdioServer);
  if ('server' in config)
    return config.server ? undefined : 'server must be an MCP server, or a function that makes one';
  return 'url' in config ? addressProblem(config as McpRemoteServer) : 'command must be the name or path of a program';
}

/** Names the variable and never its value, which may be a secret. */
export function envProblem(env: unknown): string | undefined {
  if (!isObject(env)) return 'env must be an object of names and texts, or a function that gives one';
  const isFit = (value: unknown): boolean =>
    typeof value === 'string' ? !value.includes('\0') : typeof value !== 'function' && Object(value) !== value;
  const bad = Object.entries(env).find(([, value]) => !isFit(value));
  return bad && `env.${bad[0]} must be text with no NUL character`;
}

function commandProblem({ command, args, env, cwd }: McpStdioServer): string | undefined {
  const wrongEnv = typeof env === 'function' ? undefined : envProblem(env ?? {});
  if (wrongEnv) return wrongEnv;
  if (cwd && typeof cwd !== 'string' && !((cwd as unknown) instanceof URL)) return 'cwd must be the path of a folder';
  const words = [command, args ?? []].flat();
  const fit = Array.isArray(args ?? []) && words.every((word) => typeof word !== 'string' || !word.includes('\0'));
  return fit ? undefined : 'args must be a list, and no value may hold a NUL character';
}

function addressProblem(config: McpRemoteServer): string | undefined {
  const url = socketOf(config.url)?.url ?? config.url;
  if (!isWebUrl(url)) return 'url must start with http://, https://, unix:/// or pipe:///';
  const { username, password } = new URL(url);
  if (username || password) return 'url must not hold a user name or password; use an Authorization header';
  const { assertion, grant } = config.oauth || {};
  if (assertion !== undefined && (typeof assertion !== 'function' || grant))
    return 'oauth.assertion must be a function, and takes the place of oauth.grant';
  return typeof config.headers === 'function' ? undefined : headerProblem(config.headers ?? {});
}
