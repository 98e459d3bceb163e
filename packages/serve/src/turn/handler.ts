import { A2AError } from '@ferrule/a2a-protocol';
import type { A2AServerOptions, CanceledTurn, HandlerOptions, MessageCheck, Turn } from '@ferrule/a2a-server';
import { cancel, type Json, type Tool } from '@ferrule/core';
import { answersIn } from '../a2a/questions.ts';
import { checkRequest, extensionOf, findTool, inputOf, toolNamed } from '../a2a/request.ts';
import { accountOf } from './account.ts';
import { scopeFor, type TurnSettings } from './settings.ts';
import { FORMAT, readSlot, slotIfKnown, type Slot } from './slot.ts';
import { ToolTurn } from './tool-turn.ts';

export type Handlers = Required<
  Pick<A2AServerOptions<Json> & HandlerOptions<Json>, 'handler' | 'checkMessage' | 'onCancel' | 'describeStop'>
>;

function firstSlot(tools: Tool[], { message }: Turn<Json>): Slot {
  const { tool: name, depthLeft, endUser } = extensionOf(message);
  const tool = toolNamed(tools, name);
  return {
    ...FORMAT,
    tool: tool.name,
    input: inputOf(tool, message),
    ...(typeof depthLeft === 'number' && { depthLeft }),
    ...(endUser && { endUser }),
    hasFiles: false,
    questions: [],
    closedCodes: [],
  };
}

async function handleTurn(settings: TurnSettings, turn: Turn<Json>): Promise<void> {
  const saved = readSlot(turn.state);
  if (!saved && extensionOf(turn.message).withdrawn)
    return turn.reject('The caller withdrew this request before it arrived.');
  return new ToolTurn(settings, turn, saved ?? firstSlot(settings.tools, turn)).run();
}

async function checkMessage({ tools }: TurnSettings, { message, state }: MessageCheck<Json>): Promise<void> {
  const slot = readSlot(state);
  if (!slot) return checkRequest(tools, message);
  // The task stays as it is, so a deploy that adds the former name lets it go on.
  if (!findTool(tools, slot.tool)) {
    throw new A2AError(
      'UNSUPPORTED_OPERATION',
      `This task belongs to the tool "${slot.tool}", which is no longer served. Cancel it, or have the server list that name in \`formerNames\`.`,
    );
  }
  await answersIn(message, slot.questions, slot.closedCodes);
}

/** An agent finds the calls in its state by their own names, so even a renamed one can pass a cancel on. */
function toolToCancel(tools: Tool[], name: string): Tool {
  const agents = tools.filter((tool) => 'subtools' in tool);
  return findTool(tools, name) ?? (agents.length === 1 ? agents[0]! : toolNamed(tools, name));
}

async function cancelTask(settings: TurnSettings, turn: CanceledTurn<Json>): Promise<void> {
  const slot = readSlot(turn.state);
  if (!slot) return;
  const scope = await scopeFor(settings, turn, slot.endUser);
  await cancel(toolToCancel(settings.tools, slot.tool), slot.input, {
    ...scope,
    id: turn.taskId,
    state: slot.run,
    signal: turn.signal,
  });
}

/** Runs tools as A2A tasks: a pause is `input-required`, a save goes to the task's slot, and a cancel goes down the tree. */
export function toolHandlers(settings: TurnSettings): Handlers {
  return {
    handler: (turn) => handleTurn(settings, turn),
    checkMessage: (check) => checkMessage(settings, check),
    onCancel: (turn) => cancelTask(settings, turn),
    describeStop({ state }) {
      const slot = slotIfKnown(state);
      return slot && accountOf(slot);
    },
  };
}
