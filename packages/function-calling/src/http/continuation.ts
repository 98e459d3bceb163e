import { FerruleError, type ModelReply, type ModelRequest, type Usage } from '@ferrule/core';
import type { Plan } from '../wire/plan.ts';
import { appendText, finishReply, type RawReply } from '../wire/reply.ts';

const MAX_REQUESTS = 25;

export type Send = (request: ModelRequest) => Promise<{ reply: RawReply; plan: Plan }>;

function sum(before: Usage | undefined, after: Usage | undefined): Usage | undefined {
  if (!before || !after) return before ?? after;
  const total = { ...before };
  for (const [name, count] of Object.entries(after) as [keyof Usage, number | undefined][]) {
    if (count !== undefined) total[name] = (total[name] ?? 0) + count;
  }
  return total;
}

function joined(before: RawReply | undefined, after: RawReply): RawReply {
  if (!before) return after;
  const parts = [...before.parts];
  const [first, ...rest] = after.parts;
  // A reply that is resumed by a token may have stopped in the middle of a word.
  if (before.resume && first?.type === 'text')
    Object.assign(appendText(parts, 'text', first.text), { data: first.data });
  else if (first) parts.push(first);
  const citations = [...(before.citations ?? []), ...(after.citations ?? [])];
  return { ...after, parts: [...parts, ...rest], citations, usage: sum(before.usage, after.usage) };
}

/** Asks again for as long as the provider pauses, as it does during long work of its own tools, and gives one reply. */
export async function wholeReply(request: ModelRequest, send: Send): Promise<ModelReply> {
  let soFar: RawReply | undefined;
  let next = request;
  for (let requests = 0; requests < MAX_REQUESTS; requests++) {
    const { reply, plan } = await send(next);
    soFar = joined(soFar, reply);
    const finished = await finishReply(soFar, plan);
    if (reply.finish !== 'paused' || finished.finishReason === 'tool-calls') return finished;
    const fields = { ...request.providerOptions?.[plan.provider], ...reply.resume };
    next = reply.resume
      ? { ...request, providerOptions: { ...request.providerOptions, [plan.provider]: fields } }
      : { ...request, messages: [...request.messages, finished.message] };
  }
  throw new FerruleError('limit', `The provider paused its reply ${MAX_REQUESTS} times, and did not finish it.`);
}
