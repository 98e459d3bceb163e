import type { Emit, Reader } from '../wire/format.ts';
import type { Plan } from '../wire/plan.ts';
import { offeredIn } from './prompted-tools.ts';
import { CallScanner } from './scanner.ts';

/**
 * A server for open models passes a call on as text when its parser misses it. This recovers the calls that have a
 * marker. Plain JSON is left alone, as a model with native calling has no need to write one so.
 */
export function recoveringCalls(create: (emit: Emit, plan: Plan) => Reader): (emit: Emit, plan: Plan) => Reader {
  return (emit, plan) => {
    if (plan.tools.length === 0 || plan.toolChoice === 'none') return create(emit, plan);
    const scanner = new CallScanner({ offered: offeredIn(plan), emit, markedOnly: true });
    const reader = create((delta) => (delta.type === 'text-delta' ? scanner.push(delta.text) : emit(delta)), plan);
    return {
      ...reader,
      end() {
        const reply = reader.end();
        const native = reply.parts.filter((part) => part.type === 'call');
        const files = reply.parts.filter((part) => part.type === 'file');
        // Some servers leave a call in the text and also parse it.
        const read = scanner.end().filter((part) => part.type !== 'call' || native.length === 0);
        return {
          ...reply,
          parts: [...reply.parts.filter((part) => part.type === 'reasoning'), ...read, ...files, ...native],
        };
      },
    };
  };
}
