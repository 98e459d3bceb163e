import { isObject, type Json } from '../data/json.ts';
import { invokeTool } from '../run/invoke.ts';
import type { RunOptions } from '../run/run.ts';
import { fateOf } from '../tool/begun.ts';
import { enterHeedingCaller } from '../tool/in-place.ts';
import { errorResult } from '../tool/result.ts';
import type { CallContext, Pause, Result, Tool } from '../tool/tool.ts';
import { cancelAtGate, isNamed, passGate, type Gate } from './gate.ts';
import { checkApprovalOptions, type ApprovalOptions } from './options.ts';
import type { Reading } from './reading.ts';
import { readApproval, type Approval } from './stored.ts';

/** A wrapper may use fields that the tool inside it does not know, so none that was sent is hidden. */
async function readingOf(tool: Tool, input: Json): Promise<Reading> {
  const effective = (await tool.effectiveInput?.(input)) ?? input;
  const shown = isObject(input) && isObject(effective) ? { ...input, ...effective } : effective;
  return { value: shown, shown };
}

/**
 * Makes any tool ask before it runs. An approval covers that tool with one exact input.
 *
 * @example
 * const guarded = requireApproval(await remoteAgent(url), { audience: 'manager' });
 */
export function requireApproval(tool: Tool, options: ApprovalOptions = {}): Tool {
  checkApprovalOptions(options);
  const read: Gate['read'] = async (input) => ({ ok: true, value: await readingOf(tool, input) });
  // By name too, as a class may keep them on its prototype.
  const { name, description, inputSchema, outputSchema, formerNames } = tool;
  const guarded: Tool = {
    ...tool,
    name,
    description,
    inputSchema,
    ...(outputSchema && { outputSchema }),
    ...(formerNames && { formerNames }),
    async call(input, given) {
      const reading = await readingOf(tool, input);
      return enterHeedingCaller((context) => passGate({ tool, options, input, reading, read, context }), given);
    },
    cancel: (input, context) => cancelAtGate({ tool, input, context }),
    // The tool's own `invoke` would go around the approval.
    ...('invoke' in tool && { invoke: (input: Json, how?: RunOptions) => invokeTool(guarded, input, how) }),
  };
  return guarded;
}

type Entrances = Pick<Tool, 'name' | 'formerNames' | 'inputSchema' | 'call' | 'cancel'>;

/** Stands in for an approval that is gone. It may have stood around a wrapper, and then names the wrapper's call. */
function formerGate(tool: Entrances, saved: Approval, input: Json, context: CallContext): Gate {
  const isOwn = isNamed(tool, saved.call.tool);
  const standIn: Entrances = {
    name: saved.call.tool,
    inputSchema: tool.inputSchema,
    async call(approved, own) {
      if (isOwn || !readApproval(context.state)?.edits) return callResuming(tool, isOwn ? approved : input, own);
      return errorResult(`${tool.name} can no longer take the approver's changes. ${fateOf(own.state)}`);
    },
    cancel: (approved, own) => cancelResuming(tool, isOwn ? approved : input, own),
  };
  const reading = (shown: Json): Reading => ({ value: shown, shown });
  return {
    tool: standIn,
    options: { when: () => false },
    input: saved.call.input,
    reading: reading(saved.shown ?? saved.call.input),
    read: async (other) => ({ ok: true, value: reading(other === saved.replacement ? (saved.shown ?? other) : other) }),
    context,
  };
}

export function callResuming(tool: Entrances, input: Json, context: CallContext): Promise<Result | Pause> {
  const saved = readApproval(context.state);
  return saved ? passGate(formerGate(tool, saved, input, context)) : tool.call(input, context);
}

export async function cancelResuming(tool: Entrances, input: Json, context: CallContext): Promise<void> {
  const saved = readApproval(context.state);
  await (saved ? cancelAtGate(formerGate(tool, saved, input, context)) : tool.cancel?.(input, context));
}

/**
 * Lets a tool go on with calls that began while it needed approval. One that was asked for is still waited for.
 * It also makes the tool heed `context.waitInPlace`.
 */
export function resumeApprovals<T extends Tool>(tool: T): T {
  return {
    ...tool,
    call: async (input, given) => enterHeedingCaller((context) => callResuming(tool, input, context), given),
    cancel: (input, context) => cancelResuming(tool, input, context),
  };
}
