import type { ClientLimits } from './binding.ts';
import type { ConnectOptions } from './options.ts';
import { A2AClientError } from './error.ts';

/** A timer cannot hold more. */
const MAX_DELAY_MS = 2 ** 31 - 1;
export const CONNECT_OPTIONS: (keyof ConnectOptions)[] = [
  'auth',
  'headers',
  'versions',
  'binding',
  'bindings',
  'extensions',
  'tenant',
  'verifyCard',
  'card',
  'cardCache',
  'pollMs',
  'limits',
  'fetch',
  'signal',
];
const AUTH_KEYS = ['bearer', 'apiKey', 'apiKeyHeader', 'clientCredentials', 'origins'];

const DEFAULT_LIMITS: ClientLimits = {
  timeoutMs: 30_000,
  sendTimeoutMs: 300_000,
  idleTimeoutMs: 120_000,
  responseBytes: 64 * 1024 * 1024,
  reconnects: 15,
};

const invalid = (message: string): A2AClientError =>
  new A2AClientError('invalid-option', message, { outcome: 'not-sent' });

export function limitsOf(given: Partial<ClientLimits> = {}): ClientLimits {
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  const bad = entries.find(
    ([name, value]) => !Object.hasOwn(DEFAULT_LIMITS, name) || typeof value !== 'number' || !(value >= 0),
  );
  if (bad)
    throw invalid(`limits.${bad[0]} is not valid. These take a number: ${Object.keys(DEFAULT_LIMITS).join(', ')}.`);
  const fitted = entries.map(
    ([name, value]) => [name, name.endsWith('Ms') ? Math.min(Math.ceil(value), MAX_DELAY_MS) : value] as const,
  );
  return { ...DEFAULT_LIMITS, ...Object.fromEntries(fitted) };
}

export function agentUrl(target: string | URL): URL {
  const url = URL.parse(String(target), (globalThis as { location?: { href: string } }).location?.href);
  if (!url || !/^https?:$/.test(url.protocol)) throw invalid("The agent's URL must start with http:// or https://.");
  if (url.username || url.password) throw invalid("Give credentials in `auth` or `headers`, not in the agent's URL.");
  return url;
}

function checkCredentialTypes({ auth, headers }: ConnectOptions): void {
  if (headers && (typeof headers !== 'object' || Symbol.iterator in headers))
    throw invalid('`headers` must be a plain object of names and texts.');
  const values = { ...headers, 'auth.apiKey': auth?.apiKey };
  const bad = Object.entries(values).find(([, value]) => typeof value === 'function');
  if (bad)
    throw invalid(`\`${bad[0]}\` must be text. For remoteAgent, all of \`auth\` or \`headers\` can be a function.`);
  if (auth?.bearer && typeof auth.bearer === 'object') throw invalid('`auth.bearer` must be text or a function.');
}

/** Refuses what would otherwise pass in silence, or fail with a message about something else. */
export function checkOptions(options: ConnectOptions): void {
  const { auth = {}, versions, extensions, bindings, pollMs } = options;
  const unknown = Object.keys(options).find((name) => !(CONNECT_OPTIONS as string[]).includes(name));
  if (unknown !== undefined)
    throw invalid(`connect has no option "${unknown}". It takes: ${CONNECT_OPTIONS.join(', ')}.`);
  if (typeof auth !== 'object' || Object.keys(auth).some((key) => !AUTH_KEYS.includes(key)))
    throw invalid(`\`auth\` must be an object with some of ${AUTH_KEYS.join(', ')}.`);
  checkCredentialTypes(options);
  const grant = auth.clientCredentials;
  if (grant && !(grant.tokenUrl && grant.clientId && grant.clientSecret))
    throw invalid('`auth.clientCredentials` needs a tokenUrl, a clientId and a clientSecret.');
  for (const [name, list] of Object.entries({ versions, extensions, bindings }))
    if (!Array.isArray(list ?? [])) throw invalid(`\`${name}\` must be a list.`);
  if (versions && (versions.length === 0 || versions.some((each) => !['1.0', '0.3', '0.1'].includes(each))))
    throw invalid('`versions` must list some of "1.0", "0.3" and "0.1".');
  if (pollMs !== undefined && !(pollMs >= 0 && pollMs <= MAX_DELAY_MS))
    throw invalid(`\`pollMs\` must be a number from 0 to ${MAX_DELAY_MS}.`);
}
