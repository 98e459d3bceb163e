import { createHash } from 'node:crypto';
import { readVersion, writeCardForAll } from '@ferrule/a2a-protocol/wire';
import type { Core } from '../core.ts';
import { agentUrl, buildCard } from '../service/card.ts';
import { ownerOf } from '../service/scope.ts';
import { versionText } from './service-parameters.ts';
import { headerOf, type HttpReply, type HttpRequest } from './request-reply.ts';
import { decodeSegment } from './rest.ts';

export const CARD_PATH: RegExp = /^(?:\/([^/]+))?\/\.well-known\/(agent-card|agent)\.json$/;

const DEFAULT_MAX_AGE_MS = 300_000;
const MAX_CACHED_CARDS = 64;

/** Serves the public card (§8.2, §8.6). Cards are kept, as signing is slow and most signatures differ each time. */
export function createCardRoute(core: Core): (request: HttpRequest) => Promise<HttpReply> {
  const cache = new Map<string, { body: string; etag: string }>();
  const lastModified = new Date().toUTCString();
  const maxAge = Math.floor((core.options.cardMaxAgeMs ?? DEFAULT_MAX_AGE_MS) / 1000);
  return async (request) => {
    const [, segment, file] = CARD_PATH.exec(request.path) ?? [];
    const tenant = segment && decodeSegment(segment);
    ownerOf(core, {}, tenant);
    const older = (file === 'agent' ? (['0.1', '0.3'] as const) : (['0.3', '0.1'] as const)).find((each) =>
      core.versions.includes(each),
    );
    const dialect = tenant || readVersion(versionText(request) ?? '') === '1.0' ? undefined : older;
    const url = agentUrl(core, request);
    const key = JSON.stringify([url, tenant, dialect, ...core.interfaces]);
    let cached = cache.get(key);
    if (!cached) {
      const card = await buildCard(core, url, tenant);
      const body = JSON.stringify(dialect ? writeCardForAll(card, dialect) : card);
      if (cache.size >= MAX_CACHED_CARDS) cache.clear();
      cache.set(key, (cached = { body, etag: `"${createHash('sha256').update(body).digest('base64url')}"` }));
    }
    const headers = {
      etag: cached.etag,
      'last-modified': lastModified,
      'cache-control': `max-age=${maxAge}`,
      vary: 'A2A-Version',
    };
    if (headerOf(request, 'if-none-match')?.includes(cached.etag)) return { status: 304, headers };
    return { status: 200, headers: { ...headers, 'content-type': 'application/json' }, body: cached.body };
  };
}
