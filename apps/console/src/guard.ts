import { hash, timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';

const HEADERS = {
  // Media come only from data: URLs, so nothing that an agent writes makes the browser call out.
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; media-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'cache-control': 'no-store',
};

const digest = (text: string): Buffer => hash('sha256', text, 'buffer');

/** Host stops DNS rebinding, Origin stops other sites, and the token stops other users of this machine. */
export function guard(token: string): MiddlewareHandler {
  const expected = digest(`Bearer ${token}`);
  return async (c, next) => {
    for (const [name, value] of Object.entries(HEADERS)) c.header(name, value);
    const { host = '', origin, authorization = '' } = c.req.header();
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host))
      return c.json({ error: 'The console answers only at 127.0.0.1 and localhost.' }, 403);
    if (origin !== undefined && origin !== `http://${host}`)
      return c.json({ error: 'Other sites may not call the console.' }, 403);
    if (c.req.path.startsWith('/api') && !timingSafeEqual(digest(authorization), expected))
      return c.json({ error: 'Open the address that the console printed, with its token.' }, 401);
    return next();
  };
}
