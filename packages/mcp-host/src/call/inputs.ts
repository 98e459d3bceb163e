import { createQuestion, type Answer, type Json, type Question } from '@ferrule/core';
import { ProtocolError } from '@modelcontextprotocol/client';
import { Failure } from '../failure.ts';
import { isObject, isWebUrl, messageOf, type Fields } from '../util.ts';
import { sample, samplingRequest } from './sampling.ts';
import type { InputRequest, Round } from './state.ts';

/** An error goes back to a legacy server. A modern one cannot be sent an error, so there it ends the call. */
export type Responses = Record<string, Fields | Error>;

function questionFor({ server, toolName, runtime }: Round, { method, params }: InputRequest): Question | undefined {
  const path = [toolName];
  const { sampling } = runtime.options;
  if (method === 'sampling/createMessage' && sampling && sampling.approval !== false) {
    const input = samplingRequest(params, sampling);
    const message = `Allow ${server} to use your model, for up to ${input.maxOutputTokens} tokens?`;
    return createQuestion({
      kind: 'approval',
      message,
      path,
      call: { tool: `${server}:sampling`, input: input as unknown as Json },
    });
  }
  if (method !== 'elicitation/create') return undefined;
  const message = `${server} asks: ${typeof params.message === 'string' ? params.message : ''}`;
  if (params.mode === 'url')
    return isWebUrl(params.url) ? createQuestion({ kind: 'url', message, path, url: params.url }) : undefined;
  const schema = isObject(params.requestedSchema) ? params.requestedSchema : { type: 'object', properties: {} };
  return createQuestion({ kind: 'input', message, path, schema });
}

async function responseTo(round: Round, { method, params }: InputRequest, answer?: Answer): Promise<Fields | Error> {
  const { runtime, context } = round;
  if (method === 'elicitation/create') {
    if (!answer) return new ProtocolError(-32602, 'it asked to open an address that is not a web page');
    const filledIn = answer.action === 'accept' && params.mode !== 'url';
    return { action: answer.action, ...(filledIn && { content: answer.value ?? {} }) };
  }
  if (method === 'roots/list' && runtime.roots) return { roots: runtime.roots };
  const { sampling } = runtime.options;
  if (method !== 'sampling/createMessage' || !sampling)
    return new ProtocolError(-32601, `it asked for ${method}, which this host does not offer`);
  if (answer && answer.action !== 'accept')
    return new ProtocolError(-1, 'the user declined its request to use the model');
  try {
    return await sample(params, sampling, context);
  } catch (error) {
    context.signal.throwIfAborted();
    // The provider's words are for the application's log, not for the server.
    runtime.options.logger?.warn({ server: round.server, error: messageOf(error) }, 'Sampling failed');
    return new ProtocolError(-32603, 'the model failed on its request');
  }
}

/** Answers what needs no person, and notes the rest in the state as questions. */
export async function receiveRequests(
  round: Round,
  requests: [string, unknown][],
): Promise<{ questions: Question[]; responses: Responses }> {
  const { state, runtime } = round;
  const most = runtime.limits.inputRounds;
  state.rounds = (state.rounds ?? 0) + 1;
  if (state.rounds > most || requests.length > most) {
    throw new Failure(
      'refused',
      'limit',
      `it asked for input more than ${most} times in one call (limits.inputRounds)`,
    );
  }
  const questions: Question[] = [];
  const responses: [string, Fields | Error][] = [];
  state.asked = [];
  for (const [key, raw] of requests) {
    const { method, params } = isObject(raw) ? raw : ({} as Fields);
    const request = { method: String(method), params: isObject(params) ? params : {} };
    const question = questionFor(round, request);
    if (question) {
      questions.push(question);
      state.asked.push({ key, questionId: question.id, request });
    } else {
      responses.push([key, await responseTo(round, request)]);
    }
  }
  return { questions, responses: Object.fromEntries(responses) };
}

/** Turns the answers to the last round's questions into responses. */
export async function takeAnswers(round: Round): Promise<Responses> {
  const responses: [string, Fields | Error][] = [];
  for (const { key, questionId, request } of round.state.asked ?? []) {
    responses.push([key, await responseTo(round, request, round.context.answers[questionId] ?? { action: 'cancel' })]);
  }
  delete round.state.asked;
  return Object.fromEntries(responses);
}

/** Adds responses to those that go with the next request to a modern server. */
export function queueResponses({ state }: Round, responses: Responses): void {
  for (const [key, response] of Object.entries(responses)) {
    if (response instanceof Error)
      throw new Failure('refused', 'declined', `the call was ended, because ${response.message}`);
    state.responses = { ...state.responses, [key]: response };
  }
}
