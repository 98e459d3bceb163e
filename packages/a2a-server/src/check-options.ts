import { withDefaults } from './limits.ts';
import type { A2AServerOptions } from './options.ts';

/** Refuses at creation what would otherwise fail on some later request. */
export function checkOptions(options: A2AServerOptions<unknown>): void {
  const { card, recover, url, cors, routes = {}, versions, keepAliveMs } = options;
  const need = (holds: unknown, problem: string): void => {
    if (!holds) throw new TypeError(problem);
  };
  need(card?.name && typeof card.description === 'string', '`card` needs a name and a description.');
  need(typeof options.handler === 'function', '`handler` must be a function.');
  need(recover === undefined || recover === 'fail' || recover === 'repeat', '`recover` must be "fail" or "repeat".');
  need(url === undefined || /^https?:$/.test(URL.parse(url)?.protocol ?? ''), '`url` must be an http or https URL.');
  need(
    !cors || cors.origins === '*' || Array.isArray(cors.origins),
    '`cors.origins` must be a list of origins, or "*".',
  );
  need(!(cors?.origins === '*' && cors.credentials), '`cors.credentials` needs a list of origins, not "*".');
  need(
    Object.keys(routes).every((path) => path.startsWith('/')),
    'Each path in `routes` must start with "/".',
  );
  need(
    !versions || (versions.length > 0 && versions.every((each) => ['1.0', '0.3', '0.1'].includes(each))),
    '`versions` must list some of "1.0", "0.3" and "0.1".',
  );
  const authenticators = [options.authenticate ?? []].flat();
  need(
    options.authenticate === undefined ||
      (authenticators.length > 0 && authenticators.every((each) => typeof each === 'function')),
    '`authenticate` must be a function, or a list of them.',
  );
  need(
    !options.extendedCard || options.authenticate || options.allowUnauthenticated,
    '`extendedCard` is for authenticated callers, so it needs `authenticate`.',
  );
  withDefaults({ keepAliveMs: 1 }, { keepAliveMs });
}
