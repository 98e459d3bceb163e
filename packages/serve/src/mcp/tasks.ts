// MCP's tasks extension, for a call that sleeps. Its task is the A2A task, so it outlives any connection or process.
import { A2AError } from '@ferrule/a2a-protocol';
import { MissingRequiredClientCapabilityError, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import { Calls, type CallsContext } from '../call/calls.ts';
import type { CallView } from '../call/view.ts';
import { sendTimely } from '../message/questions.ts';
import { answersIn } from './elicitation.ts';
import { cancelCall } from './ferrule-host.ts';
import { inputRequestsOf, isAsking, toResult, type Client } from './result.ts';

export const TASKS_EXTENSION = 'io.modelcontextprotocol/tasks';

const FASTEST_POLL_MS = 1000;
const SLOWEST_POLL_MS = 60_000;

type Fields = Record<string, unknown>;

export function takesTasks({ isModern, capabilities }: Client): boolean {
  return isModern && capabilities.extensions?.[TASKS_EXTENSION] !== undefined;
}

/** A decision may take seconds or days, so polls slow down as the task ages. Its id, a UUIDv7, begins with its time. */
function backedOffMs({ id }: CallView): number {
  const ageMs = Date.now() - Number.parseInt(id.replace('-', '').slice(0, 12), 16);
  return Math.min(Math.max(Math.round(ageMs / 4) || 0, FASTEST_POLL_MS), SLOWEST_POLL_MS);
}

function pollIntervalOf(call: CallView): number {
  if (call.status === 'waiting') return isAsking(call) ? FASTEST_POLL_MS : backedOffMs(call);
  const sleepsMs = call.status === 'working' && call.until ? Date.parse(call.until) - Date.now() : 0;
  // A task that polls another sleeps on in silence past its time, and the later it is, the less often it is polled.
  return Math.min(Math.max(Math.abs(sleepsMs), FASTEST_POLL_MS), SLOWEST_POLL_MS);
}

/** A2A records neither time, so both are that of the reading. */
export function describeTask(call: CallView): Fields {
  const now = new Date().toISOString();
  const times = { createdAt: now, lastUpdatedAt: now, ttlMs: null, pollIntervalMs: pollIntervalOf(call) };
  return { taskId: call.id, status: 'working', ...times };
}

function statusOf(call: CallView, client: Client): Fields {
  if (isAsking(call)) return { status: 'input_required', inputRequests: inputRequestsOf(call, client) };
  if (call.status === 'canceled') return { status: 'cancelled' };
  if (call.status !== 'completed' && call.status !== 'failed') return {};
  // A tool's failure is a result too. MCP keeps `failed` for errors of the protocol.
  return { status: 'completed', result: { resultType: 'complete', ...toResult(call, client) } };
}

export interface TaskRequest extends CallsContext {
  client: Client;
  responses: Fields;
}

async function act(method: string, id: string, request: TaskRequest): Promise<Fields> {
  const calls = new Calls({ ...request, returnsAtOnce: true });
  const call = await calls.get(id);
  if (method === 'tasks/get') return { ...describeTask(call), ...statusOf(call, request.client) };
  if (method === 'tasks/cancel') await cancelCall(request, { taskId: id });
  const answers = method === 'tasks/update' && isAsking(call) && answersIn(request.responses, call.questions);
  if (answers) await sendTimely(answers, (timely) => calls.answer(id, timely));
  return {};
}

export const TASK_METHODS: string[] = ['tasks/get', 'tasks/update', 'tasks/cancel'];

export async function handleTaskMethod(method: string, { taskId }: Fields, request: TaskRequest): Promise<Fields> {
  if (request.client.isModern && !takesTasks(request.client))
    throw new MissingRequiredClientCapabilityError({ requiredCapabilities: { extensions: { [TASKS_EXTENSION]: {} } } });
  try {
    return { resultType: 'complete', ...(await act(method, String(taskId), request)) };
  } catch (error) {
    if (!(error instanceof A2AError) || error.reason === 'UNAVAILABLE') throw error;
    throw new ProtocolError(
      ProtocolErrorCode.InvalidParams,
      error.reason === 'TASK_NOT_FOUND' ? 'Task not found' : error.message,
    );
  }
}
