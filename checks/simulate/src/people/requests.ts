// People repeat a request until the server gives a verdict.
import { A2AClientError } from '@ferrule/a2a-client';
import { SECOND, sleep } from '../machine/clock.ts';
import type { World } from '../world.ts';

const backOff = (tries: number): Promise<void> => sleep(Math.min(200 * 2 ** tries, 30 * SECOND));

export const headersOf = (person: string): Record<string, string> => ({ authorization: `Bearer ${person}` });

/** Undefined means that the server refused. */
export async function insist<T>(request: () => Promise<T>): Promise<T | undefined> {
  for (let tries = 0; ; await backOff(tries++)) {
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof A2AClientError)) throw error;
      if (error.outcome === 'refused' && !error.retryable) return undefined;
    }
  }
}

/** With a body it is a POST. */
export async function http<Body>(
  { fetch }: World,
  person: string,
  url: string,
  body?: object,
): Promise<{ status: number; body: Body }> {
  const init = { headers: headersOf(person), ...(body && { method: 'POST', body: JSON.stringify(body) }) };
  for (let tries = 0; ; await backOff(tries++)) {
    const reply = await fetch(url, init)
      .then(async (response) => ({ status: response.status, body: (await response.json()) as Body }))
      .catch(() => undefined);
    if (reply && reply.status < 500) return reply;
  }
}
