// From the store's options to those of `pg`.
import pg from 'pg';
import { invalidOption } from './invalid-option.ts';

export interface ConnectionSettings {
  url: string;
  connections: number;
  ssl: boolean | { ca?: string; cert?: string; key?: string; rejectUnauthorized?: boolean } | undefined;
}

const CONNECT_TIMEOUT_MS = 10_000;
const SSL_PARAMETERS = ['ssl', 'sslmode', 'sslcert', 'sslkey', 'sslrootcert'];

/** Undefined if the URL says nothing of TLS. Otherwise what it says, and the URL without that. */
function sslOf(url: string): { ssl: ConnectionSettings['ssl']; rest: string } | undefined {
  const [address, query] = url.split(/\?(.*)/s);
  const parameters = new URLSearchParams(query);
  if (!SSL_PARAMETERS.some((name) => parameters.has(name))) return undefined;
  for (const name of SSL_PARAMETERS) parameters.delete(name);
  return { ssl: new pg.Client({ connectionString: url }).ssl, rest: `${address}?${parameters.toString()}` };
}

export function checkSsl({ url, ssl }: ConnectionSettings): void {
  const inUrl = ssl === undefined ? undefined : sslOf(url);
  if (inUrl && Boolean(inUrl.ssl) !== Boolean(ssl))
    throw invalidOption('The URL and the `ssl` option disagree on whether to use TLS. Leave one of them out.');
}

/** `pg` drops its `ssl` option if the URL says anything of TLS, so the two are merged here. */
export function configOf({ url, connections, ssl }: ConnectionSettings): pg.PoolConfig {
  const config = {
    connectionString: url,
    max: connections,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
  };
  if (ssl === undefined) return config;
  const inUrl = sslOf(url);
  if (typeof ssl !== 'object' || typeof inUrl?.ssl !== 'object') {
    return typeof ssl === 'object' ? { ...config, connectionString: inUrl?.rest ?? url, ssl } : { ...config, ssl };
  }
  // `pg` hides the key from a spread.
  return { ...config, connectionString: inUrl.rest, ssl: { ...inUrl.ssl, key: inUrl.ssl.key, ...ssl } };
}
