import type { Pause } from '@ferrule/core';
import type { Connection } from '../connection/connection.ts';
import { LiveRequest, type RequestToSend } from '../connection/live-request.ts';
import { Failure } from '../failure.ts';
import { until, type Fields } from '../util.ts';
import { receiveRequests, takeAnswers } from './inputs.ts';
import { pause, saveWaiting, snapshot, type Round } from './state.ts';

export type Reply = { result: Fields } | Pause;

/** Waits for the result, and parks the request if a legacy server needs a person first. */
async function follow(round: Round, request: LiveRequest, before?: () => Promise<void>): Promise<Reply> {
  const { context, state } = round;
  try {
    await before?.();
    for (;;) {
      const result = await request.next(context);
      if (result) return { result };
      const { questions, responses } = await receiveRequests(
        round,
        request.asks.map((ask) => [ask.key, ask]),
      );
      if (Object.keys(responses).length > 0) await request.respond(responses, context.signal);
      if (questions.length === 0) continue;
      round.parking.park(context, request);
      state.parked = request.id;
      return pause(round, questions);
    }
  } catch (error) {
    request.abandon();
    throw error;
  }
}

export function connectionFor(round: Round): Promise<Connection> {
  const supervisor = round.supervisor();
  return until(round.isPatient ? supervisor.readySoon() : supervisor.ready(), round.context.signal);
}

export function send(round: Round, connection: Connection, request: RequestToSend): Promise<Reply> {
  return follow(round, new LiveRequest(connection, request, round.supervisor().limits.callTimeoutMs));
}

/** Gives a parked request its answers. */
export async function resume(round: Round): Promise<Reply> {
  const { context, state } = round;
  const request = round.parking.take(context, state.parked!);
  const { asked } = state;
  delete state.parked;
  delete state.asked;
  // Whatever happens from here on, running again starts over.
  const saved = state.task ? saveWaiting(round) : context.save(snapshot(state));
  if (!request) {
    await saved;
    throw new Failure('unknown', 'unavailable', 'its question has expired, or the connection was lost meanwhile');
  }
  return follow(round, request, async () => {
    await saved;
    state.asked = asked;
    await request.respond(await takeAnswers(round), context.signal);
  });
}
