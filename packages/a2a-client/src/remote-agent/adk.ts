// Google's Agent Development Kit marks A2A parts in their metadata, and asks by handing its caller a function call.
import type { Part } from '@ferrule/a2a-protocol';
import { createQuestion, type Answer, type Json, type Question } from '@ferrule/core';

const CONFIRMATION = 'adk_request_confirmation';
const CREDENTIAL = 'adk_request_credential';

/** A function call that waits for our response, and the question that stands for it. */
export type OpenCall = { questionId: string; id: string; name: string };

type FunctionCall = { id: string; name: string; args?: Record<string, Json> };

export function isThought({ metadata }: Part): boolean {
  return metadata?.adk_thought === true;
}

function openCallIn({ data, metadata }: Part): FunctionCall[] {
  const { id, name } = (data ?? {}) as Partial<FunctionCall>;
  if (metadata?.adk_type !== 'function_call' || typeof id !== 'string' || typeof name !== 'string') return [];
  return name === CONFIRMATION || metadata.adk_is_long_running === true ? [data as FunctionCall] : [];
}

function questionFor(agent: string, { name, args = {} }: FunctionCall): Question {
  if (name === CREDENTIAL)
    return createQuestion({ kind: 'auth', message: `${agent} needs a credential.`, path: [agent] });
  if (name !== CONFIRMATION) {
    const message = typeof args.message === 'string' ? args.message : `${agent} waits for the result of ${name}.`;
    return createQuestion({ kind: 'input', message, path: [agent, name], call: { tool: name, input: args } });
  }
  const { name: tool = 'a tool', args: input = {} } = (args.originalFunctionCall ?? {}) as Partial<FunctionCall>;
  const call = { tool: String(tool), input };
  return createQuestion({ kind: 'approval', message: `Allow ${call.tool} to run?`, path: [agent, call.tool], call });
}

export function adkQuestions(agent: string, parts: Part[] = []): { questions: Question[]; openCalls: OpenCall[] } {
  const calls = parts.flatMap(openCallIn);
  const questions = calls.map((call) => questionFor(agent, call));
  return { questions, openCalls: calls.map(({ id, name }, index) => ({ questionId: questions[index]!.id, id, name })) };
}

function responseTo({ name }: OpenCall, answer: Answer): Json {
  if (name === CONFIRMATION) return { confirmed: answer.action === 'accept' };
  if (answer.action !== 'accept') return { error: 'The user declined to answer.' };
  const { value = null } = answer;
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : { result: value };
}

export function adkResponses(openCalls: OpenCall[], answers: Record<string, Answer>): Part[] {
  return openCalls.map((call) => ({
    data: { id: call.id, name: call.name, response: responseTo(call, answers[call.questionId]!) },
    metadata: { adk_type: 'function_response' },
  }));
}
