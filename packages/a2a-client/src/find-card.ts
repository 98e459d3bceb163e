// Finding and caching an Agent Card (§8.2, §8.6).
import type { AgentCard } from '@ferrule/a2a-protocol';
import { fieldsOf, readCard } from '@ferrule/a2a-protocol/wire/client';
import type { TransportContext } from './binding.ts';
import { A2AClientError } from './error.ts';
import { failure, parseJson, readBody, request } from './http.ts';

const CARD_BYTES = 1024 * 1024;
const WELL_KNOWN = ['/.well-known/agent-card.json', '/.well-known/agent.json'];

export interface CachedCard {
  text: string;
  etag: string | undefined;
  expiresAtMs: number;
}

/** By URL. A `Map` fits. */
export interface CardCache {
  get(url: string): CachedCard | undefined;
  set(url: string, card: CachedCard): unknown;
}

interface Search extends Pick<TransportContext, 'fetch' | 'credentials'> {
  cache: CardCache | undefined;
  /** The `A2A-Version` to ask for. */
  version: string;
  signal: AbortSignal;
}

/** Beside the agent first, then the URL itself, as a card may live anywhere. */
function candidates(url: URL): string[] {
  if (url.pathname.endsWith('.json')) return [url.href];
  const path = url.pathname.replace(/\/+$/, '');
  const beside = WELL_KNOWN.map((file) => url.origin + path + file + url.search);
  return path ? [...beside, url.href, ...WELL_KNOWN.map((file) => url.origin + file)] : beside;
}

async function fetchText(url: string, search: Search): Promise<string | undefined> {
  const cached = search.cache?.get(url);
  if (cached && cached.expiresAtMs > Date.now()) return cached.text;
  const headers = {
    accept: 'application/json',
    'a2a-version': search.version,
    ...(cached?.etag && { 'if-none-match': cached.etag }),
  };
  const response = await request(search, url, { method: 'GET', headers, signal: search.signal });
  const body = await readBody(response, CARD_BYTES);
  const text = response.status === 304 ? cached?.text : response.ok ? body : undefined;
  if (text === undefined) {
    if ([400, 404, 405, 406, 410].includes(response.status)) return undefined;
    throw failure(response, fieldsOf(parseJson(body)).error);
  }
  const control = response.headers.get('cache-control') ?? '';
  const seconds = /no-cache/i.test(control) ? 0 : Number(/max-age=(\d+)/i.exec(control)?.[1] ?? 0);
  const etag = response.headers.get('etag') ?? cached?.etag;
  if (!/no-store|private/i.test(control))
    search.cache?.set(url, { text, etag, expiresAtMs: Date.now() + seconds * 1000 });
  return text;
}

export async function findCard(url: URL, search: Search): Promise<{ card: AgentCard; cardUrl: string }> {
  const tried = candidates(url);
  for (const cardUrl of tried) {
    // A signature covers a card's numbers as doubles (RFC 8785), so they are read as such.
    const card = readCard(parseJson((await fetchText(cardUrl, search)) ?? '', JSON.parse));
    // The card at the origin's root may be another agent's, so it counts only if it points to the given path.
    const isForUrl = (endpoint: string): boolean => `${URL.parse(endpoint, cardUrl)?.pathname}/`.startsWith(`${path}/`);
    const path = url.pathname.replace(/\/+$/, '');
    const isAtRoot = tried.indexOf(cardUrl) > WELL_KNOWN.length;
    if (card.supportedInterfaces.some((each) => !isAtRoot || isForUrl(each.url))) return { card, cardUrl };
  }
  const places = tried.map((each) => each.replace(/\?.*/, '')).join(', ');
  throw new A2AClientError('not-found', `No Agent Card was found. Tried ${places}.`, { outcome: 'not-sent' });
}
