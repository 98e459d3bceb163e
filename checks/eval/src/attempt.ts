import type { Agent } from '@ferrule/agent';
import { FerruleError, run, textOf, type Json, type RunEvent } from '@ferrule/core';
import type { ExpectedCall, Task } from './tasks.ts';

/** `reply` counts the top agent's replies. */
type Call = { tool: string; input: Json; reply: number; succeeded: boolean };

function fits({ tool, input, succeeded }: Call, [name, expected = {}]: ExpectedCall): boolean {
  const given = (input ?? {}) as Record<string, Json>;
  const same = ([key, value]: [string, Json | RegExp]): boolean =>
    value instanceof RegExp ? typeof given[key] === 'string' && value.test(given[key]) : given[key] === value;
  return succeeded && tool === name && Object.entries(expected).every(same);
}

function faultOf(task: Task, calls: Call[], answer: string): string | undefined {
  const made = task.calls.map((expected) => calls.find((call) => fits(call, expected)));
  if (made.includes(undefined)) return calls.length === 0 ? 'no call' : 'wrong or missing call';
  const done = calls.filter(({ succeeded }) => succeeded).map(({ tool, input }) => JSON.stringify([tool, input]));
  if (new Set(done).size < done.length) return 'repeated call';
  if (task.kind === 'parallel' && new Set(made.map((call) => call!.reply)).size > 1) return 'calls in turn';
  return task.answer.every((pattern) => pattern.test(answer)) ? undefined : 'fact not in answer';
}

/** Gives the reason why the task failed, or nothing. A model that cannot be reached is an error, and no failed task. */
export async function attempt(agent: Agent, task: Task): Promise<string | undefined> {
  const calls = new Map<string | undefined, Call>();
  let reply = 0;
  function onEvent(event: RunEvent): void {
    if (event.type === 'usage' && event.path?.length === 1) reply++;
    if (event.path?.length !== 2) return;
    if (event.type === 'call-start')
      calls.set(event.callId, { tool: event.path[1]!, input: event.input, reply, succeeded: false });
    if (event.type === 'call-end') calls.get(event.callId)!.succeeded = event.outcome === 'result';
  }
  try {
    const outcome = await run(agent, { message: task.request }, { onEvent });
    if (outcome.type === 'pause') return 'asked a question';
    return outcome.isError ? 'step limit' : faultOf(task, [...calls.values()], textOf(outcome.content));
  } catch (error) {
    if (error instanceof FerruleError && ['refusal', 'context-overflow', 'broken-stream'].includes(error.code))
      return error.code;
    throw error;
  }
}
