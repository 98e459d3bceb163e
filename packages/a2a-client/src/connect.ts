import { verifyCard, type AgentCard, type AgentInterface, type ProtocolVersion } from '@ferrule/a2a-protocol';
import { readCard, readVersion } from '@ferrule/a2a-protocol/wire/client';
import type { ClientBinding, Transport, TransportContext } from './binding.ts';
import { agentUrl, checkOptions, limitsOf } from './check-options.ts';
import { createClient, type A2AClient } from './client.ts';
import { Credentials } from './credentials.ts';
import { A2AClientError, notSent } from './error.ts';
import { findCard } from './find-card.ts';
import { JSON_RPC } from './json-rpc.ts';
import type { ConnectOptions } from './options.ts';
import { REST } from './rest.ts';
import { Session } from './session.ts';
import { withFallback } from './version-fallback.ts';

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

type Http = Pick<TransportContext, 'fetch' | 'credentials'>;
type FoundCard = { card: AgentCard; cardUrl?: string };

/** No message has left yet, so a card that gets no answer counts as not sent. */
async function fetchCard(url: URL, http: Http, timeoutMs: number, options: ConnectOptions): Promise<FoundCard> {
  const timeout = AbortSignal.timeout(timeoutMs);
  const signal = options.signal ? AbortSignal.any([options.signal, timeout]) : timeout;
  try {
    return await findCard(url, { ...http, cache: options.cardCache, version: options.versions?.[0] ?? '1.0', signal });
  } catch (error) {
    options.signal?.throwIfAborted();
    const isUnanswered =
      error === timeout.reason || (error instanceof A2AClientError && error.code === 'outcome-unknown');
    if (!isUnanswered) throw error;
    const why = timeout.aborted ? 'no answer in time.' : (error as Error).message;
    throw notSent(`Could not read the Agent Card of ${url.origin}: ${why}`, error);
  }
}

/** The host of an address, with or without a scheme, where it is the one on which a server listens to everything. */
const ANY_HOST = /^([a-z][\w+.-]*:\/\/)?(0\.0\.0\.0|\[::\])(?=[:/]|$)/i;

/** Servers often put the address that they listen on into their card. It means the host that served the card. */
function withRealHost(address: string, cardUrl: string | undefined): string {
  if (!cardUrl) return address;
  return address.replace(ANY_HOST, (_whole, scheme = '') => scheme + new URL(cardUrl).hostname);
}

/** The card's interfaces with absolute addresses. An HTTP one whose address is no web address is left out. */
function interfacesOf({ card, cardUrl }: FoundCard, tenant: string | undefined): AgentInterface[] {
  return card.supportedInterfaces.flatMap((each) => {
    const isHttp = /^(JSONRPC|HTTP\+JSON)$/i.test(each.protocolBinding);
    const resolved = isHttp ? URL.parse(each.url, cardUrl) : undefined;
    if (isHttp && !/^https?:$/.test(resolved?.protocol ?? '')) return [];
    return [{ ...each, url: withRealHost(resolved?.href ?? each.url, cardUrl), tenant: tenant ?? each.tenant }];
  });
}

function mayBeNewer(version: ProtocolVersion, binding: ClientBinding, { versions }: ConnectOptions): boolean {
  return version === '0.1' && binding.versions.includes('0.3') && (versions?.includes('0.3') ?? true);
}

/** Like `connect`, and also gives the session under the client. */
export async function openSession(
  target: string | URL | AgentCard,
  options: ConnectOptions,
): Promise<{ client: A2AClient; session: Session }> {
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
  const given = { card: readCard(url ? (options.card ?? {}) : target), cardUrl: url?.href };
  const home = given.cardUrl ?? given.card.supportedInterfaces[0]?.url;
  const credentials = new Credentials({ auth, headers, url: home, fetch: send, limits });
  const http: Http = { fetch: send, credentials: (to, signal) => credentials.headersFor(to, signal) };
  const found = url && !options.card ? await fetchCard(url, http, limits.timeoutMs, options) : given;
  const { card } = found;

  async function checkCard(signed: AgentCard, signal?: AbortSignal): Promise<void> {
    if (!options.verifyCard) return;
    await verifyCard(signed, { ...options.verifyCard, fetch: send, signal }).catch((cause: Error) => {
      signal?.throwIfAborted();
      throw new A2AClientError('authentication', cause.message, { outcome: 'not-sent', cause });
    });
  }
  await checkCard(card, options.signal);
  credentials.readCard(card);

  // Older versions have no tenants, and leaving one out would reach other tasks.
  const allowed: ConnectOptions = options.tenant ? { ...options, versions: ['1.0'] } : options;
  const { endpoint, version, binding } = choose(interfacesOf(found, options.tenant), allowed, credentials);
  const open = (spoken: ProtocolVersion): Transport =>
    binding.open({ ...http, fetch: credentials.withQueryKey(send), endpoint, version: spoken, limits });
  const transport = mayBeNewer(version, binding, allowed)
    ? withFallback(open(version), open('0.3'), () => (session.settings.version = '0.3'))
    : open(version);
  const canStream = card.capabilities.streaming === true;
  const session = new Session({ transport, endpoint, version, credentials, extensions, limits, pollMs, canStream });
  return { client: createClient(card, session, checkCard), session };
}

/**
 * Makes a client for an A2A agent. It takes the agent's URL, its card's URL, or the card itself.
 *
 * @example
 * const client = await connect('http://127.0.0.1:4100');
 * const { task } = await client.send('Find suppliers');
 */
export async function connect(target: string | URL | AgentCard, options: ConnectOptions = {}): Promise<A2AClient> {
  return (await openSession(target, options)).client;
}
