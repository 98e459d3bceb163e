import { withDefaults } from './limits.ts';
import type { A2AServerOptions, HandlerOptions } from './options.ts';
import { invalidOption } from './invalid-option.ts';

type Options = A2AServerOptions<unknown> & HandlerOptions<unknown>;

/** As a record, so that the compiler asks for each new option. */
const KNOWN: Record<keyof Options, true> = {
  card: true,
  handler: true,
  onCancel: true,
  checkMessage: true,
  checkHistoryLength: true,
  rewriteMessage: true,
  takesAsMail: true,
  findRoute: true,
  describeStop: true,
  store: true,
  recover: true,
  authenticate: true,
  allowUnauthenticated: true,
  url: true,
  cors: true,
  push: true,
  extendedCard: true,
  signingKeys: true,
  tenants: true,
  versions: true,
  routes: true,
  deduplicate: true,
  checkModes: true,
  keepAliveMs: true,
  cardMaxAgeMs: true,
  limits: true,
  logger: true,
};

function need(holds: unknown, problem: string): void {
  if (!holds) throw invalidOption(problem);
}

function checkKinds(options: Options): void {
  const { tenants, signingKeys, push, checkHistoryLength = 0 } = options;
  need(
    Number.isSafeInteger(checkHistoryLength) && checkHistoryLength >= 0,
    '`checkHistoryLength` must be a whole number.',
  );
  for (const name of ['allowUnauthenticated', 'deduplicate', 'checkModes'] as const)
    need(typeof (options[name] ?? false) === 'boolean', `\`${name}\` must be true or false.`);
  for (const name of ['onCancel', 'checkMessage', 'describeStop'] as const)
    need(!options[name] || typeof options[name] === 'function', `\`${name}\` must be a function.`);
  const lists = { tenants, signingKeys, 'push.allow': push ? push.allow : undefined };
  for (const [name, list] of Object.entries(lists)) need(Array.isArray(list ?? []), `\`${name}\` must be a list.`);
}

function checkHosting({ url, cors, routes = {}, versions, keepAliveMs, cardMaxAgeMs = 0 }: Options): void {
  need(url === undefined || /^https?:$/.test(URL.parse(url)?.protocol ?? ''), '`url` must be an http or https URL.');
  if (cors) {
    need(cors.origins === '*' || Array.isArray(cors.origins), '`cors.origins` must be a list of origins, or "*".');
    need(cors.origins !== '*' || !cors.credentials, '`cors.credentials` needs a list of origins, not "*".');
  }
  for (const path of Object.keys(routes)) need(path.startsWith('/'), 'Each path in `routes` must start with "/".');
  if (versions) {
    const areKnown = Array.isArray(versions) && versions.every((each) => ['1.0', '0.3', '0.1'].includes(each));
    need(areKnown && versions.length > 0, '`versions` must list some of "1.0", "0.3" and "0.1".');
  }
  need(Number.isFinite(cardMaxAgeMs) && cardMaxAgeMs >= 0, '`cardMaxAgeMs` must be a finite number, 0 or more.');
  withDefaults({ keepAliveMs: 1 }, { keepAliveMs });
}

function checkAccess({ authenticate, extendedCard, allowUnauthenticated }: Options): void {
  if (authenticate !== undefined) {
    const authenticators = [authenticate].flat();
    const areFunctions = authenticators.every((each) => typeof each === 'function');
    need(areFunctions && authenticators.length > 0, '`authenticate` must be a function, or a list of them.');
  }
  need(
    !extendedCard || authenticate || allowUnauthenticated,
    '`extendedCard` is for authenticated callers, so it needs `authenticate`.',
  );
}

/** Refuses at creation what would otherwise fail on some later request. */
export function checkOptions(options: Options): void {
  const { card, recover, store } = options;
  // A misspelt `authenticate` or `store` would otherwise be off in silence.
  for (const name of Object.keys(options))
    need(Object.hasOwn(KNOWN, name), `Unknown option \`${name}\`. Known: ${Object.keys(KNOWN).join(', ')}.`);
  need(card?.name && typeof card.description === 'string', '`card` needs a name and a description.');
  need(typeof options.handler === 'function', '`handler` must be a function.');
  need(recover === undefined || recover === 'fail' || recover === 'repeat', '`recover` must be "fail" or "repeat".');
  need(!store || typeof store.open === 'function', '`store` must be a task store, such as `sqliteStore(path)`.');
  checkKinds(options);
  checkHosting(options);
  checkAccess(options);
}
