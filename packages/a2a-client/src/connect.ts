import {
  verifyCard,
  type AgentCard,
  type AgentInterface,
  type CardTrust,
  type ProtocolVersion,
} from '@ferrule/a2a-protocol';
import { readCard, readVersion } from '@ferrule/a2a-protocol/wire';
import type { ClientBinding, ClientLimits } from './binding.ts';
import { agentUrl, checkOptions, limitsOf } from './check-options.ts';
import { createClient, type A2AClient } from './client.ts';
import { Credentials, type ClientAuth } from './credentials.ts';
import { A2AClientError, notSent } from './error.ts';
import { findCard, type CardCache } from './find-card.ts';
import { JSON_RPC } from './json-rpc.ts';
import { REST } from './rest.ts';
import { Session } from './session.ts';

export interface ConnectOptions {
  auth?: ClientAuth;
  /** Sent like credentials: only to the origins that `auth` is for. */
  headers?: Record<string, string>;
  /** The versions that may be spoken, best first. `['1.0']` forbids any fallback. */
  versions?: ProtocolVersion[];
  /** Use only this binding. By default, the card's first that the client has. */
  binding?: 'JSONRPC' | 'HTTP+JSON' | 'GRPC' | (string & {});
  /** More bindings, such as that of `@ferrule/a2a-grpc`. */
  bindings?: ClientBinding[];
  /** Extension URIs to ask for on every request. */
  extensions?: string[];
  /** By default that of the card's interface. */
  tenant?: string;
  /** Accept only a card that one of these keys signed. */
  verifyCard?: Omit<CardTrust, 'fetch' | 'signal'>;
  /** The agent's card as it was read earlier. It is then not fetched, so the agent need not be up. */
  card?: AgentCard;
  /** Keeps cards between calls of `connect`, as their Cache-Control and ETag allow. */
  cardCache?: CardCache;
  /** The time between polls, where streaming is not on offer. One second by default. */
  pollMs?: number;
  limits?: Partial<ClientLimits>;
  fetch?: typeof fetch;
  /** Stops `connect` itself. */
  signal?: AbortSignal;
}

/** The best version wins. Within it the card's order holds (§8.3.2), with interfaces that get the credentials first. */
function choose(
  interfaces: AgentInterface[],
  { versions = ['1.0', '0.3', '0.1'], binding: only, bindings = [] }: ConnectOptions,
  credentials: Credentials,
): { endpoint: AgentInterface; version: ProtocolVersion; binding: ClientBinding } {
  const known = [...bindings, JSON_RPC, REST].filter(({ protocolBinding }) => !only || protocolBinding === only);
  const ordered = interfaces.toSorted(
    (a, b) => +credentials.areWithheldFrom(a.url) - +credentials.areWithheldFrom(b.url),
  );
  for (const version of versions) {
    for (const endpoint of ordered.filter(({ protocolVersion }) => readVersion(protocolVersion) === version)) {
      const binding = known.find(
        (each) => each.protocolBinding === endpoint.protocolBinding.toUpperCase() && each.versions.includes(version),
      );
      if (binding) return { endpoint, version, binding };
    }
  }
  const offered = interfaces.map((each) => `${each.protocolBinding} ${each.protocolVersion}`).join(', ') || 'nothing';
  const wanted = `${known.map((each) => each.protocolBinding).join(' or ') || `${only} (which is not in \`bindings\`)`} in ${versions.join(', ')}`;
  throw new A2AClientError('invalid-request', `The agent offers ${offered}, and this client may speak ${wanted}.`, {
    outcome: 'not-sent',
    reason: 'VERSION_NOT_SUPPORTED',
  });
}

/** Takes the agent's URL, its card's URL, or the card itself. */
export async function connect(target: string | URL | AgentCard, options: ConnectOptions = {}): Promise<A2AClient> {
  const {
    auth = {},
    headers = {},
    extensions = [],
    pollMs = 1000,
    fetch: send = (input, init) => fetch(input, init),
  } = options;
  checkOptions(options);
  const limits = limitsOf(options.limits);
  const url = typeof target === 'string' || target instanceof URL ? agentUrl(target) : undefined;
  let found = { card: readCard(url ? (options.card ?? {}) : target), cardUrl: url?.href };
  const credentials = new Credentials({
    auth,
    headers,
    url: url?.href ?? found.card.supportedInterfaces[0]?.url,
    fetch: send,
    limits,
  });
  const http = { fetch: send, credentials: (to: string, signal: AbortSignal) => credentials.headersFor(to, signal) };
  if (url && !options.card) {
    const timeout = AbortSignal.timeout(limits.timeoutMs);
    const signal = options.signal ? AbortSignal.any([options.signal, timeout]) : timeout;
    try {
      found = await findCard(url, {
        ...http,
        cache: options.cardCache,
        version: options.versions?.[0] ?? '1.0',
        signal,
      });
    } catch (error) {
      options.signal?.throwIfAborted();
      const isUnanswered =
        error === timeout.reason || (error instanceof A2AClientError && error.code === 'outcome-unknown');
      if (!isUnanswered) throw error;
      throw notSent(
        `Could not read the Agent Card of ${url.origin}: ${timeout.aborted ? 'no answer in time.' : (error as Error).message}`,
        error,
      );
    }
  }
  const { card, cardUrl } = found;
  const checkCard = async (signed: AgentCard, signal?: AbortSignal): Promise<void> => {
    if (!options.verifyCard) return;
    await verifyCard(signed, { ...options.verifyCard, fetch: send, signal }).catch((cause: Error) => {
      signal?.throwIfAborted();
      throw new A2AClientError('authentication', cause.message, { outcome: 'not-sent', cause });
    });
  };
  await checkCard(card, options.signal);
  credentials.readCard(card);

  const interfaces = card.supportedInterfaces.flatMap((each) => {
    const isHttp = /^(JSONRPC|HTTP\+JSON)$/i.test(each.protocolBinding);
    const resolved = isHttp ? URL.parse(each.url, cardUrl) : undefined;
    if (isHttp && !/^https?:$/.test(resolved?.protocol ?? '')) return [];
    return [{ ...each, url: resolved?.href ?? each.url, tenant: options.tenant ?? each.tenant }];
  });
  // Older versions have no tenants, and leaving one out would reach other tasks.
  const { endpoint, version, binding } = choose(
    interfaces,
    options.tenant ? { ...options, versions: ['1.0'] } : options,
    credentials,
  );
  const transport = binding.open({ ...http, fetch: credentials.withQueryKey(send), endpoint, version, limits });
  const canStream = card.capabilities.streaming === true;
  return createClient(
    card,
    new Session({ transport, endpoint, version, credentials, extensions, limits, pollMs, canStream }),
    checkCard,
  );
}
