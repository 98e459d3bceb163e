import { isDeepStrictEqual } from 'node:util';
import { FerruleError, readState, type CallContext, type Pause } from '@ferrule/core';
import type { RequestOptions } from '@modelcontextprotocol/client';
import type { Connection } from '../connection/connection.ts';
import { Failure, isAbsence, publicError, rpcErrorOf } from '../failure.ts';
import { defined, isObject, sleep, type Fields } from '../util.ts';
import { asResumable, cancelCall, nameCall, throwIfForgotten } from './ferrule-server.ts';
import { queueResponses, receiveRequests, takeAnswers } from './inputs.ts';
import { connectionFor, resume, send, type Reply } from './live.ts';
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
  /** Set for `tools/call`. */
  tool?: { isPatient: boolean };
  /** `params` are to be added to the request's own. */
  send(connection: Connection, params: Fields, options: RequestOptions): Promise<Fields>;
}

const HEADER_MISMATCH = -32020;
const PAGES_REQUIRED = -32042;
/** A server that returns only its state is shedding load. */
const BUSY_DELAY_MS = 250;
const ABSENT_RETRY_MS = 1000;

export function startRound(
  services: Services,
  { server, toolName, tool }: Pick<Operation, 'server' | 'toolName' | 'tool'>,
  context: CallContext,
): Round {
  const state = structuredClone(readState<CallState>(context.state, FORMAT) ?? FORMAT);
  return {
    ...services,
    server,
    toolName,
    context,
    state,
    isPatient: tool?.isPatient ?? false,
    supervisor: () => services.pool.supervisor(server, context),
  };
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

async function sendRequest(round: Round, operation: Operation): Promise<Reply> {
  const connection = await connectionFor(round);
  const meta = operation.tool ? defined(await nameCall(round, connection)) : {};
  const { responses: inputResponses, requestState } = round.state;
  const params = defined({ inputResponses, requestState });
  const reply = send(round, connection, {
    name: operation.name,
    send: (_connection, options) => operation.send(connection, { ...params, ...connection.meta(meta) }, options),
  });
  return asResumable(round, reply);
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

  const reply = state.parked ? await resume(round) : await sendRequest(round, operation);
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

/** Revision 2025-11-25 refuses a call with an error that lists pages to open first. */
async function askToOpenPages(round: Round, failure: Failure): Promise<Pause | undefined> {
  const error = rpcErrorOf(failure);
  const pages = error?.code === PAGES_REQUIRED && isObject(error.data) ? error.data.elicitations : undefined;
  if (!Array.isArray(pages)) return undefined;
  const { questions } = await receiveRequests(
    round,
    pages.map((params: unknown, index) => [String(index), { method: 'elicitation/create', params }]),
  );
  round.state.visits = true;
  return questions.length > 0 ? pause(round, questions) : undefined;
}

/** Whether sending the request again cannot repeat an action. */
function isSafeToRepeat(round: Round, operation: Operation, { kind, code }: Failure): boolean {
  if (kind === 'stale') return true;
  const isHarmless = operation.repeatable || round.canResend === true || round.state.task?.legacy === true;
  return kind === 'unknown' && code !== 'timeout' && isHarmless;
}

async function drive(round: Round, operation: Operation): Promise<Reply> {
  let hasRepeated = false;
  let silences = 0;
  for (;;) {
    try {
      const reply = await step(round, operation);
      if (reply) return reply;
    } catch (error) {
      round.context.signal.throwIfAborted();
      if (!(error instanceof Failure)) throw error;
      if (error.kind === 'sign-in') return askToSignIn(round);
      await throwIfForgotten(round, error);
      const asking = await askToOpenPages(round, error);
      if (asking) return asking;
      // A legacy task works on in silence after a question, so polling takes over again.
      const isQuietTask = round.state.task?.legacy && error.code === 'timeout';
      if (isQuietTask && ++silences < round.runtime.limits.inputRounds) continue;
      // The tool's header markings have changed since it was listed.
      const isOutdated = rpcErrorOf(error)?.code === HEADER_MISMATCH;
      if (hasRepeated || !(isOutdated || isSafeToRepeat(round, operation, error))) throw error;
      hasRepeated = true;
      if (isOutdated) {
        round.supervisor().list.changed = true;
        await round.supervisor().refresh();
      }
    }
  }
}

/** `absent` promises that the round did nothing. One that got somewhere ends in a pause, and the next may say it. */
function waitForServer(round: Round, cause: unknown): Pause {
  const isUntouched = isDeepStrictEqual(snapshot(round.state), round.context.state ?? FORMAT);
  if (!isUntouched) return pause(round, [], ABSENT_RETRY_MS);
  const { message } = cause instanceof Failure ? publicError(round.server, cause) : (cause as Error);
  throw new FerruleError('absent', message, { retryable: true, cause });
}

/** A task is cancelled as MCP has it, and any other work at a Ferrule server in our own way. */
function cancelWork(round: Round): Promise<void> {
  return round.state.task ? cancelTask(round) : cancelCall(round);
}

/** Runs one round of an operation. What may or may not have happened is thrown as `outcome-unknown`. */
export async function perform(services: Services, operation: Operation, context: CallContext): Promise<Reply> {
  const round = startRound(services, operation, context);
  try {
    return await drive(round, operation);
  } catch (error) {
    // A server that knows the call again may be tried for as long as it is away, whatever became of this try.
    const isCutOff = round.canResend && error instanceof Failure && error.code === 'unavailable';
    if (round.isPatient && (isAbsence(error) || isCutOff)) return waitForServer(round, error);
    if (!(error instanceof Failure)) throw error;
    if (error.code === 'declined' || error.code === 'limit') await cancelWork(round).catch(() => {});
    const named = publicError(operation.server, error);
    // A repeat that could not connect says nothing of the first try.
    const mayHaveRun = error.kind === 'unknown' || (round.canResend === true && isAbsence(error));
    if (!mayHaveRun || operation.repeatable) throw named;
    throw new FerruleError('outcome-unknown', named.message, { cause: named });
  }
}

export async function cancelOperation(
  services: Services,
  operation: Pick<Operation, 'server' | 'toolName'>,
  context: CallContext,
): Promise<void> {
  const round = startRound(services, operation, context);
  const { parked } = round.state;
  if (parked) services.parking.take(context, parked)?.abandon();
  await cancelWork(round).catch((error: unknown) => Promise.reject(publicError(operation.server, error)));
}
