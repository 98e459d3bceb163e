import type { A2AClient } from '../client.ts';
import type { Session } from '../session.ts';
import type { Traits } from './card.ts';

/** One remote agent, as the parts of `remoteAgent` share it. */
export interface Remote extends Traits {
  /** The address that the program gave. Unlike anything on the card, the agent cannot choose it. */
  url: string;
  client: A2AClient;
  session: Session;
  unreachableMs: number;
  attachments: boolean;
  keepContext: boolean;
}
