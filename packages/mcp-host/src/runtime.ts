import { FerruleError } from '@ferrule/core';
import { resolveLimits, type Limits } from './limits.ts';
import type { McpHostOptions, McpRoot, McpServerConfig } from './options.ts';
import { memoryStore, type McpStore } from './store.ts';
import type { McpEvent } from './types.ts';
import { isObject, isWebUrl, messageOf, notify, type Fields } from './util.ts';

/** What all parts of one host share. */
export interface Runtime {
  options: McpHostOptions;
  limits: Limits;
  store: McpStore;
  clientInfo: { name: string; version: string };
  roots?: McpRoot[];
  emit(event: McpEvent): void;
}

const FLAG = [true, false];
const START = ['eager', 'lazy'];
const HOST_CHOICES = { start: START, rememberApprovals: FLAG, resourceTools: FLAG };
const SERVER_CHOICES = {
  enabled: FLAG,
  trusted: FLAG,
  shared: FLAG,
  start: START,
  era: ['modern', 'legacy'],
};
const REMOTE_CHOICES = { ...SERVER_CHOICES, transport: ['http', 'sse'] };

/** The text "false" would otherwise count as true, and a misspelt word as the default. */
function choiceProblem(settings: object, choices: Record<string, unknown[]>): string | undefined {
  for (const [name, values] of Object.entries(choices)) {
    const value = (settings as Fields)[name];
    if (value !== undefined && !values.includes(value)) return `${name} must be ${values.join(' or ')}`;
  }
  return undefined;
}

export function checkRoots(roots: McpRoot[]): McpRoot[] {
  if (!Array.isArray(roots) || !roots.every((root) => root?.uri?.startsWith('file://'))) {
    throw new FerruleError('invalid-option', 'Each root needs a uri that starts with file://.');
  }
  return roots.map((root) => ({ ...root }));
}

export function createRuntime(options: McpHostOptions): Runtime {
  if (!isObject(options?.servers)) {
    throw new FerruleError('invalid-option', 'createMcpHost needs `servers`: an object of names and their settings.');
  }
  if (options.sampling && typeof options.sampling.model?.generate !== 'function') {
    throw new FerruleError('invalid-option', '`sampling` needs a model.');
  }
  const { maxOutputTokens = 1 } = options.sampling ?? {};
  if (!Number.isSafeInteger(maxOutputTokens) || maxOutputTokens < 1)
    throw new FerruleError('invalid-option', '`sampling.maxOutputTokens` must be a whole number above 0.');
  const problem = choiceProblem(options, HOST_CHOICES);
  if (problem) throw new FerruleError('invalid-option', `${problem}.`);
  return {
    options,
    limits: resolveLimits(options.limits),
    store: options.store ?? memoryStore(),
    clientInfo: options.clientInfo ?? { name: 'Ferrule', version: '1' },
    roots: options.roots && checkRoots(options.roots),
    emit(event) {
      notify(
        () => options.onEvent?.(event),
        (error) => options.logger?.error({ server: event.server, error: messageOf(error) }, 'onEvent threw'),
      );
    },
  };
}

/** Names the header and never its value, which the errors of `Headers` would quote. */
export function headerProblem(headers: Record<string, string>): string | undefined {
  const bad = Object.entries(headers).find(
    ([name, value]) =>
      !/^[\w!#$%&'*+.^`|~-]+$/.test(name) || typeof value !== 'string' || /[^\t -~\x80-\xff]/.test(value.trim()),
  );
  return bad && `the header ${JSON.stringify(bad[0])} has a character or value that HTTP does not allow`;
}

/** Why an entry cannot be used. That costs only its own server. */
export function configProblem(config: McpServerConfig): string | undefined {
  if (!isObject(config)) return 'its settings must be an object';
  if (['command', 'url', 'server'].filter((key) => key in config).length !== 1) {
    return 'it needs exactly one of command, url and server';
  }
  if (config.policy && !['allow', 'ask', 'deny'].includes(config.policy)) return 'policy must be allow, ask or deny';
  if ('disabled' in config && config.disabled) return 'it has `disabled`; write `enabled: false`, or use readMcpConfig';
  const wrongChoice = choiceProblem(config, 'url' in config ? REMOTE_CHOICES : SERVER_CHOICES);
  if (wrongChoice) return wrongChoice;
  if (![config.includeTools ?? [], config.excludeTools ?? []].every(Array.isArray)) return 'tool filters must be lists';
  try {
    resolveLimits(config.limits);
  } catch (error) {
    return messageOf(error);
  }
  if (typeof config.command === 'string' && config.command) {
    const words = [config.command, config.args ?? [], Object.values(config.env ?? {})].flat();
    const fit =
      Array.isArray(config.args ?? []) && words.every((word) => typeof word !== 'string' || !word.includes('\0'));
    return fit ? undefined : 'args must be a list, and no value may hold a NUL character';
  }
  if ('server' in config)
    return config.server ? undefined : 'server must be an MCP server, or a function that makes one';
  if (!('url' in config)) return 'command must be the name or path of a program';
  if (!isWebUrl(config.url)) return 'url must start with http:// or https://';
  const { username, password } = new URL(config.url);
  if (username || password) return 'url must not hold a user name or password; use an Authorization header';
  return isObject(config.headers) ? headerProblem(config.headers as Record<string, string>) : undefined;
}
