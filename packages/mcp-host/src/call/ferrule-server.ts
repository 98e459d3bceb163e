// What a call adds when its server is `@ferrule/serve`, so that MCP keeps the guarantees that A2A keeps.
import { FerruleError, textOf, type CallContext, type Result } from '@ferrule/core';
import type { Connection } from '../connection/connection.ts';
import { identityOf } from '../connection/supervisor.ts';
import { Failure, rpcErrorOf } from '../failure.ts';
import { isSomeone, personKey } from '../person.ts';
import { digest, isObject, type Fields } from '../util.ts';
import { saveWaiting, snapshot, type Round } from './state.ts';
import { ANY_RESULT } from './task.ts';

const EXTENSION = 'ferrule/calls';
const FORGOTTEN = 'ferrule/forgotten';
/** A shorter request is not worth giving way to a sibling's question. */
const SLOW_REQUEST_MS = 1000;

function extensionOf({ client }: Connection): Fields | undefined {
  const settings = client.getServerCapabilities()?.extensions?.[EXTENSION];
  return isObject(settings) ? settings : undefined;
}

/** It differs for each server, so that two of them cannot match their users by it. */
function endUserFor(round: Round): string | undefined {
  if (!isSomeone(round.context)) return undefined;
  const { name, config } = round.supervisor();
  // A server's name is only ours, and matters only where there is no address or command.
  const [, ...place] = identityOf(name, config);
  return digest(['end-user', place.length > 0 ? place : name, ...personKey(round.context)]).slice(0, 32);
}

/** The `_meta` of a tool call. Its id is stored before it leaves, so that a cancel can always name it. */
export async function nameCall(round: Round, connection: Connection): Promise<Fields> {
  const { state, context } = round;
  // Every server gets the depth, as it says nothing of the person, and earlier releases do not declare the extension.
  const depth = { 'ferrule/depthLeft': context.depthLeft };
  const extension = extensionOf(connection);
  if (!extension) return depth;
  // An older revision asks on a live connection, which a repeat cannot take up.
  round.canResend = extension.durable === true && connection.wire.modern;
  if (state.callId === undefined || !round.canResend) {
    state.callId ??= crypto.randomUUID();
    await context.save(snapshot(state));
  }
  return { ...depth, 'ferrule/callId': state.callId, 'ferrule/endUser': endUserFor(round) };
}

/** Stopping is not cancelling: the work goes on at the server, and a later entry takes it up with no question. */
export async function asResumable<T>(round: Round, request: Promise<T>): Promise<T> {
  if (!round.canResend) return request;
  // A failed save also fails the run that it belongs to, and after a cancel every save is refused.
  const save = (): Promise<void> => saveWaiting(round).catch(() => {});
  const timer = setTimeout(() => void save(), SLOW_REQUEST_MS);
  try {
    return await request;
  } catch (error) {
    await save();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** The server lost the call, perhaps after it acted. If a person says to run it again, it starts from its beginning. */
export async function throwIfForgotten(round: Round, failure: Failure): Promise<void> {
  if (rpcErrorOf(failure)?.data !== FORGOTTEN) return;
  delete round.state.requestState;
  delete round.state.responses;
  round.canResend = false;
  await round.context.save(snapshot(round.state));
  throw new Failure('unknown', 'unavailable', 'it no longer knows this call');
}

/** Finds the call and cancels it, or keeps it from ever starting. A call of an earlier release has only its state. */
export async function cancelCall(round: Round): Promise<void> {
  const { callId, requestState } = round.state;
  if (callId === undefined && requestState === undefined) return;
  const supervisor = round.supervisor();
  const { signal } = round.context;
  const sending = supervisor.request(async (connection) => {
    if (!extensionOf(connection)) return;
    const params = { callId, ...(callId === undefined && { taskId: requestState }), ...connection.meta() };
    const options = { signal, timeout: supervisor.limits.callTimeoutMs };
    await connection.client.request({ method: 'ferrule/cancel', params }, ANY_RESULT, options);
  }, signal);
  // With no id, the server is most likely another vendor's, which has no way to cancel.
  await (callId === undefined ? sending.catch(() => {}) : sending);
}

/** Inside an agent it is thrown, so that no model on the way up tries again. */
export function throwIfTooDeep({ _meta }: Fields, { isError, content }: Result, { depthLeft }: CallContext): void {
  if (isError && depthLeft !== undefined && isObject(_meta) && _meta['ferrule/code'] === 'too-deep')
    throw new FerruleError('too-deep', textOf(content));
}

/** The server's earlier names for one of its tools. */
export function formerNamesOf({ _meta }: { _meta?: Fields }): string[] | undefined {
  const names = _meta?.['ferrule/formerNames'];
  return Array.isArray(names) ? names.filter((name) => typeof name === 'string') : undefined;
}
