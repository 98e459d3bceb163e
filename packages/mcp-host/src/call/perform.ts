import { FerruleError, readState, type CallContext, type Pause } from '@ferrule/core';
import type { RequestOptions } from '@modelcontextprotocol/client';
import type { Connection } from '../connection/connection.ts';
import { Failure, publicError, rpcErrorOf } from '../failure.ts';
import { isObject, sleep, type Fields } from '../util.ts';
import { depthMeta } from './depth.ts';
import { queueResponses, receiveRequests, takeAnswers } from './inputs.ts';
import { resume, send, type Reply } from './live.ts';
import { askToSignIn, awaitSignIn } from './sign-in.ts';
import { FORMAT, pause, snapshot, type CallState, type Round, type Services } from './state.ts';
import { cancelTask, followTask } from './task.ts';

/** A request that a server may answer with questions, a task or a demand to sign in. */
export interface Operation {
  server: string;
  toolName: string;
  /** The server's name for the tool, or the method. */
  name: string;
  repeatable: boolean;
  /** `params` are to be added to the request's own. */
  send(connection: Connection, params: Fields, options: RequestOptions): Promise<Fields>;
}

const HEADER_MISMATCH = -32020;
const VISIT_REQUIRED = -32042;
/** A server that returns only its state is shedding load. */
const BUSY_DELAY_MS = 250;

export function startRound(
  services: Services,
  { server, toolName }: Pick<Operation, 'server' | 'toolName'>,
  context: CallContext,
): Round {
  const state = structuredClone(readState<CallState>(context.state, FORMAT) ?? FORMAT);
  return { ...services, server, toolName, context, state, link: () => services.pool.link(server, context) };
}

async function takeInputRequired(round: Round, { inputRequests, requestState }: Fields): Promise<Pause | undefined> {
  round.state.requestState = typeof requestState === 'string' ? requestState : undefined;
  const requests = Object.entries(isObject(inputRequests) ? inputRequests : {});
  const { questions, responses } = await receiveRequests(round, requests);
  queueResponses(round, responses);
  if (questions.length > 0) return pause(round, questions);
  // The server has moved on, so a repeat must start from here.
  await round.context.save(snapshot(round.state));
  if (requests.length === 0) await sleep(BUSY_DELAY_MS, round.context.signal);
  return undefined;
}

/** Sends the request, or takes up what the last round left. Returns nothing if there is more to do. */
async function step(round: Round, operation: Operation): Promise<Reply | undefined> {
  const { state } = round;
  if (state.signIn) return awaitSignIn(round);
  if (state.asked && !state.parked) {
    const responses = await takeAnswers(round);
    if (!state.visits) queueResponses(round, responses);
    else if (Object.values(responses).some((response) => response instanceof Error || response.action !== 'accept')) {
      throw new Failure('refused', 'declined', 'the user declined to open its page');
    }
    delete state.visits;
  }
  if (state.task) return state.parked ? resume(round) : followTask(round);

  const { responses: inputResponses, requestState } = state;
  const params = { ...(inputResponses && { inputResponses }), ...(requestState !== undefined && { requestState }) };
  const reply = state.parked
    ? await resume(round)
    : await send(round, {
        name: operation.name,
        send: (connection, options) =>
          operation.send(connection, { ...params, ...connection.meta(depthMeta(round.context)) }, options),
      });
  if (!('result' in reply)) return reply;
  const { result } = reply;
  delete state.responses;
  delete state.requestState;
  if (result.resultType === 'input_required') return takeInputRequired(round, result);
  const task = result.resultType === 'task' ? result : result.task;
  if (!isObject(task) || typeof task.taskId !== 'string') return reply;
  state.task = { id: task.taskId, answered: [], ...(task !== result && { legacy: true }) };
  return undefined;
}

/** Revision 2025-11-25 refuses a call with an error that lists pages to visit first. */
async function askToVisit(round: Round, failure: Failure): Promise<Pause | undefined> {
  const error = rpcErrorOf(failure);
  const visits = error?.code === VISIT_REQUIRED && isObject(error.data) ? error.data.elicitations : undefined;
  if (!Array.isArray(visits)) return undefined;
  const { questions } = await receiveRequests(
    round,
    visits.map((params: unknown, index) => [String(index), { method: 'elicitation/create', params }]),
  );
  round.state.visits = true;
  return questions.length > 0 ? pause(round, questions) : undefined;
}

async function drive(round: Round, operation: Operation): Promise<Reply> {
  for (let repeated = false, waits = 0; ;) {
    try {
      const reply = await step(round, operation);
      if (reply) return reply;
    } catch (error) {
      round.context.signal.throwIfAborted();
      if (!(error instanceof Failure)) throw error;
      if (error.kind === 'sign-in') return askToSignIn(round);
      const visit = await askToVisit(round, error);
      if (visit) return visit;
      // A legacy task works on in silence after a question, so polling takes over again.
      if (round.state.task?.legacy && error.code === 'timeout' && ++waits < round.runtime.limits.inputRounds) continue;
      // The tool's header markings have changed since it was listed.
      const outdated = rpcErrorOf(error)?.code === HEADER_MISMATCH;
      const harmless = operation.repeatable || round.state.task?.legacy;
      const safe =
        outdated || error.kind === 'stale' || (error.kind === 'unknown' && error.code !== 'timeout' && harmless);
      if (repeated || !safe) throw error;
      repeated = true;
      if (outdated) {
        round.link().list.changed = true;
        await round.link().refresh();
      }
    }
  }
}

/** Runs one round of an operation. What may or may not have happened is thrown as `outcome-unknown`. */
export async function perform(services: Services, operation: Operation, context: CallContext): Promise<Reply> {
  const round = startRound(services, operation, context);
  try {
    return await drive(round, operation);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (round.state.task && (error.code === 'declined' || error.code === 'limit'))
      await cancelTask(round).catch(() => {});
    const named = publicError(operation.server, error);
    if (error.kind !== 'unknown' || operation.repeatable) throw named;
    throw new FerruleError('outcome-unknown', named.message, { cause: named });
  }
}

export async function cancelOperation(
  services: Services,
  operation: Pick<Operation, 'server' | 'toolName'>,
  context: CallContext,
): Promise<void> {
  const round = startRound(services, operation, context);
  const { parked, task } = round.state;
  if (parked) services.parking.take(context, parked)?.abandon();
  if (task) await cancelTask(round).catch((error: unknown) => Promise.reject(publicError(operation.server, error)));
}
