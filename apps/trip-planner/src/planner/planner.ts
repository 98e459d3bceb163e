import { fileURLToPath } from 'node:url';
import { createAgent } from '@ferrule/agent';
import {
  errorResult,
  textOf,
  type AssistantContent,
  type Model,
  type ModelReply,
  type ModelRequest,
  type Tool,
  type ToolResult,
  type ToolSource,
} from '@ferrule/core';
import { loadSkills } from '@ferrule/skills';
import { LIMITS, MODEL_OPTIONS } from '../limits.ts';
import { misreading } from './misreading.ts';
import { PLAN_TRIP, planTrip, type Ending, type Specialists } from './plan-trip.ts';

export type Planner = Tool & { close(): Promise<void> };

const PLANNING_TOOLS = new Set([PLAN_TRIP, 'load_skill', 'read_skill_file']);
const MAX_QUOTED_CHARACTERS = 400;

class NoPlan extends Error {}

/** The traveller's last message, and the results of the calls since. */
export function progressOf({ messages }: ModelRequest): { text: string; results: ToolResult[] } {
  const start = messages.findLastIndex(({ role }) => role === 'user');
  const results = messages.slice(start).flatMap((message) => (message.role === 'tool' ? message.content : []));
  return { text: textOf(messages[start]!.content), results };
}

function endingOf({ name, content }: ToolResult): Ending['ending'] | undefined {
  const data = content.find((part) => part.type === 'json');
  return name === PLAN_TRIP ? (data?.value as Ending | undefined)?.ending : undefined;
}

/** The plan goes to the traveller as software wrote it, so no model retypes a price. */
function conclude(result: ToolResult, request: ModelRequest): ModelReply {
  const text = textOf(result.content.slice(0, 1));
  if (endingOf(result) === 'failed') throw new NoPlan(text);
  request.onDelta?.({ type: 'text-delta', text });
  return { message: { role: 'assistant', content: [{ type: 'text', text }] } };
}

function checked(part: AssistantContent, text: string, earlier: string): AssistantContent {
  if (part.type !== 'tool-call' || part.name !== PLAN_TRIP) return part;
  const problem = misreading(text, { ...(part.input as object) }, earlier);
  if (!problem) return part;
  const { input, ...call } = part;
  return {
    ...call,
    type: 'invalid-tool-call',
    error: `${PLAN_TRIP} did not run with ${JSON.stringify(input)}. ${problem}`,
  };
}

/** Stands between the planner and its model: it checks the model's calls, and lets no words of its own pass for a plan. */
function supervised(model: Model): Model {
  async function generate(request: ModelRequest): Promise<ModelReply> {
    const { text, results } = progressOf(request);
    const last = results.find(endingOf);
    if (last) return conclude(last, request);

    const reply = await model.generate({ ...request, onDelta: undefined });
    const said = request.messages.flatMap((message) => (message.role === 'user' ? [textOf(message.content)] : []));
    const content = reply.message.content.map((part) => checked(part, text, said.slice(0, -1).join('\n')));
    const makesCalls = content.some((part) => 'id' in part);
    // In the console the planner may be asked to work the page, which needs no plan.
    const didOtherWork = results.some(({ name, isError }) => !isError && !PLANNING_TOOLS.has(name));
    if (makesCalls || didOtherWork) return { ...reply, message: { role: 'assistant', content } };
    const words = textOf(content.filter((part) => part.type === 'text')).trim();
    throw new NoPlan(words ? `The model said: ${words.slice(0, MAX_QUOTED_CHARACTERS)}` : 'The model said nothing.');
  }
  return {
    name: model.name,
    get contextWindow() {
      return model.contextWindow;
    },
    generate,
  };
}

/** Its result is a plan or the reason why none fits. Anything else is an error result. */
export async function createPlanner(
  model: Model,
  specialists: Specialists,
  otherTools: ToolSource[],
): Promise<Planner> {
  const skills = await loadSkills({ paths: [fileURLToPath(new URL('../../skills', import.meta.url))] });
  const agent = createAgent({
    name: 'planner',
    description: 'Plans a trip day by day within a budget, and books it if you approve. All prices are sample data.',
    instructions: `You plan trips. Call ${PLAN_TRIP} with what the traveller asks for.`,
    model: supervised(model),
    tools: [planTrip(specialists), skills, ...otherTools],
    limits: LIMITS,
    modelOptions: MODEL_OPTIONS,
  });
  return {
    ...agent,
    async call(input, context) {
      const outcome = await agent.call(input, context).catch((error: unknown) => {
        if (error instanceof NoPlan) return errorResult(error.message);
        throw error;
      });
      if (outcome.type === 'pause' || !outcome.isError) return outcome;
      return { ...outcome, content: [{ type: 'text', text: `No plan was made. ${textOf(outcome.content)}` }] };
    },
  };
}
