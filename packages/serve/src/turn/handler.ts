import { A2AError, type Part } from '@ferrule/a2a-protocol';
import type { A2AServerOptions, CanceledTurn, HandlerOptions, MessageCheck, Turn } from '@ferrule/a2a-server';
import { cancel, type Json, type Tool } from '@ferrule/core';
import { answersIn, hasExpired, namingTimely } from '../message/questions.ts';
import { checkRequest, extensionOf, findTool, inputOf, toolNamed } from '../message/request.ts';
import { screenParts } from '../message/screen.ts';
import { accountOf } from './account.ts';
import { asRequested, chatRequestOf, checkChatRequest } from './chat-request.ts';
import { hadRunTools } from './history.ts';
import { FORMAT, readPrivateState, privateStateIfKnown, type PrivateState } from './private-state.ts';
import { scopeFor, type TurnSettings } from './settings.ts';
import { isAgent, steersTask } from './steering.ts';
import { ToolTurn } from './tool-turn.ts';

export type Handlers = Required<Pick<A2AServerOptions<Json>, 'handler' | 'checkMessage' | 'onCancel'>> &
  HandlerOptions<Json>;

const UNSERVED_RETRY_MS = 60_000;

async function firstPrivateState({ tools, chat }: TurnSettings, turn: Turn<Json>): Promise<PrivateState> {
  const { message } = turn;
  const { tools: pageTools = [], replaces } = chat ? chatRequestOf(message) : {};
  const { tool: name, depthLeft, endUser } = extensionOf(message);
  const tool = toolNamed(tools, name);
  return {
    ...FORMAT,
    tool: tool.name,
    input: inputOf(tool, message),
    ...(typeof depthLeft === 'number' && { depthLeft }),
    ...(endUser && { endUser }),
    ...(pageTools.length > 0 && { pageTools }),
    ...(replaces !== undefined && { asksFirst: await hadRunTools(turn, replaces, tool) }),
    hasFiles: false,
    questions: [],
    closedCodes: [],
  };
}

async function handleTurn(settings: TurnSettings, turn: Turn<Json>): Promise<void> {
  const saved = readPrivateState(turn.state);
  if (!saved && extensionOf(turn.message).withdrawn)
    return turn.reject('The caller withdrew this request before it arrived.');
  // Absent is not gone: another replica, or the next deploy, may serve the tool. An approver's answer waits in the mail.
  if (saved && turn.woken && turn.sleep && !findTool(settings.tools, saved.tool)) {
    settings.logger?.warn({ taskId: turn.taskId, tool: saved.tool }, 'A task waits for a tool that is not served');
    return turn.sleep(new Date(Date.now() + UNSERVED_RETRY_MS));
  }
  return new ToolTurn(settings, turn, saved ?? (await firstPrivateState(settings, turn))).run();
}

async function checkMessage(
  { tools, server }: TurnSettings,
  { message, state, isMail }: MessageCheck<Json>,
): Promise<void> {
  if (isMail) return;
  const privateState = readPrivateState(state);
  if (!privateState) {
    await checkRequest(tools, message);
    const { chat, tool } = extensionOf(message);
    return chat === undefined ? undefined : checkChatRequest(toolNamed(tools, tool), message);
  }
  // The task stays as it is, so a deploy that adds the former name lets it go on.
  if (!findTool(tools, privateState.tool)) {
    throw new A2AError(
      'UNSUPPORTED_OPERATION',
      `This task belongs to the tool "${privateState.tool}", which is no longer served. Cancel it, or have the server list that name in \`formerNames\`.`,
    );
  }
  if (privateState.questions.length === 0 && privateState.awaiting?.length)
    throw new A2AError(
      'UNSUPPORTED_OPERATION',
      `This task waits for a decision by: ${privateState.awaiting.join(', ')}. It has no question for you, and goes on by itself.`,
    );
  const answers = await answersIn(message, privateState.questions, privateState.closedCodes);
  // On a store without mail there may be no wake-ups either, and the late answer itself then delivers the expiry.
  const isLate = privateState.questions.some((question) => answers[question.id] && hasExpired(question));
  if (!isLate || !(await server()).inbox) return;
  const metadata = { problem: 'expired', ...namingTimely(answers, privateState.questions) };
  throw new A2AError('UNSUPPORTED_OPERATION', 'That question has expired.', { metadata });
}

async function screenMessage(
  settings: TurnSettings,
  { message, state, caller, tenant }: MessageCheck<Json>,
): Promise<Part[] | undefined> {
  const endUser = state === undefined ? extensionOf(message).endUser : readPrivateState(state)?.endUser;
  const scope = await scopeFor(
    settings,
    { caller, tenant, contextId: message.contextId },
    typeof endUser === 'string' ? endUser : undefined,
  );
  return screenParts(settings.screen!, message.parts, scope);
}

/** An agent finds the calls in its state by their own names, so even a renamed one can pass a cancel on. */
function toolToCancel(tools: Tool[], name: string): Tool {
  const agents = tools.filter(isAgent);
  return findTool(tools, name) ?? (agents.length === 1 ? agents[0]! : toolNamed(tools, name));
}

async function cancelTask(settings: TurnSettings, turn: CanceledTurn<Json>): Promise<void> {
  const privateState = readPrivateState(turn.state);
  if (!privateState) return;
  const scope = await scopeFor(settings, turn, privateState.endUser);
  const { tool, toolChanges } = asRequested(toolToCancel(settings.tools, privateState.tool), privateState);
  await cancel(tool, privateState.input, {
    ...scope,
    toolChanges,
    id: privateState.runId ?? turn.taskId,
    state: privateState.run,
    signal: turn.signal,
  });
}

/** Runs tools as A2A tasks: a pause is `input-required`, a save is the private state, and a cancel goes down the tree. */
export function toolHandlers(settings: TurnSettings): Handlers {
  return {
    handler: (turn) => handleTurn(settings, turn),
    checkMessage: (check) => checkMessage(settings, check),
    ...(settings.screen && { rewriteMessage: (check) => screenMessage(settings, check) }),
    ...(settings.whenBusy === 'steer' && { takesAsMail: steersTask(settings.tools) }),
    onCancel: (turn) => cancelTask(settings, turn),
    describeStop({ state }) {
      const privateState = privateStateIfKnown(state);
      return privateState && accountOf(privateState);
    },
  };
}
