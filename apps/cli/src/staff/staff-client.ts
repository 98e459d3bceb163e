// The routes of a served agent for its approvers and operators.
import { connect } from '@ferrule/a2a-client';
import { oneLine } from '@ferrule/terminal';
import { connectOptions, isUrl, secretIn, usageError, type AccessFlags } from '../arguments.ts';

export interface StaffFlags extends AccessFlags {
  tenant?: string;
}

export interface StaffClient {
  get<Reply>(path: string, query?: Query): Promise<Reply>;
  post<Reply>(path: string, body: object): Promise<Reply>;
  /** The items of every page. A page may be empty and still have a next one. */
  items<Item>(path: string, field: string, query: Query): AsyncGenerator<Item>;
}

type Query = Record<string, string | number | undefined>;

const TIMEOUT_MS = 60_000;
export const MAX_PAGE_SIZE = 500;

/** An API key goes in the header that the agent's card names. */
async function credentialsFor(url: string, flags: StaffFlags): Promise<Record<string, string>> {
  const bearer = flags.tokenEnv ? { authorization: `Bearer ${secretIn(flags.tokenEnv).trim()}` } : undefined;
  if (!flags.apiKeyEnv) return { ...bearer };
  const { card } = await connect(url, connectOptions(flags));
  const scheme = Object.values(card.securitySchemes ?? {}).find(
    ({ apiKeySecurityScheme }) => apiKeySecurityScheme?.location === 'header',
  );
  return { ...bearer, [scheme?.apiKeySecurityScheme?.name ?? 'x-api-key']: secretIn(flags.apiKeyEnv).trim() };
}

function headersOf(credentials: Record<string, string>): Headers {
  try {
    return new Headers({ ...credentials, 'content-type': 'application/json' });
  } catch {
    // The error of `Headers` would repeat the secret.
    throw usageError('The token or key holds a character that cannot be sent, such as a line break.');
  }
}

/** `lacking` says what an agent without these routes needs. */
export async function staffClient(url: string, flags: StaffFlags, lacking: string): Promise<StaffClient> {
  if (!isUrl(url) || !URL.canParse(url))
    throw usageError(
      `"${url}" is no URL. Give the address that "ferrule serve" prints, such as http://127.0.0.1:4100.`,
    );
  const { origin, pathname } = new URL(url);
  const base = origin + pathname.replace(/\/+$/, '');
  const headers = headersOf(await credentialsFor(url, flags));

  function refusal(status: number, error: unknown): Error {
    if (status === 401) {
      const isAnonymous = !flags.tokenEnv && !flags.apiKeyEnv;
      return new Error(isAnonymous ? 'This needs a token. Add --token-env NAME.' : `${base} refused the token or key.`);
    }
    // These routes explain themselves in a text. Any other reply comes from a server that lacks them.
    if (typeof error === 'string') return new Error(oneLine(error, 2000));
    return new Error(status < 500 ? `${base} ${lacking} (HTTP ${status})` : `${base} failed with HTTP ${status}.`);
  }

  async function request<Reply>(path: string, query: Query, body?: object): Promise<Reply> {
    const address = new URL(base + path);
    for (const [name, value] of Object.entries({ ...query, tenant: flags.tenant }))
      if (value !== undefined) address.searchParams.set(name, String(value));
    const response = await fetch(address, {
      headers,
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
      // A redirect could take the credentials elsewhere.
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch((error: Error) => {
      const { message } = (error.cause as Error | undefined) ?? error;
      throw new Error(`${base} did not answer: ${message}. It is safe to try again.`, { cause: error });
    });
    const reply = (await response.json().catch(() => undefined)) as { error?: unknown } | undefined;
    if (!response.ok || !reply) throw refusal(response.status, reply?.error);
    return reply as Reply;
  }

  return {
    get: (path, query = {}) => request(path, query),
    post: (path, body) => request(path, {}, body),
    async *items<Item>(path: string, field: string, query: Query) {
      let pageToken: string | undefined;
      do {
        const page = await request<Record<string, unknown>>(path, { ...query, pageToken });
        if (!Array.isArray(page[field])) throw refusal(200, undefined);
        yield* page[field] as Item[];
        pageToken = page.nextPageToken as string | undefined;
      } while (pageToken);
    },
  };
}

/** The first `limit` items, and whether any follow. */
export async function firstOf<Item>(items: AsyncIterable<Item>, limit: number): Promise<[Item[], hasMore: boolean]> {
  const taken: Item[] = [];
  for await (const item of items) {
    if (taken.length === limit) return [taken, true];
    taken.push(item);
  }
  return [taken, false];
}
