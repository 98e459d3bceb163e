// A front-end tool is a question that the page answers.
import { A2AError, type ToolExtension } from '@ferrule/a2a-protocol';
import {
  checkValue,
  createQuestion,
  errorResult,
  readState,
  type Answer,
  type CallContext,
  type Json,
  type JsonSchema,
  type Pause,
  type Question,
  type Result,
  type Tool,
} from '@ferrule/core';
import { answersFor, invalidArguments, messageOf } from '@ferrule/core/internal';
import { isNamed } from '../message/request.ts';

export type PageTool = NonNullable<NonNullable<ToolExtension['request']['chat']>['tools']>[number];

const FORMAT = { format: 'page-tool', version: 1 };
const MAX_PAGE_TOOLS = 128;
const NO_PARAMETERS: JsonSchema = { type: 'object', properties: {} };

export const PAGE_TOOLS_SCHEMA: JsonSchema = {
  type: 'array',
  maxItems: MAX_PAGE_TOOLS,
  items: {
    type: 'object',
    properties: {
      name: { type: 'string', pattern: '^[A-Za-z0-9_.-]{1,64}$' },
      description: { type: 'string' },
      parameters: { type: 'object' },
    },
    required: ['name'],
  },
};

/** The tools of an agent's sources are not known yet. The agent itself keeps their names from the page. */
export async function checkPageTools(served: Tool, pageTools: PageTool[]): Promise<void> {
  const { subtools = [] } = served as { subtools?: Tool[] };
  for (const [index, { name, parameters = NO_PARAMETERS }] of pageTools.entries()) {
    const refuse = (problem: string): never => {
      throw new A2AError('INVALID_PARAMS', `Invalid tools.${index}: ${problem}`);
    };
    if (subtools.some((own) => isNamed(own, name))) refuse(`the name "${name}" belongs to a tool of the agent.`);
    if (pageTools.findIndex((each) => each.name === name) < index) refuse(`the name "${name}" is used twice.`);
    await checkValue(parameters, {}).catch((error: unknown) => refuse(messageOf(error)));
  }
}

function resultOf(answer: Answer): Result {
  if (answer.action !== 'accept')
    return errorResult((answer.action === 'decline' && answer.reason) || 'The page did not run this tool.');
  const { value = 'Done.' } = answer;
  return {
    type: 'result',
    content: [typeof value === 'string' ? { type: 'text', text: value } : { type: 'json', value }],
  };
}

export function toTool({ name, description = '', parameters: inputSchema = NO_PARAMETERS }: PageTool): Tool {
  const asking = (question: Question): Pause => ({
    type: 'pause',
    questions: [question],
    state: { ...FORMAT, question } as Json,
  });

  async function call(input: Json, context: CallContext): Promise<Result | Pause> {
    const asked = readState<typeof FORMAT & { question: Question }>(context.state, FORMAT)?.question;
    if (asked) {
      const answer = (await answersFor([asked], context))[asked.id];
      return answer ? resultOf(answer) : asking(asked);
    }
    const checked = await checkValue(inputSchema, input);
    if (!checked.ok) return invalidArguments(name, checked.problem, undefined);
    const message = `Run ${name} in the page, and give its result.`;
    return asking(createQuestion({ kind: 'input', message, path: [name], call: { tool: name, input } }));
  }

  return { name, description, inputSchema, call };
}
