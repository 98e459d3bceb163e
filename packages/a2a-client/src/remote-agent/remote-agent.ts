import type { AgentCard } from '@ferrule/a2a-protocol';
import { checkOptionNames, FerruleError, readState, resumeApprovals, type Tool } from '@ferrule/core';
import { CONNECT_OPTIONS } from '../check-options.ts';
import { openSession } from '../connect.ts';
import type { ConnectOptions } from '../options.ts';
import type { Session } from '../session.ts';
import { callRemote } from './call.ts';
import { cancelRemote } from './cancel.ts';
import { traitsOf } from './card.ts';
import type { Remote } from './remote.ts';
import { fixedCredentials, sessionsOf, type ScopedCredentials } from './scoped.ts';
import { FORMAT, type State } from './state.ts';

export interface RemoteAgentOptions extends ConnectOptions {
  /** The tool's name, as a model sees it. By default it comes from the card. */
  name?: string;
  /** Earlier names of this tool, so that paused calls go on. Those on the card count too, unless you give `name`. */
  formerNames?: string[];
  /** Tells a model when to call it. By default it comes from the card. */
  description?: string;
  /** Which tool of an agent that serves several. Default: its first. */
  skill?: string;
  /** Whether files go along with the request and with answers, where the card accepts their type. Default true. */
  attachments?: boolean;
  /** Lets the agent remember earlier requests of the same caller's conversation. Default false: each stands alone. */
  keepContext?: boolean;
  /** How long work under way may be out of reach before the person is asked. Default 60,000. */
  unreachableMs?: number;
}

/** The options of `remoteAgent`, with credentials that may depend on who calls. */
export interface ScopedRemoteAgentOptions extends Omit<RemoteAgentOptions, 'auth' | 'headers'>, ScopedCredentials {}

export interface RemoteAgent extends Tool {
  card: AgentCard;
  close(): Promise<void>;
}

/** JavaScript programs may give a card in place of the URL, as `connect` allows. */
function destinationOf(target: string, { settings }: Session): string {
  return (URL.parse(target)?.href ?? settings.endpoint.url).replace(/\/$/, '');
}

/**
 * Any A2A agent as a tool. Its questions become pauses, and a cancel reaches its task.
 *
 * @example
 * const billing = await remoteAgent('http://127.0.0.1:4100', { auth: { apiKey } });
 * const support = createAgent({ name, description, model, tools: [billing] });
 */
export async function remoteAgent(url: string, options: ScopedRemoteAgentOptions = {}): Promise<RemoteAgent> {
  checkOptionNames('remoteAgent', options, [
    'name',
    'formerNames',
    'description',
    'skill',
    'attachments',
    'keepContext',
    'unreachableMs',
    ...CONNECT_OPTIONS,
  ]);
  const {
    name,
    formerNames = [],
    description,
    skill,
    attachments = true,
    keepContext = false,
    unreachableMs = 60_000,
    ...connection
  } = options;
  if (!Array.isArray(formerNames) || formerNames.some((each) => typeof each !== 'string'))
    throw new FerruleError('invalid-option', '`formerNames` must be a list of names.');
  // Time decides when the agent is out of reach, not a count of tries.
  const limits = { ...connection.limits, reconnects: Infinity };
  const fixed = { ...connection, ...fixedCredentials(connection), limits };
  const { client, session } = await openSession(url, fixed);
  const traits = traitsOf(client.card, skill);
  const remote: Remote = {
    ...traits,
    name: name ?? traits.name,
    url: destinationOf(url, session),
    client,
    session,
    attachments,
    keepContext,
    unreachableMs,
  };
  const sessions = sessionsOf(remote, fixed, connection);
  // A name that the program chose does not change with the card's.
  const names = new Set([...formerNames, ...(name === undefined ? traits.formerNames : [])]);
  const allFormerNames = [...names].filter((each) => each !== remote.name);
  return resumeApprovals<RemoteAgent>({
    name: remote.name,
    ...(allFormerNames.length > 0 && { formerNames: allFormerNames }),
    description: description ?? traits.description,
    inputSchema: traits.inputSchema,
    ...(traits.outputSchema && { outputSchema: traits.outputSchema }),
    card: client.card,
    call: (input, context) => sessions.use(context, (own) => callRemote(own, input, context)),
    async cancel(_input, context) {
      const state = readState<State>(context.state, FORMAT);
      if (state) await sessions.use(context, (own) => cancelRemote(own, state, context.signal));
    },
    close: () => sessions.close(),
  });
}
