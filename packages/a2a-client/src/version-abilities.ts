import type { ProtocolVersion } from '@ferrule/a2a-protocol';

/** What an agent can be relied on to do, given the version that is spoken to it. */
export interface VersionAbilities {
  /** Whether a send can be told to return before its task settles. */
  canReturnImmediately: boolean;
  /** Whether a message for a task that has ended is refused. If not, the agent takes it for a new request. */
  refusesLateMessages: boolean;
}

export const VERSION_ABILITIES: Record<ProtocolVersion, VersionAbilities> = {
  '1.0': { canReturnImmediately: true, refusesLateMessages: true },
  '0.3': { canReturnImmediately: true, refusesLateMessages: true },
  '0.1': { canReturnImmediately: false, refusesLateMessages: false },
};
