// What TypeScript infers for a user, and what it must go on accepting. This file is compiled, and never run.
import {
  defineTool,
  errorResult,
  invoke,
  requireApproval,
  type Json,
  type Tool,
  type ToolContext,
  type ToolOptions,
} from '@ferrule/core';
import { defineWorkflow } from '@ferrule/workflow';
import { z } from 'zod';

const base = { name: 'ticket', description: 'Opens a ticket' };
const output = z.object({
  id: z.string(),
  status: z.enum(['open', 'shut']).optional(),
  tags: z.array(z.string()).optional(),
});

// @ts-expect-error A number is no string.
defineTool({ ...base, output, run: () => ({ id: 42 }) });
// @ts-expect-error Nor is it inside a promise and a list.
defineTool({ ...base, output, run: async (_input, { id }) => ({ id, tags: [1] }) });
// @ts-expect-error Text is no object.
defineTool({ ...base, output, run: () => 'done' });

const ticket = defineTool({
  ...base,
  input: z.object({ title: z.string(), amount: z.number().default(1) }),
  output,
  approval: {
    when: ({ amount }) => amount > 100,
    audience: ({ amount }) => (amount > 500 ? 'manager' : undefined),
    message: ({ title }) => title.trim(),
  },
  answerSchemas: { place: z.object({ city: z.string() }) },
  state: z.object({ tries: z.number() }),
  run: ({ title }, { answer, ask, state }) =>
    answer?.action === 'accept'
      ? { id: title + answer.value.city.trim() }
      : ask('Where?', { tries: (state?.tries ?? 0) + 1 }),
});
const counter = defineTool({ ...base, run: () => ({ count: 1 }) });

export const id: string = (await invoke(ticket, { title: 'Down' })).id;
export const count: number = (await invoke(counter, {})).count;
// @ts-expect-error The title is missing.
await invoke(ticket, {});

const triage = defineWorkflow({
  ...base,
  input: z.object({ order: z.string() }),
  async run({ order }, flow) {
    const stock = await flow.step('stock', () => ({ price: 4 }));
    const opened = await flow.call('open', ticket, { title: order });
    const answer = await flow.ask('extra', { message: 'How much more?', schema: z.number() });
    return answer.action === 'accept' ? stock.price + answer.value + opened.id.length : 0;
  },
});
export const total: number = await triage.invoke({ order: 'A' });

// The rest compiled against the first release, and so must for good.
const status: string = 'open';
defineTool({ ...base, output, run: () => ({ id: 'a', status, extra: 1, tags: [] }) });
defineTool({ ...base, output, run: async (): Promise<unknown> => 1 });
defineTool({ ...base, output, run: (): Json => ({ id: 'a' }) });
defineTool({ ...base, output, run: (): Record<string, unknown> => ({}) });
defineTool({ ...base, output, run: () => JSON.parse('{}') });
defineTool({ ...base, output, run: (_input, { ask, answer }) => (answer ? errorResult('No.') : ask('Well?')) });
defineTool({ ...base, output, run: () => ({ type: 'result', content: [] }) });
defineTool({ ...base, output, run: () => Promise.reject(new Error('Down.')) });
defineTool({ ...base, output: { type: 'object' }, run: () => ({}) });

const tools = [ticket];
tools.push(counter, requireApproval(counter), triage);
let guarded = counter;
guarded = requireApproval(guarded);

const dated = z.object({ at: z.coerce.date() });
defineTool<typeof dated>({
  ...base,
  input: dated,
  approval: { when: (input: Json) => input !== null },
  run: ({ at }) => at.getTime(),
});
const delegate = (_input: unknown, context: ToolContext): unknown => guarded.call({}, context);
const options: ToolOptions<typeof dated> = { ...base, input: dated, run: delegate };
defineTool(options);

export function anySchema<S extends z.ZodType>(schema: S, run: () => Promise<z.input<S>>): Tool {
  return defineTool({ ...base, output: schema, run });
}
export function anyValue<T>(schema: z.ZodType<T, T>, run: () => Promise<T>): Tool {
  return defineTool({ ...base, output: schema, run });
}
