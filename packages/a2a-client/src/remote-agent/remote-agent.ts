import type { AgentCard } from '@ferrule/a2a-protocol';
import { checkOptionNames, readState, resumeApprovals, type Tool } from '@ferrule/core';
import { CONNECT_OPTIONS } from '../check-options.ts';
import { connect, type ConnectOptions } from '../connect.ts';
import { callRemote } from './call.ts';
import { cancelRemote } from './cancel.ts';
import { traitsOf } from './card.ts';
import type { Link } from './link.ts';
import { FORMAT, type State } from './state.ts';

export interface RemoteAgentOptions extends ConnectOptions {
  /** Default: from the card. */
  name?: string;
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

export interface RemoteAgent extends Tool {
  card: AgentCard;
  close(): Promise<void>;
}

/** Any A2A agent as a tool. Its questions become pauses, and a cancel reaches its task. */
export async function remoteAgent(url: string, options: RemoteAgentOptions = {}): Promise<RemoteAgent> {
  checkOptionNames('remoteAgent', options, [
    'name',
    'description',
    'skill',
    'attachments',
    'keepContext',
    'unreachableMs',
    ...CONNECT_OPTIONS,
  ]);
  const {
    name,
    description,
    skill,
    attachments = true,
    keepContext = false,
    unreachableMs = 60_000,
    ...connection
  } = options;
  const client = await connect(url, connection);
  const traits = traitsOf(client.card, skill);
  const link: Link = { ...traits, name: name ?? traits.name, client, attachments, keepContext, unreachableMs };
  return resumeApprovals<RemoteAgent>({
    name: link.name,
    description: description ?? traits.description,
    inputSchema: traits.inputSchema,
    ...(traits.outputSchema && { outputSchema: traits.outputSchema }),
    card: client.card,
    call: (input, context) => callRemote(link, input, context),
    async cancel(_input, context) {
      const state = readState<State>(context.state, FORMAT);
      if (state) await cancelRemote(link, state, context.signal);
    },
    close: async () => client.close(),
  });
}
