/**
 * Sends a request to a Ferrule server as the person who is signed in: a GET, or with a body a POST. It gives the reply's
 * JSON, and rejects with the server's own words. Keep it the same function between renders.
 */
export type Api = <Reply>(path: string, body?: object) => Promise<Reply>;

export const PAGE_SIZE = 50;

/** At least the first `count` items of a paged list, if it has as many. `key` names the list in each page. */
export async function firstOf<Item>(
  api: Api,
  { path, key, query = {} }: { path: string; key: string; query?: Record<string, string> },
  count: number,
): Promise<{ items: Item[]; hasMore: boolean }> {
  const items: Item[] = [];
  let pageToken = '';
  do {
    const search = new URLSearchParams({ ...query, pageSize: String(PAGE_SIZE), pageToken });
    const page = await api<Record<string, unknown>>(`${path}?${search}`);
    items.push(...(page[key] as Item[]));
    pageToken = (page.nextPageToken as string | undefined) ?? '';
  } while (pageToken && items.length < count);
  return { items, hasMore: pageToken !== '' };
}
