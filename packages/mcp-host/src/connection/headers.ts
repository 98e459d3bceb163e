import { sameJson } from '@ferrule/core/internal';
import { Failure } from '../failure.ts';
import { headerProblem } from '../check-options.ts';
import type { Fetch } from '../transport/http.ts';

type Table = Record<string, string>;

export function checkHeaders(headers: Table): Table {
  const problem = headerProblem(headers);
  if (problem) throw new Failure('refused', 'invalid-option', problem);
  return headers;
}

/** A key may expire before its connection does. After a 401 all requests share one `renew`, and go again if it helps. */
export function renewingFetch(fetch: Fetch, first: Table, renew: () => Promise<Table>): Fetch {
  let current = first;
  let renewing: Promise<Table> | undefined;
  function send(url: string | URL, init: RequestInit | undefined, given: Table): Promise<Response> {
    if (given === first) return fetch(url, init);
    const headers = new Headers(init?.headers);
    for (const name of Object.keys(first)) headers.delete(name);
    for (const [name, value] of Object.entries(given)) headers.set(name, value);
    return fetch(url, { ...init, headers });
  }
  return async (url, init) => {
    const used = current;
    const response = await send(url, init, used);
    if (response.status !== 401) return response;
    if (current === used) {
      // If it fails, the server's own answer stands.
      renewing ??= renew()
        .catch(() => used)
        .finally(() => (renewing = undefined));
      current = await renewing;
    }
    if (sameJson(current, used)) return response;
    void response.body?.cancel().catch(() => {});
    return send(url, init, current);
  };
}
