// Faults that Ferrule once had. `--break` puts one back, and the run passes only if the ledger then finds it.
import type { Guarantee } from './ledger/facts.ts';
import type { Patch } from './machine/patch.ts';

export const BREAKS: Record<string, Patch & { violates: Guarantee }> = {
  'later-turns-forget': {
    violates: 'What ran is remembered',
    file: 'serve/src/turn/history.ts',
    replace: 'callMessages(trail) : []',
    with: '[] : []',
  },
  'absent-is-an-error': {
    violates: 'Absent is not gone',
    file: 'mcp-host/src/call/perform.ts',
    replace: 'round.isPatient &&',
    with: 'false &&',
  },
  'no-cancel-over-mcp': {
    violates: 'Stopping is not cancelling',
    file: 'mcp-host/src/call/perform.ts',
    replace: ': cancelCall(round)',
    with: ': Promise.resolve()',
  },
  'approval-covers-any-default': {
    violates: 'One answer, one question',
    file: 'core/src/approval/gate.ts',
    replace: 'if (sameJson(reading.value.shown, shown)) return approval',
    with: 'return approval',
  },
  'memory-claims-durability': {
    violates: 'No silent repeat',
    file: 'a2a-server/src/service/negotiate.ts',
    replace: 'store.connection.durable !== false',
    with: 'true',
  },
};
