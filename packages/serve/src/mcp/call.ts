import { setTimeout as sleep } from 'node:timers/promises';
import { A2AError, TOOL_EXTENSION, type ToolExtension } from '@ferrule/a2a-protocol';
import type { RunEvent, Tool } from '@ferrule/core';
import { ProtocolError, ProtocolErrorCode, type ServerContext } from '@modelcontextprotocol/server';
import { Calls, type CallsContext } from '../call/calls.ts';
import type { CallView } from '../call/view.ts';
import { digestOf } from '../message/digest.ts';
import { hasExpired, sendTimely } from '../message/questions.ts';
import { answersIn } from './elicitation.ts';
import { FORGOTTEN, startOptionsIn } from './ferrule-host.ts';
import { failure, isAsking, toResult, type Client, type ToolReply } from './result.ts';
import { describeTask, takesTasks } from './tasks.ts';

type Request = ServerContext['mcpReq'];

/** Clients give up after a minute by default, and giving up cancels. So no request is held for a later wake-up. */
const LONGEST_HOLD_MS = 45_000;
/** A client that takes tasks loses nothing by getting one sooner. */
const LONGEST_HOLD_BEFORE_TASK_MS = 10_000;
const HEARTBEAT_MS = 15_000;
const EXPIRY_POLL_MS = 250;

export interface McpCall extends Pick<CallsContext, 'service' | 'caller' | 'extensions'> {
  tool: Tool;
  input: unknown;
  request: Request;
  client: Client;
  /** Tells a shutdown or the end of a session, which leave the task alone, from the client's cancel. */
  isClosing(): boolean;
}

function progressReporter(request: Request): (message?: string) => void {
  const progressToken = request._meta?.progressToken;
  // A count of our own, since MCP demands that it rises and several calls may be reporting.
  let progress = 0;
  return (message) => {
    if (progressToken === undefined) return;
    const params = { progressToken, progress: ++progress, message };
    request.notify({ method: 'notifications/progress', params }).catch(() => {});
  };
}

/** One answer, one question: a state goes on only with the tool and the arguments that it was given for. */
async function checkRequestState({ service, caller, tool, input }: McpCall, id: string): Promise<void> {
  const task = await service.getTask({ id }, { caller }).catch((error: unknown) => {
    if (!(error instanceof A2AError) || !['TASK_NOT_FOUND', 'INVALID_PARAMS'].includes(error.reason)) throw error;
  });
  const first = task?.history?.[0];
  const { tool: name = '', inputDigest } = (first?.metadata?.[TOOL_EXTENSION] ?? {}) as ToolExtension['request'];
  const isSameTool = name === tool.name || tool.formerNames?.includes(name);
  // A task of an earlier release has no digest, and its first message holds the input unchanged.
  const isSameInput = (inputDigest ?? digestOf(first?.parts[0]?.data ?? null)) === digestOf(input);
  if (isSameTool && isSameInput) return;
  const problem = 'The requestState does not belong to this request.';
  throw new ProtocolError(ProtocolErrorCode.InvalidParams, problem, task ? undefined : FORGOTTEN);
}

type Progress = { call: CallView; problem?: string };

/** An expired question stays on show until a woken turn has closed it, and must not be asked again meanwhile. */
async function followPastExpiry(calls: Calls, id: string, signal: AbortSignal): Promise<CallView> {
  for (;;) {
    const call = await calls.follow(id);
    if (!isAsking(call) || !call.questions.some(hasExpired)) return call;
    await sleep(EXPIRY_POLL_MS, undefined, { signal });
  }
}

async function resume({ request }: McpCall, calls: Calls, id: string): Promise<Progress> {
  const call = await calls.follow(id);
  const answers = isAsking(call) && answersIn(request.inputResponses ?? {}, call.questions);
  // A retry of answers that were taken already gets whatever came of them.
  if (!answers) return { call };
  try {
    return { call: await sendTimely(answers, (timely) => calls.answer(id, timely)) };
  } catch (error) {
    if (!(error instanceof A2AError) || !['INVALID_PARAMS', 'UNSUPPORTED_OPERATION'].includes(error.reason))
      throw error;
    if (error.metadata?.problem === 'expired') return { call: await followPastExpiry(calls, id, request.signal) };
    const doesNotFit = error.metadata?.problem === 'invalid-answer';
    return { call: await calls.follow(id), problem: doesNotFit ? error.message : undefined };
  }
}

function toReply({ call, problem }: Progress, client: Client): ToolReply {
  const goesOnAlone = call.status === 'working' || (call.status === 'waiting' && !isAsking(call));
  if (goesOnAlone && takesTasks(client)) return { resultType: 'task', ...describeTask(call) } as unknown as ToolReply;
  return toResult(call, client, problem);
}

function longestHoldMs(client: Client, isNamed: boolean): number {
  if (takesTasks(client)) return LONGEST_HOLD_BEFORE_TASK_MS;
  // Our own host waits for as long as it gets heartbeats.
  return isNamed ? Infinity : LONGEST_HOLD_MS;
}

/** One round of `tools/call`. `requestState` is only the task's id: the state stays in the store, under its caller. */
export async function callTool(mcpCall: McpCall): Promise<ToolReply> {
  const { service, caller, request, client, tool, input } = mcpCall;
  const resumedId = request.requestState<string>();
  if (resumedId !== undefined) await checkRequestState(mcpCall, resumedId);
  const options = startOptionsIn(request._meta);
  // A client that names its call cancels it by that name, so its going away is only a stop.
  const isNamed = options.key !== undefined;
  const report = progressReporter(request);
  let taskId = resumedId;
  const calls = new Calls({
    service,
    caller,
    extensions: mcpCall.extensions,
    signal: request.signal,
    sleepPatienceMs: longestHoldMs(client, isNamed),
    onStart: (id) => void (taskId ??= id),
    onEvent(event: RunEvent) {
      if (event.type === 'progress') report(event.message);
      if (event.type === 'call-start') report(event.path?.join(' > '));
    },
  });
  const heartbeat = setInterval(report, HEARTBEAT_MS).unref();
  try {
    if (resumedId !== undefined) return toReply(await resume(mcpCall, calls, resumedId), client);
    return toReply({ call: await calls.start(tool, input, { ...options, inputDigest: digestOf(input) }) }, client);
  } catch (error) {
    if (request.signal.aborted && taskId !== undefined && !isNamed && !mcpCall.isClosing()) await calls.cancel(taskId);
    if (!(error instanceof A2AError)) throw error;
    // An error result would pass for the tool's own, though the task lives on.
    if (isNamed && error.reason === 'UNAVAILABLE')
      throw new ProtocolError(ProtocolErrorCode.InternalError, error.message, 'ferrule/lost');
    return failure(error.message);
  } finally {
    clearInterval(heartbeat);
  }
}
